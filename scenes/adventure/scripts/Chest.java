import dev.fermata.api.Entity;
import dev.fermata.api.motion.Ease;
import dev.fermata.api.routine.Wait;

/** Holds the key to the shrine. */
public class Chest extends Actor implements Usable {
    @Override
    public void start() {
        entity().playAnimation(canBeUsed() ? "shut" : "open");
    }

    @Override
    public boolean canBeUsed() {
        return !quest().has(Deed.FOUND_KEY);
    }

    @Override
    public void use() {
        Entity key = part("Prize");
        entity().playAnimation("open");
        hero().entity().playAnimation("cheer");
        game().playSound("sounds/fanfare.ogg", 0.7);
        key.setVisible(true);
        key.emitParticles(30);
        Wait.until(key.tween("transform.y", -30, 0.8, Ease.OUT_BACK));
        say("Pip", "The key to the shrine! It smells of mushrooms.");
        key.setVisible(false);
        quest().achieve(Deed.FOUND_KEY);
    }
}
