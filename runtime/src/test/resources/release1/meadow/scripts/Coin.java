import dev.fermata.api.Hit;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;

/** Waits to be collected. Its collider is a sensor, which reports contacts and stops nothing. */
public class Coin extends Script {
    /** What it adds to the score. */
    public int points = 10;

    @Override
    public void onContactBegin(Hit hit) {
        if (hit.other().hasTag("player")) {
            Score score = game().system(Score.class);
            score.coins++;
            score.points += points;

            Vec2 at = entity().worldPosition();
            game().spawn("prefabs/Sparkle.prefab.json", at.x(), at.y());
            game().playSound("sounds/coin.wav", 0.5);
            entity().destroy();
        }
    }
}
