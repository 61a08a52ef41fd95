import dev.fermata.api.FrameInfo;
import dev.fermata.api.Script;

/** Removes a sparkle, a splash or a puff of dust when its clip has ended. */
public class Effect extends Script {
    @Override
    public void update(FrameInfo frame) {
        if (entity().isAnimationDone()) {
            entity().destroy();
        }
    }
}
