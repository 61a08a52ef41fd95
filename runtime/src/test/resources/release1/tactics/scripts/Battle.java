import dev.fermata.api.FrameInfo;
import dev.fermata.api.GameSystem;

/** Owns the game's pause and the tally. As a system it outlasts a restart, which replaces every entity. */
public class Battle extends GameSystem {
    private int won;
    private int lost;
    private boolean over;

    /** Otherwise nothing would be left to hear the key that ends the pause. */
    @Override
    public boolean runsInGamePause() {
        return true;
    }

    @Override
    public void update(FrameInfo frame) {
        boolean decided = left("blue") == 0 || left("red") == 0;
        if (decided && !over) {
            if (left("blue") > 0) {
                won++;
            } else {
                lost++;
            }
        }
        over = decided;
        if (input().pressed("restart")) {
            restart();
        } else if (input().pressed("pause")) {
            if (game().isPaused()) {
                game().resume();
            } else {
                game().pause();
            }
        }
    }

    public String status() {
        String tally = "Won " + won + ", lost " + lost;
        if (over) {
            return (left("blue") > 0 ? "Victory!" : "Defeat.") + " Press R for another battle.      " + tally;
        }
        return "Blue " + left("blue") + " : " + left("red") + " Red      " + tally;
    }

    public void restart() {
        game().loadScene(game().scene());
        // A pause outlasts a change of scene.
        game().resume();
    }

    private int left(String team) {
        return game().tagged(team).size();
    }
}
