import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.Script;
import dev.fermata.api.menu.ButtonListener;

/**
 * The game's own pause, which is not the editor's: frames go on, but only for entities whose pause mode is "always",
 * as this one's is, or "whenPaused". No other script needs to know. A button lies over each of the menu's lines.
 */
public class PauseMenu extends Script implements ButtonListener {
    /** The arrow beside the chosen line. Its origin is its top, 7 pixels above its middle. */
    public Entity cursor;

    @Override
    public void update(FrameInfo frame) {
        if (input().pressed("pause")) {
            if (game().isPaused()) {
                game().resume();
            } else {
                game().pause();
            }
        }
        entity().setVisible(game().isPaused());
    }

    @Override
    public void onFocus(Entity button) {
        cursor.setPosition(cursor.position().x(), button.position().y() - 7);
        game().playSound("sounds/menu.wav", 0.5);
    }

    @Override
    public void onClick(Entity button) {
        switch (button.name()) {
            case "Restart level" -> game().system(Score.class).restartLevel();
            case "New game" -> game().system(Score.class).newGame();
            default -> {}
        }
        game().resume();
    }
}
