import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Script;

/** Rides up and down. It sets a velocity and not a position, so that physics carries what stands on it. */
public class Lift extends Script {
    /** Pixels from the bottom of its way to the top. */
    public double height = 250;

    /** The time for a round trip. */
    @Hint(unit = "s", min = 1)
    public double period = 8;

    private double bottom;
    private double age;

    @Override
    public void start() {
        bottom = entity().position().y();
    }

    @Override
    public void update(FrameInfo frame) {
        age += frame.deltaTime();
        double goal = bottom - height * (1 - Math.cos(2 * Math.PI * age / period)) / 2;
        double speed = (goal - entity().position().y()) / frame.deltaTime();
        // The limit, in pixels per second, keeps it from flinging its load after it was dragged away.
        entity().setVelocity(0, Math.max(-300, Math.min(300, speed)));
    }
}
