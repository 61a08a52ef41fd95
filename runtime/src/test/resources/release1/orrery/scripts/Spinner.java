import dev.fermata.api.FrameInfo;
import dev.fermata.api.Script;

/** Turns its entity, and so carries its children around it. */
public class Spinner extends Script {
    /** Degrees per second, clockwise. */
    public double speed = 30;

    @Override
    public void update(FrameInfo frame) {
        entity().rotateBy(speed * frame.deltaTime());
    }
}
