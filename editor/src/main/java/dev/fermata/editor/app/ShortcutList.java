package dev.fermata.editor.app;

import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Action;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Lists the shortcuts of each menu and the mouse's gestures, sorted by name. */
final class ShortcutList {
    private static final List<List<String>> GESTURES = List.of(
            List.of("Zoom at the pointer", "Wheel, pinch"),
            List.of("Pan", "Middle button, Space+drag"),
            List.of("Add to the selection", "Shift+click, Shift+drag"),
            List.of("Select what lies beneath", "Click again"),
            List.of("Snap or not, for one drag", OperatingSystem.current().shortcutKey()),
            List.of("Keep a drag to one axis", "Shift"),
            List.of("Cancel a drag", "Esc"),
            List.of("Nudge; by the grid", "Arrows; Shift+arrows"),
            List.of("Move over tiles; paint", "Arrows; Enter"),
            List.of("Pick tiles from a layer", "Right click or drag"),
            List.of("Draw a line of tiles", "Shift+click"),
            List.of("Erase a fill or rectangle", "Shift"),
            List.of("Pausepoint at a line number; its options", "Click; right click"),
            List.of("Slide a number", "Drag its label"));

    private static final int COLUMNS = 3;

    private ShortcutList() {}

    static void show(Actions actions, Dialogs dialogs, OperatingSystem system) {
        Map<String, List<List<String>>> groups = new LinkedHashMap<>();
        for (Action action : actions.all()) {
            ActionId id = action.id();
            String keys = actions.keys(id, system).stream()
                    .limit(2)
                    .map(KeyCombination::getDisplayText)
                    .distinct()
                    .collect(Collectors.joining(", "));
            if (!keys.isEmpty()) {
                groups.computeIfAbsent(id.menuTitle(), title -> new ArrayList<>())
                        .add(List.of(id.label().replace("…", ""), keys));
            }
        }
        groups.put("Mouse", GESTURES);

        HBox columns = new HBox();
        TextField search = Widgets.search("Search", "shortcut-search");
        VBox.setMargin(search, Insets.EMPTY);
        search.textProperty().subscribe(query -> columns.getChildren().setAll(columns(groups, query)));
        ScrollPane scroll = Widgets.styled(new ScrollPane(columns), "shortcuts");
        scroll.setFitToWidth(true);
        dialogs.tell(WindowActions.SHORTCUTS.label(), new VBox(8, search, Focus.byTabOnly(scroll)));
        search.requestFocus();
    }

    /** Each group goes whole into the column that is shortest so far. */
    private static List<GridPane> columns(Map<String, List<List<String>>> groups, String query) {
        List<GridPane> columns = Stream.generate(() -> Widgets.growing(Widgets.styled(new GridPane(), "shortcut-list")))
                .limit(COLUMNS)
                .toList();
        String wanted = query.strip().toLowerCase(Locale.ROOT);
        groups.forEach((title, lines) -> {
            List<List<String>> matches = lines.stream()
                    .filter(line -> (title + " " + String.join(" ", line))
                            .toLowerCase(Locale.ROOT)
                            .contains(wanted))
                    .sorted(Comparator.comparing(line -> line.get(0), String.CASE_INSENSITIVE_ORDER))
                    .toList();
            if (!matches.isEmpty()) {
                GridPane column = Collections.min(columns, Comparator.comparingInt(GridPane::getRowCount));
                column.addRow(column.getRowCount(), Widgets.label(title, "shortcut-group"));
                matches.forEach(
                        line -> column.addRow(column.getRowCount(), wrapped(line.get(0)), keysLabel(line.get(1))));
            }
        });
        return columns;
    }

    /** A combination would be misread if it broke in two, so each has a line of its own. */
    private static Label keysLabel(String keys) {
        Label label = Widgets.label(keys.replace(", ", "\n").replace("; ", ";\n"), "keys");
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    private static Label wrapped(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        return label;
    }
}
