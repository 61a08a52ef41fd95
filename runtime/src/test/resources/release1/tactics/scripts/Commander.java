import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;
import java.util.List;

/** Turns clicks into orders, also in a pause. Its entity is the ring around the selected tank. */
public class Commander extends Script {
    /** The tank that gets the next order. */
    public Entity selected;

    /** Clicks on this are not orders. */
    public Entity menu;

    @Override
    public void update(FrameInfo frame) {
        Vec2 pointer = input().pointer();
        if (input().pressed("fire") && !menu.script(Menu.class).orElseThrow().covers(pointer)) {
            click(pointer);
        }
        entity().setVisible(hasTank());
        if (hasTank()) {
            Vec2 at = selected.worldPosition();
            entity().setPosition(at.x(), at.y());
            entity().rotateBy(60 * frame.deltaTime());
        }
    }

    private void click(Vec2 pointer) {
        // A few pixels of slack make a moving tank easier to pick.
        List<Entity> tanks = game().physics().overlapping(pointer, 8, "blue");
        if (!tanks.isEmpty()) {
            selected = tanks.get(0);
            game().playSound("sounds/order.wav", 0.3);
        } else if (hasTank()) {
            selected.script(Tank.class).ifPresent(tank -> tank.sendTo(pointer));
            game().playSound("sounds/order.wav", 0.6);
        }
    }

    private boolean hasTank() {
        return selected != null && selected.exists();
    }
}
