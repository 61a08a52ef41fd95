import dev.fermata.api.Collider;
import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.GameTimer;
import dev.fermata.api.Hint;
import dev.fermata.api.Hit;
import dev.fermata.api.Script;
import dev.fermata.api.Shape;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import java.util.Comparator;
import java.util.Optional;

/** Drives to its marker and shoots at the nearest foe in sight. It knows nothing of pausing: it just isn't called. */
public class Tank extends Script {
    /** The tag of the tanks that it shoots at. */
    public String foe = "red";

    /** How many shells it takes to destroy. */
    @Hint(min = 1)
    public int armour = 6;

    /** Pixels per second. */
    public double speed = 75;

    /** How far it shoots, in pixels. */
    public double range = 280;

    /** The time between two shots. */
    @Hint(unit = "s", min = 0.1)
    public double reloadTime = 1.5;

    /** The child that faces the way it drives. */
    public Entity hull;

    /** The child that faces its target. */
    public Entity turret;

    /** The child whose width shows the armour that is left. */
    public Entity bar;

    private int damage;
    private Entity marker;
    private GameTimer reload;

    @Override
    public void update(FrameInfo frame) {
        drive(frame);
        nearestFoe().filter(this::canHit).ifPresent(target -> attack(target, frame));
    }

    /** The marker is the order: drag it in the editor, and the tank follows. */
    public void sendTo(Vec2 place) {
        dropOrder();
        marker = game().spawn("prefabs/Marker.prefab.json", place.x(), place.y());
        marker.set(marker.get(Sprite.class).withTint(bar.get(Shape.class).fill()));
    }

    public Optional<Entity> nearestFoe() {
        return game().tagged(foe).stream()
                .min(Comparator.comparingDouble(other -> wayTo(other).length()));
    }

    public void hurt(int amount) {
        // A destroyed entity stays until the frame ends, and may be hit again.
        if (damage >= armour) {
            return;
        }
        damage += amount;
        bar.setScale(Math.max(0, 1 - (double) damage / armour), 1);
        if (damage >= armour) {
            Vec2 at = entity().worldPosition();
            game().spawn("prefabs/Blast.prefab.json", at.x(), at.y());
            game().spawn("prefabs/Scorch.prefab.json", at.x(), at.y());
            game().playSound("sounds/blast.wav", 0.7);
            dropOrder();
            entity().destroy();
        }
    }

    private void drive(FrameInfo frame) {
        Vec2 way = marker != null && marker.exists() ? wayTo(marker) : Vec2.ZERO;
        if (way.length() < 6) {
            dropOrder();
            entity().setVelocity(0, 0);
            hull.playAnimation("idle");
        } else {
            Vec2 velocity = way.normalized().times(speed);
            entity().setVelocity(velocity.x(), velocity.y());
            turn(hull, way, frame);
            hull.playAnimation("drive");
        }
    }

    private void dropOrder() {
        if (marker != null) {
            marker.destroy();
            marker = null;
        }
    }

    /** Cover is on the default layer. Kegs aren't, so they get shot. */
    private boolean canHit(Entity target) {
        Optional<Hit> cover = game().physics().raycast(entity().worldPosition(), target.worldPosition(), "default");
        return cover.isEmpty() && wayTo(target).length() <= range;
    }

    private void attack(Entity target, FrameInfo frame) {
        boolean aimed = turn(turret, wayTo(target), frame);
        if (aimed && (reload == null || reload.done())) {
            reload = game().timer(reloadTime);
            Vec2 way = wayTo(target).normalized();
            Vec2 muzzle = entity().worldPosition().plus(way.times(28));
            Entity shell = game().spawn("prefabs/Shell.prefab.json", muzzle.x(), muzzle.y());
            String team = entity().get(Collider.class).layer();
            shell.script(Shell.class).orElseThrow().launch(way, team);
            game().playSound("sounds/shot.wav", 0.4);
        }
    }

    /** Turns the shorter way round, at 240 degrees a second, and says whether it has got there. */
    private boolean turn(Entity part, Vec2 way, FrameInfo frame) {
        double rest = Math.IEEEremainder(way.angle() - entity().rotation() - part.rotation(), 360);
        double step = 240 * frame.deltaTime();
        part.rotateBy(Math.max(-step, Math.min(step, rest)));
        return Math.abs(rest) <= step;
    }

    private Vec2 wayTo(Entity other) {
        return other.worldPosition().minus(entity().worldPosition());
    }
}
