package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.file.SafeFile;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.logging.Logger;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A drag of a tab needs a desktop, so these use the tab's menu, which does the same. */
class DockingTest extends WindowTest {
    private static final Logger CSS_LOG = Logger.getLogger("javafx.css");

    private final List<String> styleWarnings = new CopyOnWriteArrayList<>();

    @BeforeEach
    @Override
    void openWindow() throws TimeoutException {
        SafeFile.write(
                home.resolve("settings/settings.json"),
                "{\"format\": 1, \"hierarchyWidth\": 300, \"showConsole\": false}");
        CSS_LOG.setFilter(entry -> styleWarnings.add(entry.getMessage()));
        super.openWindow();
    }

    @AfterEach
    void noStyleWasMisread() {
        CSS_LOG.setFilter(null);
        assertThat(styleWarnings).isEmpty();
    }

    @Test
    void oldSettingsAreTakenAndALayoutIsSavedResetAndBroughtBack() {
        assertThat(hierarchyWidth()).isEqualTo(300);
        assertThat(shown("#console", Node.class)).isEmpty();

        Point2D edge = fromFx(() -> find("#hierarchy").localToScreen(301, 40));
        drag(edge, edge.add(-100, 0));
        assertThat(hierarchyWidth()).isEqualTo(200);
        rightClick("#tab-tiles");
        choose("Move next to Inspector");
        rightClick("#tab-assets");
        choose("Float");
        assertThat(windowOf("#tab-assets")).isNotSameAs(stage);
        runAction(DockActions.SAVE_LAYOUT);
        keys(KeyCode.ENTER);

        runAction(DockActions.RESET_LAYOUT);
        assertThat(hierarchyWidth()).isEqualTo(236);
        assertThat(shown("#console", Node.class)).hasSize(1);
        assertThat(find("#tab-tiles").getParent()).isSameAs(find("#tab-assets").getParent());

        onFx(() -> {
            Menu view = find(".menu-bar", MenuBar.class).getMenus().stream()
                    .filter(menu -> menu.getText().equals("_View"))
                    .findFirst()
                    .orElseThrow();
            Event.fireEvent(view, new Event(Menu.ON_SHOWING));
            view.getItems().stream()
                    .filter(item -> "Layouts".equals(item.getText()))
                    .forEach(layouts -> ((Menu) layouts).getItems().get(0).fire());
        });
        pulse(2);
        onFx(stage::close);
        launch();
        assertThat(hierarchyWidth()).isEqualTo(200);
        assertThat(find("#tab-tiles").getParent())
                .isSameAs(find("#tab-inspector").getParent());

        Window floating = windowOf("#tab-assets");
        onFx(() -> floating.fireEvent(new WindowEvent(floating, WindowEvent.WINDOW_CLOSE_REQUEST)));
        assertThat(floating.isShowing()).isFalse();
        assertThat(windowOf("#tab-assets")).isSameAs(stage);
    }

    private double hierarchyWidth() {
        return find("#hierarchy", Region.class).getWidth();
    }

    private Window windowOf(String query) {
        return find(query).getScene().getWindow();
    }

    @Test
    void aPanelThatTheDefaultLeavesOutOpensByItsCommandAndStaysAsItWasLeft() {
        assertThat(shown("#tab-systems", Node.class)).isEmpty();
        command("Systems panel");
        pulse(1);
        onFx(context().settings()::save);
        launch();
        assertThat(shown("#tab-systems", Node.class)).hasSize(1);

        runAction(actionIds().stream()
                .filter(id -> id.id().equals("panel-systems"))
                .findFirst()
                .orElseThrow());
        assertThat(shown("#tab-systems", Node.class)).isEmpty();
        onFx(context().navigation().showAnimation::emit);
        assertThat(shown("#tab-animation", Node.class)).hasSize(1);
    }
}
