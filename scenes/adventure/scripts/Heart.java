import dev.fermata.api.Hit;
import dev.fermata.api.Script;

/** A heart on the ground. */
public class Heart extends Script {
    @Override
    public void onContactBegin(Hit hit) {
        hit.other().script(Health.class).ifPresent(health -> {
            health.heal();
            entity().destroy();
        });
    }
}
