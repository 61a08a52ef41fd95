import dev.fermata.api.Body;
import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;
import java.util.List;

/** Makes a crate float, so that one that is pushed into the water becomes a stepping stone. */
public class Floater extends Script {
    /** The height of the crate in pixels. Each row of them that is under water adds to the lift. */
    private static final int HEIGHT = 16;

    /** The lift when it is all under water, as a multiple of its weight. Below 1 it sinks. */
    @Hint(min = 0)
    public double buoyancy = 4;

    /** Roughly the share of its speed that the water takes each second. */
    @Hint(min = 0)
    public double drag = 12;

    private List<Entity> land = List.of();
    private boolean wet;

    @Override
    public void start() {
        land = Land.layers(game());
    }

    @Override
    public void update(FrameInfo frame) {
        Vec2 bottom = entity().worldPosition().plus(new Vec2(0, HEIGHT / 2.0));
        int depth = 0;
        while (depth < HEIGHT && Land.has(land, bottom.minus(new Vec2(0, depth + 1)), "water")) {
            depth++;
        }
        if (depth == 0 && !wet) {
            return;
        }
        if (!wet && entity().velocity().y() > 100) {
            game().spawn("prefabs/Splash.prefab.json", bottom.x(), bottom.y() - depth - 6);
            game().playSound("sounds/splash.wav", 0.4);
        }
        wet = depth > 0;
        entity().set(entity().get(Body.class)
                .withGravityScale(1 - buoyancy * depth / HEIGHT)
                .withDamping(wet ? drag : 0));
    }
}
