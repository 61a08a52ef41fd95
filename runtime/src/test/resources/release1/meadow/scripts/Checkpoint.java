import dev.fermata.api.Hit;
import dev.fermata.api.Script;

/** A lantern that lights up as the hero passes, and from then on is where the hero comes back. */
public class Checkpoint extends Script {
    private boolean lit;

    @Override
    public void onContactBegin(Hit hit) {
        hit.other().script(Respawn.class).ifPresent(respawn -> {
            respawn.setCheckpoint(entity().worldPosition());
            if (!lit) {
                lit = true;
                entity().playAnimation("lit");
                game().playSound("sounds/lantern.wav", 0.5);
            }
        });
    }
}
