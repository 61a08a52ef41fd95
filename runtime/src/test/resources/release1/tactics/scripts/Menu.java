import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Rect;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;

/** Slides in while the game is paused. It runs "always", not "whenPaused", since it must slide out again too. */
public class Menu extends Script {
    /** Pixels from the view's right edge to the menu's middle when it is open. */
    public double inset = 110;

    /** Seconds in which it covers about two thirds of the way. */
    @Hint(unit = "s", min = 0.01)
    public double lag = 0.07;

    @Override
    public void update(FrameInfo frame) {
        double goal = game().isPaused() ? -inset : inset;
        double share = 1 - Math.exp(-frame.deltaTime() / lag);
        entity().moveBy((goal - entity().position().x()) * share, 0);
        // The editor shows what is outside the camera's view too.
        entity().setVisible(entity().position().x() < inset - 10);
    }

    /** Whether a point of the world is on the panel, whose image is 190 by 176 pixels. */
    public boolean covers(Vec2 point) {
        return entity().visible() && new Rect(-95, -88, 190, 176).contains(point.minus(entity().worldPosition()));
    }
}
