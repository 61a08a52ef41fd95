import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.Script;
import dev.fermata.api.Text;
import dev.fermata.api.image.NineSlice;
import dev.fermata.api.menu.ButtonListener;
import dev.fermata.api.menu.Buttons;
import dev.fermata.api.routine.Wait;
import dev.fermata.api.window.GameWindow;

/** A menu that shows while the game is paused. It notes what it hears, and fits its panel to that text. */
public class Options extends Script implements ButtonListener {
    public String heard = "";
    public String awaited = "";
    public int quitFrame;
    private Buttons buttons;
    private GameWindow window;

    @Override
    public void start() {
        buttons = game().buttons();
        window = game().window();
        game().start(() -> {
            Wait.until(() -> buttons.clicked().isPresent());
            awaited = buttons.clicked().orElseThrow().name();
        });
    }

    @Override
    public void update(FrameInfo frame) {
        if (!game().isPaused() && input().pressed("confirm")) {
            game().pause();
        }
        entity().setVisible(game().isPaused());
        double height = game().measure(Text.of(heard).withWrap(200)).height();
        entity().set(entity().get(NineSlice.class).withSize(200, height));
        if (frame.number() == quitFrame) {
            game().quit();
        }
    }

    @Override
    public void onFocus(Entity button) {
        heard += button.name() + " ";
    }

    @Override
    public void onClick(Entity button) {
        heard += button.name() + "! ";
        window.setTitle(button.name());
        switch (button.name()) {
            case "Resume" -> game().resume();
            case "Full" -> window.setFullScreen(!window.isFullScreen());
            case "Back" -> buttons.focus(game().find("Resume").orElseThrow());
            default -> window.setWholeScaling(!window.isWholeScaling());
        }
    }
}
