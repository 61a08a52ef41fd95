import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.GameTimer;
import dev.fermata.api.Hint;
import dev.fermata.api.Hit;
import dev.fermata.api.Script;

/** Ends the level: lets the hero cheer for a moment, and then loads the next scene. */
public class Flag extends Script {
    /** The level that follows. With none, this is the last, and a new game begins. */
    @Hint(asset = Hint.Asset.SCENE)
    public String next = "";

    /** What reaching it adds to the score. */
    public int points = 500;

    /** How long the hero cheers. */
    @Hint(unit = "s", min = 0)
    public double delay = 2;

    /** Shown meanwhile. */
    public Entity banner;

    /** Null until the flag is reached. */
    private GameTimer cheering;

    @Override
    public void onContactBegin(Hit hit) {
        if (cheering == null && hit.other().hasTag("player")) {
            cheering = game().timer(delay);
            hit.other().script(Hero.class).ifPresent(hero -> hero.setControlled(false));
            game().system(Score.class).points += points;
            game().playSound("sounds/fanfare.wav", 0.7);
            if (banner != null && banner.exists()) {
                banner.setVisible(true);
            }
        }
    }

    @Override
    public void update(FrameInfo frame) {
        if (cheering == null) {
            return;
        }
        if (frame.number() % 6 == 0) {
            // The game's own generator is rewound with everything else, so a retake has the same sparkles.
            double x = entity().worldPosition().x() + game().random().nextDouble(-40, 40);
            double y = entity().worldPosition().y() + game().random().nextDouble(-50, 10);
            game().spawn("prefabs/Sparkle.prefab.json", x, y);
        }
        if (cheering.done()) {
            Score score = game().system(Score.class);
            if (next.isEmpty()) {
                score.newGame();
            } else {
                score.enter(next);
            }
        }
    }
}
