import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;

/** Its entity's pause mode is "always", so it goes on while the rest of the game stands still. */
public class PauseMenu extends Menu {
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
    public void onClick(Entity button) {
        switch (button.name()) {
            case "Resume" -> game().resume();
            case "Back to the title" -> quest().showTitle();
            default -> game().quit();
        }
    }
}
