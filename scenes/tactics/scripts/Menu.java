import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Rect;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;
import dev.fermata.api.menu.ButtonListener;
import dev.fermata.api.motion.Ease;

/** Slides in while the game is paused. It runs "always", not "whenPaused", since it must slide out again too. */
public class Menu extends Script implements ButtonListener {
    /** Pixels from the view's right edge to the menu's middle when it is open. */
    public double inset = 110;

    /** How long it takes to slide in or out. */
    @Hint(unit = "s", min = 0)
    public double slideTime = 0.25;

    private boolean open;

    @Override
    public void update(FrameInfo frame) {
        if (open != game().isPaused()) {
            open = !open;
            entity().tween("transform.x", open ? -inset : inset, slideTime, Ease.OUT_CUBIC);
        }
        // The editor shows what is outside the camera's view too.
        entity().setVisible(entity().position().x() < inset - 10);
    }

    /** The buttons' pause mode is "whenPaused", so they can't be clicked while the battle runs. */
    @Override
    public void onClick(Entity button) {
        if (button.name().equals("Restart")) {
            game().system(Battle.class).restart();
        } else {
            game().resume();
        }
    }

    /** Whether a point of the world is on the panel, whose image is 190 by 176 pixels. */
    public boolean covers(Vec2 point) {
        return entity().visible() && new Rect(-95, -88, 190, 176).contains(point.minus(entity().worldPosition()));
    }
}
