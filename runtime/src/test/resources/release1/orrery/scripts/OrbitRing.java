import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.Script;
import dev.fermata.api.Shape;
import java.util.List;

/** Keeps a ring through its first child, so that the ring follows when a planet is dragged to a new orbit. */
public class OrbitRing extends Script {
    @Override
    public void update(FrameInfo frame) {
        List<Entity> planets = entity().children();
        if (!planets.isEmpty()) {
            double distance = planets.get(0).position().length();
            entity().set(entity().get(Shape.class).withRadius(distance));
        }
    }
}
