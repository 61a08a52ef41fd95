package dev.fermata.editor.app;

import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Action;
import dev.fermata.editor.ui.action.Actions;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.Function;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Finds an action by a few of its letters, and runs it. */
final class CommandPalette extends VBox {
    private final Actions actions;
    private final TextField query = new TextField();
    private final ListView<Action> matches = new ListView<>();
    private @Nullable Node focusedBefore;

    CommandPalette(Actions actions) {
        this.actions = actions;
        actions.bind(WindowActions.PALETTE, this::open);
        query.setId("palette-query");
        query.setPromptText("Type a command");
        query.textProperty().subscribe(this::search);
        query.setOnAction(event -> run());
        query.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        query.focusedProperty().subscribe((was, focused) -> setVisible(isVisible() && focused));
        matches.setFocusTraversable(false);
        matches.setPlaceholder(Widgets.hint("No command matches."));
        matches.setCellFactory(view -> new MatchCell());
        getChildren().addAll(query, matches);
        getStyleClass().add("palette");
        setMaxSize(460, 340);
        setVisible(false);
        StackPane.setAlignment(this, Pos.TOP_CENTER);
        StackPane.setMargin(this, new Insets(72, 0, 0, 0));
    }

    private void open() {
        focusedBefore = isVisible() ? focusedBefore : getScene().getFocusOwner();
        query.setText("");
        search();
        setVisible(true);
        // The keys may be with a floating panel.
        getScene().getWindow().requestFocus();
        query.requestFocus();
    }

    private void close() {
        if (focusedBefore != null) {
            focusedBefore.requestFocus();
        }
        setVisible(false);
    }

    /** Every word must be somewhere in the label, and a label that starts with the query comes first. */
    private void search() {
        String wanted = query.getText().strip().toLowerCase(Locale.ROOT);
        Function<Action, String> label = action -> action.id().label().toLowerCase(Locale.ROOT);
        matches.getItems()
                .setAll(actions.all().stream()
                        .filter(action -> action.isEnabled() && action.id() != WindowActions.PALETTE)
                        .filter(action -> Arrays.stream(wanted.split("\\s+")).allMatch(label.apply(action)::contains))
                        .sorted(Comparator.comparing(
                                        (Action action) -> !label.apply(action).equals(wanted))
                                .thenComparing(action -> !label.apply(action).startsWith(wanted)))
                        .toList());
        matches.getSelectionModel().selectFirst();
        matches.scrollTo(0);
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            close();
        } else if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
            int index = Math.floorMod(
                    matches.getSelectionModel().getSelectedIndex() + (event.getCode() == KeyCode.UP ? -1 : 1),
                    Math.max(1, matches.getItems().size()));
            matches.getSelectionModel().select(index);
            matches.scrollTo(Math.max(0, index - 5));
        } else {
            return;
        }
        event.consume();
    }

    private void run() {
        Action chosen = matches.getSelectionModel().getSelectedItem();
        if (chosen != null) {
            close();
            chosen.run();
        }
    }

    private final class MatchCell extends ListCell<Action> {
        MatchCell() {
            setPrefWidth(0);
            // This is a filter, because the list would take the focus and so close the palette.
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                matches.getSelectionModel().select(getItem());
                event.consume();
                run();
            });
        }

        @Override
        protected void updateItem(@Nullable Action action, boolean empty) {
            super.updateItem(action, empty);
            setGraphic(
                    action == null || empty
                            ? null
                            : Widgets.styled(
                                    new HBox(
                                            new Label(action.id().label()),
                                            Widgets.spacer(),
                                            Widgets.label(actions.shortcut(action.id()), "note")),
                                    "cells"));
        }
    }
}
