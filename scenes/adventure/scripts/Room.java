import dev.fermata.api.FrameInfo;
import dev.fermata.api.Vec2;

/** Saves the game on arrival, and lets the hero walk over the edge into the room that lies there in the world. */
public class Room extends Screen {
    @Override
    public void start() {
        super.start();
        quest().save();
    }

    @Override
    public void update(FrameInfo frame) {
        Vec2 place = hero().place();
        game().neighborAt(place.x(), place.y()).ifPresent(next -> {
            hero().entity().setPosition(next.toLocal(place));
            game().loadScene(next.scene());
        });
    }
}
