package dev.fermata.editor.preferences;

import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.ActionId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The list of actions with their keys, and the buttons that change those of the selected one. */
final class KeysPage extends VBox {
    private final KeysModel model;
    private final TextField search = Widgets.search("Search by command or key", "keys-search");
    private final ListView<KeysModel.Row> list = Widgets.growing(new ListView<>());
    private final Label status = Widgets.label("", "note");
    private final Button conflicts;
    private final Button resetAll;
    private final List<Runnable> enablers = new ArrayList<>();

    /** What to do with the next key, while one is awaited. */
    private @Nullable Consumer<KeyCombination> awaited;

    KeysPage(KeysModel model) {
        this.model = model;
        VBox.setMargin(search, Insets.EMPTY);
        search.textProperty().subscribe((was, typed) -> refresh());
        list.setId("keys");
        list.setPlaceholder(Widgets.hint("No command matches."));
        list.setCellFactory(view -> new KeyCell());
        list.getSelectionModel().selectedItemProperty().subscribe(() -> await(null));
        list.focusedProperty().subscribe((was, focused) -> await(focused ? awaited : null));
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        conflicts = Widgets.styled(Widgets.link("", "List them", () -> search.setText("conflicts")), "level-error");
        conflicts.setId("key-conflicts");
        resetAll =
                Widgets.textButton("Reset all", "Give every command its own keys back", () -> change(model::resetAll));
        HBox buttons = new HBox(
                button("set-key", "Set key…", row -> true, this::awaitOnlyKey),
                button("add-key", "Add key…", row -> true, id -> await(key -> model.add(id, key))),
                button(
                        "remove-keys",
                        "Remove",
                        row -> !row.keys().isEmpty(),
                        id -> change(() -> model.set(id, List.of()))),
                button("reset-keys", "Reset", KeysModel.Row::changed, id -> change(() -> model.reset(id))),
                button(
                        "take-key",
                        "Use only here",
                        row -> !row.rivals().isEmpty(),
                        id -> change(() -> model.takeFromRivals(id))),
                Widgets.spacer(),
                resetAll);
        getChildren()
                .addAll(search, list, new HBox(status, Widgets.spacer(), conflicts), Widgets.styled(buttons, "cells"));
        refresh();
    }

    private Button button(String id, String text, Predicate<KeysModel.Row> enabled, Consumer<ActionId> action) {
        Button button = new Button(text);
        button.setId(id);
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> selected().ifPresent(row -> {
            list.requestFocus();
            action.accept(row.id());
        }));
        enablers.add(() -> button.setDisable(selected().filter(enabled).isEmpty()));
        return button;
    }

    private void awaitOnlyKey(ActionId id) {
        await(key -> model.set(id, List.of(key)));
    }

    private void await(@Nullable Consumer<KeyCombination> use) {
        awaited = use;
        Dialogs.letTakeAllKeys(list, use != null);
        Widgets.setHighlighted(list, use != null);
        status.setText(
                use == null
                        ? "Double-click a command, or press Space on it, to set its key."
                        : "Press the new key now. Esc cancels.");
        enablers.forEach(Runnable::run);
    }

    private void onKey(KeyEvent event) {
        Consumer<KeyCombination> use = awaited;
        if (use != null) {
            event.consume();
            if (event.getCode() == KeyCode.ESCAPE) {
                await(null);
            } else {
                model.combination(event).ifPresent(key -> change(() -> use.accept(key)));
            }
        } else if (event.getCode() == KeyCode.SPACE) {
            event.consume();
            selected().ifPresent(row -> awaitOnlyKey(row.id()));
        }
    }

    private void change(Runnable change) {
        change.run();
        refresh();
    }

    private void refresh() {
        Optional<ActionId> before = selected().map(KeysModel.Row::id);
        List<KeysModel.Row> rows = model.rows(search.getText());
        list.getItems().setAll(rows);
        list.getSelectionModel()
                .select(Math.max(
                        0,
                        rows.stream().map(row -> Optional.of(row.id())).toList().indexOf(before)));
        long count = model.conflicts();
        conflicts.setText(count + " commands share a key");
        Widgets.show(conflicts, count > 0);
        resetAll.setDisable(!model.isChanged());
        await(null);
    }

    private Optional<KeysModel.Row> selected() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem());
    }

    private final class KeyCell extends ListCell<KeysModel.Row> {
        KeyCell() {
            setPrefWidth(0);
            setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !isEmpty()) {
                    awaitOnlyKey(getItem().id());
                }
            });
        }

        @Override
        protected void updateItem(KeysModel.@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            if (row == null || empty) {
                setGraphic(null);
                return;
            }
            Label name = new Label(row.name());
            Label keys = Widgets.label(row.keys(), row.changed() ? "changed-keys" : "echo");
            Stream.of(name, keys).forEach(label -> label.setMinWidth(USE_PREF_SIZE));
            setGraphic(Widgets.styled(
                    new HBox(name, Widgets.spacer(), Widgets.label(row.conflict(), "level-error"), keys), "cells"));
        }
    }
}
