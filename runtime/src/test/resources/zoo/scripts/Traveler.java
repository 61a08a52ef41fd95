import dev.fermata.api.*;
import dev.fermata.api.level.*;
import java.util.*;

/** Walks to and fro, and goes on into the neighbouring level at an edge. */
public class Traveler extends Script {
    private List<Neighbor> around = List.of();
    private double speed = 4;
    int crossings;

    @Override
    public void update(FrameInfo frame) {
        around = game().neighbors();
        speed = frame.number() % 60 == 0 ? -speed : speed;
        entity().moveBy(speed, 0);
        Vec2 at = entity().worldPosition();
        game().neighborAt(at.x(), at.y()).ifPresent(next -> {
            crossings++;
            entity().moveBy(-next.origin().x(), -next.origin().y());
            game().loadScene(next.scene());
        });
    }
}
