import dev.fermata.api.*;
import dev.fermata.api.motion.*;
import dev.fermata.api.routine.*;

/** Keeps tweens, a path and a follower's settings in its fields, and waits for tweens. */
public class Tweener extends Script {
    public double glow;
    public Vec2 aim = Vec2.ZERO;
    private int count;
    private Tween widening;
    private WorldPath ring;
    private PathFollower settings = PathFollower.at(150);

    @Override
    public void start() {
        game().find("Ring").ifPresent(owner -> ring = owner.path());
        game().start(() -> {
            for (int side = 1; true; side = -side) {
                entity().tween("Tweener.count", count + 7, 0.2, Ease.LINEAR);
                entity().tween("transform.rotation", 40 * side, 0.3, Ease.IN_OUT);
                entity().tween("shape.fill", side > 0 ? Color.BLACK : Color.WHITE, 0.3, Ease.IN);
                Wait.until(entity().tween(
                                "transform", entity().position().plus(new Vec2(0, 30 * side)), 0.4, Ease.OUT_BACK));
                game().fadeTo(side > 0 ? Color.BLACK : Color.CLEAR, 0.25);
                Wait.until(entity().tween("Tweener.glow", side, 0.1, Ease.OUT_BOUNCE)::done);
            }
        });
    }

    @Override
    public void update(FrameInfo frame) {
        if (input().pressed("fire")) {
            game().shake(6, 0.3);
            widening = entity().tween("shape.width", 20 + count, 0.5, Ease.OUT_ELASTIC);
        } else if (input().pressed("jump") && widening != null) {
            widening.cancel();
        }
        if (input().pressed("left") && game().find("Ring").isPresent()) {
            entity().tween("Tweener.aim", ring.pointAt(count), 0.2, Ease.IN_OUT);
            settings = settings.withMoving(!settings.moving());
            game().find("Lift").ifPresent(lift -> lift.set(settings));
        }
    }
}
