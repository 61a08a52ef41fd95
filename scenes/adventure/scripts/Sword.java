import dev.fermata.api.Color;
import dev.fermata.api.Debug;
import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Vec2;
import dev.fermata.api.animation.AnimationListener;

/** Strikes in the picture of its clip that has the event "strike", so the blow follows the art. */
public class Sword extends Actor implements AnimationListener {
    /** The size of the circle that a blow hits, which lies just ahead of the hero. */
    @Hint(unit = "px", min = 0)
    public double width = 26;

    public void swing(Facing facing) {
        entity().setRotation(facing.degrees());
        entity().setVisible(true);
        entity().restartAnimation("slash");
        game().playSound("sounds/swing.wav", 0.5);
    }

    @Override
    public void update(FrameInfo frame) {
        if (entity().isAnimationDone()) {
            entity().setVisible(false);
        }
    }

    @Override
    public void onAnimationEvent(String clip, String event) {
        Vec2 ahead = Vec2.ofAngle(entity().rotation());
        Vec2 middle = hero().place().plus(ahead.times(width / 2));
        Debug.circle(middle, width / 2, Color.WHITE);
        for (Entity struck : game().physics().overlapping(middle, width / 2, "enemy")) {
            struck.script(Enemy.class).ifPresent(enemy -> enemy.strike(ahead));
        }
    }
}
