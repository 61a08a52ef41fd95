import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.Script;

/**
 * The game's own pause, which is not the editor's: frames go on, but only for entities whose pause mode is "always",
 * as this one's is, or "whenPaused". No other script needs to know.
 */
public class PauseMenu extends Script {
    /** Pixels from one line of the menu to the next. */
    private static final double LINE_HEIGHT = 14;

    /** The menu's lines, from the top. */
    private enum Choice {
        RESUME,
        RESTART_LEVEL,
        NEW_GAME
    }

    /** The arrow beside the chosen line. At a y of 0 it is beside the first. */
    public Entity cursor;

    private Choice choice = Choice.RESUME;

    @Override
    public void update(FrameInfo frame) {
        if (!game().isPaused()) {
            if (input().pressed("pause")) {
                choice = Choice.RESUME;
                game().pause();
                game().playSound("sounds/menu.wav", 0.5);
            }
        } else if (input().pressed("pause")) {
            game().resume();
        } else if (input().pressed("confirm")) {
            confirm();
        } else if (input().pressed("up")) {
            move(-1);
        } else if (input().pressed("down")) {
            move(1);
        }
        entity().setVisible(game().isPaused());
        cursor.setPosition(cursor.position().x(), choice.ordinal() * LINE_HEIGHT);
    }

    private void move(int lines) {
        Choice[] all = Choice.values();
        choice = all[Math.floorMod(choice.ordinal() + lines, all.length)];
        game().playSound("sounds/menu.wav", 0.5);
    }

    private void confirm() {
        switch (choice) {
            case RESUME -> {}
            case RESTART_LEVEL -> game().system(Score.class).restartLevel();
            case NEW_GAME -> game().system(Score.class).newGame();
        }
        game().resume();
    }
}
