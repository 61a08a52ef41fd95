import dev.fermata.api.FrameInfo;
import dev.fermata.api.Script;

/** Removes an effect once its animation has played. */
public class Blast extends Script {
    @Override
    public void update(FrameInfo frame) {
        if (entity().isAnimationDone()) {
            entity().destroy();
        }
    }
}
