import dev.fermata.api.Color;
import dev.fermata.api.Entity;
import dev.fermata.api.Text;
import dev.fermata.api.menu.Button;

/** New game, continue and quit. */
public class TitleMenu extends Menu {
    @Override
    public void start() {
        Entity resume = part("Continue");
        if (quest().hasSavedGame()) {
            game().buttons().focus(resume);
        } else {
            resume.set(resume.get(Button.class).withEnabled(false));
            resume.set(resume.get(Text.class).withColor(Color.WHITE.withAlpha(150)));
        }
    }

    @Override
    public void onClick(Entity button) {
        switch (button.name()) {
            case "New game" -> quest().newGame();
            case "Continue" -> quest().continueGame();
            default -> game().quit();
        }
    }
}
