package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.file.FileActions;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.CanvasPane;
import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.viewport.PlayActions;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.world.EntityNode;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TreeView;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.GridView;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import software.coley.bentofx.control.Header;

class KeyboardTest extends WindowTest {
    @Test
    void tabReachesEveryControlThatNoCommandStandsFor() {
        click("#step");
        click(row("Sun"));
        type("#field-transform-x", "5");
        type("#console-prompt", "pausepoint Spinner.java:6; plot Sun.transform.x");
        command("Systems panel");
        for (String tab : List.of(
                "console", "frame-changes", "pausepoints", "systems", "problems", "scripts", "tiles", "assets")) {
            click("#tab-" + tab);
            assertThat(unreached()).as(tab).isEmpty();
        }

        for (ActionId form : List.of(
                FileActions.NEW_PROJECT,
                SharedActions.NEW_SCRIPT,
                FileActions.EXPORT_GAME,
                FileActions.PROJECT_SETTINGS,
                FileActions.EXPORT_GIF,
                FileActions.SAVE_RECORDING)) {
            onFx(() -> context().actions().get(form).run());
            pulse(1);
            assertThat(unreached()).as(form.label()).isEmpty();
            click("Cancel");
        }
        click("#stop");
        assertThat(unreached()).as("the keep bar").isEmpty();
    }

    @Test
    void everyCommandIsInTheMenusOrHasAButton() {
        Set<String> listed = fromFx(() -> find(".menu-bar", MenuBar.class).getMenus().stream()
                .flatMap(KeyboardTest::items)
                .map(MenuItem::getId)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet()));

        assertThat(commandIds())
                .allMatch(id -> listed.contains("menu-" + id)
                        || fromFx(() -> robot.lookup("#" + id).tryQuery()).isPresent());
    }

    @Test
    void ctrlTabGoesRoundThePanelsAndLeavesAScript() {
        onFx(() -> context().openScripts().open(project.resolve("scripts/Spinner.java"), 0));
        pulse(1);
        shortcut(KeyCode.DIGIT3);

        List<String> stops = IntStream.range(0, 5)
                .mapToObj(i -> {
                    keys(KeyCode.CONTROL, KeyCode.TAB);
                    return focusedId();
                })
                .toList();

        assertThat(stops).containsExactly("viewport", "fold-scene", "hierarchy-filter", "tab-assets", "tab-scripts");

        click("#tab-console");
        assertThat(focusedId()).isEqualTo("tab-console");
    }

    @Test
    void theKeysFindAnEntityMoveItInAPauseAndKeepThat() {
        keys(KeyCode.F10);
        type("#hierarchy-filter", "Mark");
        assertThat(selected()).containsExactly("Mark");
        assertThat(focusedId()).isEqualTo("hierarchy");
        assertThat(shown(".focus-ring", Node.class)).isEmpty();

        keys(KeyCode.ESCAPE);
        assertThat(shown(".focus-ring", Node.class)).hasSize(1);
        List.of(KeyCode.RIGHT, KeyCode.F5).forEach(this::keys);
        keys(KeyCode.CONTROL, KeyCode.TAB);
        command("Keep all edits");
        expect("Mark.transform.x == 251");
        assertThat(focusedId()).isEqualTo("viewport");

        click("#field-transform-x");
        List.of(KeyCode.DIGIT7, KeyCode.ESCAPE).forEach(this::keys);
        assertThat(focusedId()).isEqualTo("field-transform-x");
        keys(KeyCode.ESCAPE);
        assertThat(focusedId()).isEqualTo("viewport");

        command("Reset layout");
        assertThat(focusedId()).isEqualTo("viewport");
    }

    private String focusedId() {
        return fromFx(() -> stage.getScene().getFocusOwner().getId());
    }

    @Test
    void shortcutsRearrangeTheHierarchy() {
        click(row("Mark"));
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.UP);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.RIGHT);
        assertThat(order()).containsExactly("Sun", "Moon", "Mark", "Hero");
        expect("Sun/Mark.world.x == 250");

        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.LEFT);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.DOWN);
        assertThat(order()).containsExactly("Sun", "Moon", "Hero", "Mark");
    }

    @Test
    void spaceUnticksARowOfTheKeepBar() {
        click("#step");
        type("#console-prompt", "set Mark.transform.x 1; set Mark.transform.y 2");
        click("#stop");
        onFx(find("#keep-bar .table-view")::requestFocus);
        keys(KeyCode.SPACE);
        keys(KeyCode.SHIFT, KeyCode.TAB);
        keys(KeyCode.SPACE);

        expect("Mark.transform.x == 250 and Mark.transform.y == 2");
    }

    @Test
    void theArrowsAndEnterOpenAnAsset() {
        click("#assets-search");
        List.of(KeyCode.DOWN, KeyCode.RIGHT, KeyCode.DOWN, KeyCode.ENTER).forEach(this::keys);

        assertThat(find(".code-area", CodeArea.class).getText()).contains("class Walker");
    }

    @Test
    void aKeyIsAddedToTheInputMap() {
        shortcut(KeyCode.COMMA);
        click("#input-fire");
        List.of(KeyCode.TAB, KeyCode.ENTER, KeyCode.M, KeyCode.ENTER).forEach(this::keys);

        assertThat(project.resolve("fermata.json")).content().contains("\"fire\": [\"X\", \"M\"]");
    }

    private List<String> order() {
        return fromFx(() -> context().world().editable().world().root().subtree().stream()
                .skip(1)
                .map(EntityNode::label)
                .toList());
    }

    /** Presses Tab until the focus has been all the way round. */
    private List<Node> unreached() {
        pulse(1);
        return fromFx(() -> {
            Scene scene = stage.getScene();
            Set<Node> reached = new HashSet<>();
            while (reached.add(scene.getFocusOwner())) {
                scene.getFocusOwner()
                        .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, false, false, false));
            }
            return controls(scene.getRoot())
                    .filter(node -> !reached.contains(node) && !hasCommand(node))
                    .toList();
        });
    }

    /** The hierarchy's plus lists commands, and a click on the status shows the console. The arrows go along a row of tabs. */
    private boolean hasCommand(Node node) {
        return commandIds().contains(node.getId())
                || "create".equals(node.getId())
                || "status".equals(node.getId())
                || node instanceof Header;
    }

    /** All that takes a click. Lists and the menu bar have their own keys for what is in them. */
    private static Stream<Node> controls(Node node) {
        if (!node.isVisible() || node.isDisabled() || node instanceof MenuBar) {
            return Stream.empty();
        }
        boolean control = node.getOnMouseClicked() != null
                || Stream.of(
                                ButtonBase.class,
                                ComboBoxBase.class,
                                ChoiceBox.class,
                                org.controlsfx.control.CheckComboBox.class,
                                TextInputControl.class,
                                ListView.class,
                                TableView.class,
                                TreeView.class,
                                GridView.class,
                                CanvasPane.class)
                        .anyMatch(type -> type.isInstance(node));
        return !control && node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(KeyboardTest::controls)
                : Stream.of(node).filter(each -> control);
    }

    private static Stream<MenuItem> items(MenuItem item) {
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(KeyboardTest::items) : Stream.of(item);
    }

    @Test
    void keysInAnotherPanelLeaveTheSelectionAlone() {
        click(row("Mark"));
        shortcut(KeyCode.C);
        for (String panel : List.of(".asset", "#tab-console")) {
            click(panel);
            if (panel.startsWith("#")) {
                onFx(find(panel)::requestFocus);
            }
            List.of(KeyCode.DELETE, KeyCode.BACK_SPACE, KeyCode.F2, KeyCode.H, KeyCode.L)
                    .forEach(this::keys);
            List.of(KeyCode.X, KeyCode.V, KeyCode.D, KeyCode.A).forEach(this::shortcut);
            keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.UP);

            assertThat(fromFx(() -> context().world().editable().edits().latest()))
                    .as(panel)
                    .isEmpty();
            assertThat(selected()).containsExactly("Mark");
            assertThat(shown("#hierarchy .text-field", Node.class)).isEmpty();
        }
        click(row("Mark"));
        keys(KeyCode.DELETE);
        expect("entities == 3");
    }

    @Test
    void theMenuThatWindowsAsksForAfterShiftF10StaysShut() {
        Runnable askForMenu = () -> onFx(() -> window.workspace()
                .viewport()
                .fireEvent(new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 500, 300, true, null)));
        List.of(KeyCode.F10, KeyCode.F10).forEach(this::keys);
        keys(KeyCode.SHIFT, KeyCode.F10);
        askForMenu.run();
        expect("frame == 0");
        assertThat(shown(".context-menu", Node.class)).isEmpty();

        keys(KeyCode.CONTEXT_MENU);
        askForMenu.run();
        assertThat(shown(".context-menu", Node.class)).isNotEmpty();
    }

    @Test
    void aMacNeedsNoFunctionKey() {
        assertThat(actionIds())
                .allSatisfy(act -> assertThat(
                                act.keys(OperatingSystem.MAC).stream().limit(1))
                        .noneMatch(keys -> ((KeyCodeCombination) keys).getCode().isFunctionKey()));
        assertThat(PlayActions.PLAY_FROM_HERE.keys(OperatingSystem.MAC))
                .doesNotContain(KeyCombination.keyCombination("Shortcut+F5"));
        system = OperatingSystem.MAC;
        launch();

        List.of(KeyCode.J, KeyCode.J, KeyCode.J).forEach(this::shortcut);
        keys(KeyCode.F10);
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.J);

        expect("frame == 2");
    }

    @Test
    void ctrlAndAltAreGameKeysOnceTheInputMapNamesThem() {
        SafeFile.write(project.resolve("fermata.json"), """
            {"format": 1, "input": {"up": ["Ctrl", "Alt"], "right": ["V"]}}""");
        launch();
        keys(KeyCode.F5);

        for (KeyCode modifier : List.of(KeyCode.CONTROL, KeyCode.ALT)) {
            robot.press(modifier);
            pulse(3);
            // With Ctrl it would paste, and with Alt open the View menu.
            robot.press(KeyCode.V).release(modifier);
            pulse(3);
            robot.release(KeyCode.V);
            pulse(3);
        }
        expect("Hero.transform.x == -226 and Hero.Walker.releases == 2");
        assertThat(shown(".context-menu", Node.class)).isEmpty();

        keys(KeyCode.CONTROL, KeyCode.F9);
        expect("state == paused");
    }

    private Set<String> commandIds() {
        return actionIds().stream().map(ActionId::id).collect(Collectors.toSet());
    }
}
