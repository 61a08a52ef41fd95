import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;

/** Drops crates at the pointer, and starts the scene anew. */
public class Controls extends Script {
    /** How long a dropped crate stays, so that the yard doesn't fill up. */
    @Hint(unit = "s", min = 0)
    public double lifetime = 30;

    @Override
    public void update(FrameInfo frame) {
        if (input().pressed("jump")) {
            Vec2 at = input().pointer();
            game().spawn("prefabs/Crate.prefab.json", at.x(), at.y()).destroyAfter(lifetime);
        }
        if (input().pressed("restart")) {
            game().loadScene(game().scene());
        }
    }
}
