import dev.fermata.api.GameSystem;

/**
 * The score, and the way from level to level. Loading a scene replaces every entity, but a {@link GameSystem} is on
 * none, so it lasts. Try "get scene.Score.points" in the console.
 */
public class Score extends GameSystem {
    private static final String FIRST_LEVEL = "meadow.scene.json";

    /** Of the whole game. */
    public int points;

    /** Collected in this level. */
    public int coins;

    private int pointsAtLevelStart;

    public void enter(String level) {
        pointsAtLevelStart = points;
        coins = 0;
        game().loadScene(level);
    }

    /** The coins come back, so their points must go. */
    public void restartLevel() {
        points = pointsAtLevelStart;
        enter(game().scene());
    }

    public void newGame() {
        points = 0;
        enter(FIRST_LEVEL);
    }
}
