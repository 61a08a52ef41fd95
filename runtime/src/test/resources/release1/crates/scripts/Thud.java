import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Hit;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;

/** Plays a sound when its body hits something: the harder, the louder. */
public class Thud extends Script {
    /** What a hit sounds like. */
    @Hint(asset = Hint.Asset.SOUND)
    public String sound = "sounds/knock.wav";

    /** The change of speed, in pixels per second, that plays at full volume. */
    @Hint(min = 1)
    public double loudAt = 800;

    private Vec2 before = Vec2.ZERO;

    @Override
    public void update(FrameInfo frame) {
        // A contact is told after the step, when the hit has changed the velocity already.
        before = entity().velocity();
    }

    @Override
    public void onContactBegin(Hit hit) {
        double volume = Math.min(1, entity().velocity().distanceTo(before) / loudAt);
        // Bodies that settle touch all the time, and should do so quietly.
        if (volume > 0.1) {
            game().playSound(sound, volume);
        }
    }
}
