import dev.fermata.api.Color;
import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hit;
import dev.fermata.api.Script;
import dev.fermata.api.Sprite;
import dev.fermata.api.Text;

/** Counts what passes through its collider, which is a sensor, and lights up while something is inside. */
public class Target extends Script {
    /** The text that shows the count. */
    public Entity label;

    private int hits;
    private int inside;

    @Override
    public void update(FrameInfo frame) {
        entity().rotateBy(40 * frame.deltaTime());
        entity().set(entity().get(Sprite.class).withTint(Color.of(inside > 0 ? "#6fe0c8" : "#ffd166")));
    }

    @Override
    public void onContactBegin(Hit hit) {
        inside++;
        hits++;
        label.set(label.get(Text.class).withText("Sensor: " + hits + (hits == 1 ? " hit" : " hits")));
        game().playSound("sounds/score.wav", 0.6);
    }

    @Override
    public void onContactEnd(Entity other) {
        inside--;
    }
}
