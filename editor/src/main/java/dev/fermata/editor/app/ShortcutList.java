package dev.fermata.editor.app;

import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Action;
import dev.fermata.editor.ui.action.Actions;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;

/** Lists the shortcuts of all actions, followed by the mouse's gestures. */
final class ShortcutList {
    private static final List<List<String>> GESTURES = List.of(
            List.of("Zoom at the pointer", "Wheel, pinch"),
            List.of("Pan", "Middle button, Space+drag"),
            List.of("Add to the selection", "Shift+click, Shift+drag"),
            List.of("Select what lies beneath", "Click again"),
            List.of("Flip snapping in a drag", OperatingSystem.current().shortcutKey()),
            List.of("Constrain a drag", "Shift"),
            List.of("Cancel a drag", "Esc"),
            List.of("Nudge; by the grid", "Arrows; Shift+arrows"),
            List.of("Pick tiles from a layer", "Right click or drag"),
            List.of("Draw a line of tiles", "Shift+click"),
            List.of("Erase a fill or rectangle", "Shift"),
            List.of("Pausepoint; its options", "Click; right click a line number"),
            List.of("Scrub a number", "Drag its label"));

    private static final int COLUMNS = 3;

    private ShortcutList() {}

    static void show(Actions actions, Dialogs dialogs, OperatingSystem system) {
        Stream<List<String>> keyed = actions.all().stream()
                .map(Action::id)
                .filter(id -> !id.keys(system).isEmpty())
                .map(id -> List.of(
                        id.label().replace("…", ""),
                        id.keys(system).stream()
                                .limit(2)
                                .map(KeyCombination::getDisplayText)
                                .distinct()
                                .collect(Collectors.joining(", "))));
        List<List<String>> lines = Stream.concat(keyed, GESTURES.stream()).toList();
        int rows = (lines.size() + COLUMNS - 1) / COLUMNS;
        GridPane grid = Widgets.styled(new GridPane(), "shortcut-list");
        for (int i = 0; i < lines.size(); i++) {
            grid.add(new Label(lines.get(i).get(0)), 2 * (i / rows), i % rows);
            grid.add(Widgets.label(lines.get(i).get(1), "keys"), 2 * (i / rows) + 1, i % rows);
        }
        grid.getChildren().forEach(label -> ((Label) label).setMinWidth(Region.USE_PREF_SIZE));
        dialogs.tell(WindowActions.SHORTCUTS.label(), Focus.byTabOnly(new ScrollPane(grid)));
    }
}
