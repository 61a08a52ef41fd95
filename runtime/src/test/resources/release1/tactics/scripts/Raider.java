import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.GameTimer;
import dev.fermata.api.Hint;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;

/** Gives an enemy tank its orders: now and then, a little closer to the nearest foe. */
public class Raider extends Script {
    /** The time between two orders. */
    @Hint(unit = "s", min = 0.1)
    public double patience = 4;

    /** It comes no closer than about this many pixels. */
    public double distance = 200;

    private GameTimer thinking;

    @Override
    public void start() {
        // So that they don't all set off in the same frame.
        thinking = game().timer(patience * game().random().nextDouble());
    }

    @Override
    public void update(FrameInfo frame) {
        if (thinking.done()) {
            thinking = game().timer(patience);
            Tank tank = entity().script(Tank.class).orElseThrow();
            tank.nearestFoe().ifPresent(foe -> tank.sendTo(stepTowards(foe)));
        }
    }

    private Vec2 stepTowards(Entity foe) {
        Vec2 here = entity().worldPosition();
        Vec2 way = foe.worldPosition().minus(here);
        Vec2 ahead = way.normalized().times(Math.min(140, way.length() - distance));
        // A random step to the side gets it around cover sooner or later.
        Vec2 aside =
                new Vec2(-way.y(), way.x()).normalized().times(game().random().nextDouble(-90, 90));
        return here.plus(ahead).plus(aside);
    }
}
