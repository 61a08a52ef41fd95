import dev.fermata.api.Collider;
import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.GameTimer;
import dev.fermata.api.Hint;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;
import java.util.List;

/** Knocks the hero out on spikes and in water, and brings it back at the last lantern. */
public class Respawn extends Script {
    /** How long the hero is out. */
    @Hint(unit = "s", min = 0)
    public double delay = 0.8;

    /** Falling below this y counts as a knockout too, in case the ground has been erased. */
    @Hint(unit = "px")
    public double lowest = 400;

    private List<Entity> land = List.of();
    private Vec2 checkpoint = Vec2.ZERO;
    private Collider collider;

    /** Null while the hero is well. */
    private GameTimer out;

    @Override
    public void start() {
        land = Land.layers(game());
        checkpoint = entity().position();
    }

    @Override
    public void update(FrameInfo frame) {
        Vec2 knees = entity().worldPosition().plus(new Vec2(0, 4));
        if (isOut()) {
            if (out.done()) {
                comeBack();
            }
        } else if (Land.has(land, knees, "water")) {
            game().spawn("prefabs/Splash.prefab.json", knees.x(), knees.y() - 8);
            knockOut("sounds/splash.wav", -40);
        } else if (Land.has(land, knees, "hurts") || knees.y() > lowest) {
            hurt();
        }
    }

    public boolean isOut() {
        return out != null;
    }

    public void setCheckpoint(Vec2 position) {
        checkpoint = position;
    }

    public void hurt() {
        knockOut("sounds/hurt.wav", 240);
    }

    /** The hop is upwards, in pixels per second. */
    private void knockOut(String sound, double hop) {
        Hero hero = entity().script(Hero.class).orElseThrow();
        if (hero.isControlled()) {
            out = game().timer(delay);
            // Without a collider the hero tumbles out of the picture, and collects nothing on the way.
            collider = entity().get(Collider.class);
            entity().remove(Collider.class);
            hero.setControlled(false);
            hero.launch(hop);
            game().playSound(sound, 0.7);
        }
    }

    private void comeBack() {
        out = null;
        entity().set(collider);
        entity().setPosition(checkpoint.x(), checkpoint.y());
        entity().setVelocity(0, 0);
        entity().script(Hero.class).orElseThrow().setControlled(true);
        game().spawn("prefabs/Sparkle.prefab.json", checkpoint.x(), checkpoint.y());
    }
}
