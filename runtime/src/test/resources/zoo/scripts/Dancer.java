import dev.fermata.api.*;
import dev.fermata.api.animation.AnimationListener;

/** Moves on each event of its clips, and at times changes the clip. */
public class Dancer extends Script implements AnimationListener {
    private int heard;

    @Override
    public void onAnimationEvent(String clip, String event) {
        entity().moveBy(event.length(), 0);
        if (++heard % 3 == 0 || clip.equals("bow")) {
            entity().restartAnimation(clip.equals("run") ? "bow" : "run");
        }
    }
}
