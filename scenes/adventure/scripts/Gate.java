import dev.fermata.api.motion.Ease;
import dev.fermata.api.particles.Emitter;
import dev.fermata.api.routine.Wait;

/** The locked leaf that stands in front of the shrine's doorway. Changing rooms is left to the door behind it. */
public class Gate extends Actor implements Usable {
    @Override
    public void start() {
        if (quest().has(Deed.OPENED_GATE)) {
            entity().destroy();
        }
    }

    @Override
    public void use() {
        if (!quest().has(Deed.FOUND_KEY)) {
            say("Pip", "Locked. Old Bramble will know where the key is.");
        } else if (!quest().has(Deed.MET_OWL)) {
            say("Pip", "I have nothing to light the flame with. I should see Old Bramble first.");
        } else {
            sink();
        }
    }

    /** The sprite's pivot is at its foot, so showing ever less of the picture's top lowers it into the ground. */
    private void sink() {
        double seconds = 1.2;
        game().playSound("sounds/rumble.wav", 0.8);
        game().shake(2, seconds);
        entity().set(entity().get(Emitter.class).withEmitting(true));
        Wait.until(entity().tween("sprite.region.height", 1, seconds, Ease.IN));
        quest().achieve(Deed.OPENED_GATE);
        entity().destroy();
    }
}
