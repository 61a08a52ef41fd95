import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;

/** Walks to and fro. It feels its way with two rays, so it also turns at a wall or a hole that you have just painted. */
public class Patrol extends Script {
    /** How fast it walks. */
    @Hint(unit = "px/s", min = 0)
    public double speed = 26;

    /** How far it strays to either side of where it started. */
    @Hint(unit = "px", min = 0)
    public double range = 40;

    private double home;

    /** -1 for left, 1 for right. */
    private int direction = -1;

    @Override
    public void start() {
        home = entity().worldPosition().x();
    }

    @Override
    public void update(FrameInfo frame) {
        Vec2 middle = entity().worldPosition();
        Vec2 nose = middle.plus(new Vec2(direction * 9, 0));
        boolean wall = sees(middle, nose);
        boolean hole = !sees(nose, nose.plus(new Vec2(0, 18)));
        boolean far = (middle.x() - home) * direction > range;
        if (entity().isOnGround() && (wall || hole || far)) {
            direction = -direction;
        }
        entity().setVelocity(direction * speed, entity().velocity().y());
    }

    /** The hero is on a layer of its own, so it isn't taken for a wall. */
    private boolean sees(Vec2 from, Vec2 to) {
        return game().physics().raycast(from, to, "default").isPresent();
    }
}
