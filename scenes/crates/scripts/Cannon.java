import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;

/** Turns to the pointer and fires. The balls are "fast" bodies, so they can't skip through a thin plank. */
public class Cannon extends Script {
    /** What it fires. It needs a body. */
    @Hint(asset = Hint.Asset.PREFAB)
    public String ball = "prefabs/Cannonball.prefab.json";

    /** Pixels per second, at the muzzle. */
    public double speed = 1400;

    /** How long a ball stays. */
    @Hint(unit = "s", min = 0)
    public double lifetime = 8;

    @Override
    public void update(FrameInfo frame) {
        Vec2 way = input().pointer().minus(entity().worldPosition());
        // Never into the ground. Up is -90 degrees.
        double angle = new Vec2(way.x(), Math.min(-1, way.y())).angle();
        entity().setRotation(angle);
        if (input().pressed("fire")) {
            fire(Vec2.ofAngle(angle));
        }
    }

    private void fire(Vec2 direction) {
        Entity muzzle = entity().child("Muzzle").orElseThrow();
        Vec2 at = muzzle.worldPosition();
        Entity shot = game().spawn(ball, at.x(), at.y());
        shot.setVelocity(direction.x() * speed, direction.y() * speed);
        shot.destroyAfter(lifetime);
        muzzle.emitParticles(16);
        game().playSound("sounds/cannon.wav", 0.7);
    }
}
