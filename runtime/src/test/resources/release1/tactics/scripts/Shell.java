import dev.fermata.api.Collider;
import dev.fermata.api.Hit;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;
import java.util.List;

/** Flies straight until it hits something. In a pause it hangs in the air, and its lifetime waits too. */
public class Shell extends Script {
    /** Pixels per second. Slow enough to pause and dodge. */
    public double speed = 220;

    @Override
    public void start() {
        entity().destroyAfter(1.6);
    }

    /** The direction has length 1. The shell passes through the team's layer. */
    public void launch(Vec2 direction, String team) {
        entity().setRotation(direction.angle());
        entity().setVelocity(direction.x() * speed, direction.y() * speed);
        entity().set(entity().get(Collider.class).withLayer("shell", List.of("shell", team)));
    }

    @Override
    public void onContactBegin(Hit hit) {
        hit.other().script(Tank.class).ifPresent(tank -> tank.hurt(1));
        hit.other().script(Keg.class).ifPresent(keg -> keg.lit = true);
        Vec2 at = hit.point();
        game().spawn("prefabs/Blast.prefab.json", at.x(), at.y()).setScale(0.3, 0.3);
        game().playSound("sounds/hit.wav", 0.4);
        entity().destroy();
    }
}
