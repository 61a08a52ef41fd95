import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Hit;
import dev.fermata.api.Script;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;

/** Hurts the hero, unless the hero lands on it. Another script moves it: {@link Patrol} or {@link Shuttle}. */
public class Enemy extends Script {
    /** Pixels that the hero's middle must be above the enemy's. It is generous: near misses count as stomps. */
    private static final double STOMP_HEIGHT = 7;

    /** What a stomp adds to the score. */
    public int points = 50;

    /** How fast the hero bounces off. */
    @Hint(unit = "px/s", min = 0)
    public double bounce = 270;

    /** What it leaves behind. */
    @Hint(asset = Hint.Asset.PREFAB)
    public String remains = "prefabs/Splat.prefab.json";

    @Override
    public void update(FrameInfo frame) {
        double speed = entity().velocity().x();
        Sprite sprite = entity().get(Sprite.class);
        if (speed != 0 && sprite.flipX() != (speed < 0)) {
            entity().set(sprite.withFlip(speed < 0, false));
        }
    }

    @Override
    public void onContactBegin(Hit hit) {
        Entity other = hit.other();
        if (!other.hasTag("player")) {
            return;
        }
        Vec2 at = entity().worldPosition();
        if (other.worldPosition().y() < at.y() - STOMP_HEIGHT) {
            other.script(Hero.class).ifPresent(hero -> hero.launch(bounce));
            game().system(Score.class).points += points;
            game().spawn(remains, at.x(), at.y());
            game().playSound("sounds/stomp.wav", 0.7);
            entity().destroy();
        } else {
            other.script(Respawn.class).ifPresent(Respawn::hurt);
        }
    }
}
