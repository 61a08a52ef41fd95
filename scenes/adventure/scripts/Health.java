import dev.fermata.api.Color;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.GameTimer;
import dev.fermata.api.Hint;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.api.routine.Wait;

/** The hero's hearts. */
public class Health extends Actor {
    public static final int FULL = 4;

    @Hint(min = 1, max = FULL)
    public int hearts = FULL;

    /** Nothing can hurt the hero for this long after a blow. */
    @Hint(unit = "s", min = 0)
    public double graceTime = 1.2;

    private GameTimer grace;

    @Override
    public void update(FrameInfo frame) {
        boolean blinks = isInGrace() && hearts > 0 && frame.number() % 8 < 4;
        entity().set(entity().get(Sprite.class).withTint(Color.WHITE.withAlpha(blinks ? 90 : 255)));
    }

    public void hurt(Vec2 from) {
        if (isInGrace() || hero().isInCutScene()) {
            return;
        }
        hearts--;
        grace = game().timer(graceTime);
        game().shake(3, 0.25);
        game().playSound("sounds/hurt.wav", 0.6);
        if (hearts > 0) {
            hero().knockBack(place().minus(from).normalized().times(150));
        } else {
            hero().playCutScene(this::faint);
        }
    }

    public void heal() {
        hearts = Math.min(FULL, hearts + 1);
        game().playSound("sounds/heal.wav", 0.5);
    }

    private boolean isInGrace() {
        return grace != null && !grace.done();
    }

    private void faint() {
        entity().playAnimation("faint");
        Wait.seconds(1);
        quest().continueGame();
        Wait.until(() -> !quest().isTraveling());
    }
}
