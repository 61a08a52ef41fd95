import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.GameTimer;
import dev.fermata.api.Hint;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;

/** A powder keg. Its fuse is a timer and its spark an animation, so a pause holds both. */
public class Keg extends Script {
    /** Whether the fuse burns. Shells and other kegs light it. */
    public boolean lit;

    /** How long the fuse burns. */
    @Hint(unit = "s", min = 0)
    public double fuseLength = 2.5;

    /** How far the blast reaches, in pixels. */
    @Hint(min = 0)
    public double reach = 90;

    private GameTimer fuse;

    @Override
    public void update(FrameInfo frame) {
        if (lit && fuse == null) {
            fuse = game().timer(fuseLength);
            entity().playAnimation("burn");
            game().playSound("sounds/fuse.wav", 0.3);
        } else if (lit && fuse.done()) {
            explode();
        }
    }

    private void explode() {
        Vec2 at = entity().worldPosition();
        for (Entity other : game().physics().overlapping(at, reach)) {
            other.script(Tank.class).ifPresent(tank -> tank.hurt(3));
            other.script(Keg.class).ifPresent(keg -> keg.lit = true);
        }
        game().spawn("prefabs/Blast.prefab.json", at.x(), at.y()).setScale(1.6, 1.6);
        game().spawn("prefabs/Scorch.prefab.json", at.x(), at.y());
        game().playSound("sounds/blast.wav", 1);
        entity().destroy();
    }
}
