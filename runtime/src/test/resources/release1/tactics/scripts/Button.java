import dev.fermata.api.FrameInfo;
import dev.fermata.api.Rect;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;

/** A button of the menu. Its pause mode is "whenPaused", so it can't be clicked while the battle runs. */
public class Button extends Script {
    /** What a button can do. */
    public enum Command {
        RESUME,
        RESTART
    }

    /** What a click does. */
    public Command command = Command.RESUME;

    @Override
    public void update(FrameInfo frame) {
        // A screen-space entity's world position is where it appears, so it compares with the pointer.
        Vec2 pointer = input().pointer().minus(entity().worldPosition());
        boolean hovered = new Rect(-79, -17, 158, 34).contains(pointer);
        double scale = hovered ? 1.06 : 1;
        entity().setScale(scale, scale);
        if (hovered && input().pressed("fire")) {
            switch (command) {
                case RESUME -> game().resume();
                case RESTART -> game().system(Battle.class).restart();
            }
        }
    }
}
