import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;

/**
 * Moves a kinematic body there and back, slowing at both ends. It sets a velocity and not a position, so that what
 * stands on it is carried along, and so that you can drag it to a new place in a pause.
 */
public class Shuttle extends Script {
    /** Pixels from where it starts to where it turns. */
    public Vec2 travel = new Vec2(96, 0);

    /** The time for a round trip. */
    @Hint(unit = "s", min = 0.1)
    public double period = 5;

    /** Round trips so far, with the fraction of this one. */
    private double trips;

    @Override
    public void update(FrameInfo frame) {
        double before = share();
        trips += frame.deltaTime() / period;
        Vec2 velocity = travel.times((share() - before) / frame.deltaTime());
        entity().setVelocity(velocity.x(), velocity.y());
    }

    /** 0 at the start, 1 at the far end. */
    private double share() {
        return (1 - Math.cos(2 * Math.PI * trips)) / 2;
    }
}
