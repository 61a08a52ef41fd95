import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;

/**
 * Swings its entity back and forth. It moves it by each frame's difference and never to a fixed position, so an entity
 * that is dragged in pause swings on from where it was dropped.
 */
public class Swing extends Script {
    /** How far it swings to each side, in pixels. */
    public Vec2 reach = new Vec2(0, 20);

    /** Seconds for one swing there and back. */
    @Hint(unit = "s", min = 0.1)
    public double period = 4;

    /** How many swings it has made. Counting them here lets the period change without a jump. */
    private double swings;

    @Override
    public void update(FrameInfo frame) {
        double before = Math.sin(2 * Math.PI * swings);
        swings += frame.deltaTime() / period;
        Vec2 step = reach.times(Math.sin(2 * Math.PI * swings) - before);
        entity().moveBy(step.x(), step.y());
    }
}
