import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;

/** Drifts in a figure of eight. It needs no body, since a butterfly touches nothing. */
public class Flutter extends Script {
    /** How far it strays to either side. */
    @Hint(unit = "px", min = 0)
    public double range = 18;

    private Vec2 home = Vec2.ZERO;

    /** Radians along the figure. */
    private double angle;

    @Override
    public void start() {
        home = entity().position();
    }

    @Override
    public void update(FrameInfo frame) {
        angle += frame.deltaTime();
        entity().setPosition(home.x() + range * Math.sin(angle), home.y() + range / 3 * Math.sin(2 * angle));
    }
}
