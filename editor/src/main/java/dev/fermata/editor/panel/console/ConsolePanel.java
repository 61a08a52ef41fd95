package dev.fermata.editor.panel.console;

import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.EnumType;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows the log above the prompt. A line about a place links to it. */
final class ConsolePanel extends VBox {
    /** Pixels of a row that the frame number and the scroll bar take. */
    private static final double BESIDE_TEXT = 76;

    private final ConsoleModel model;
    private final FileExcerpt excerpt;
    private final ListView<ConsoleModel.Line> list;

    ConsolePanel(ConsoleModel model, FileExcerpt excerpt, Updates updates) {
        this.model = model;
        this.excerpt = excerpt;
        list = new ListView<>(model.lines());
        list.setId("console");
        Widgets.onEnter(list, line -> follow(line, list));
        list.setPlaceholder(Widgets.hint("Messages show here. Type help below for the commands; Tab completes."));
        list.setCellFactory(view -> new LineCell());
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setContextMenu(new ContextMenu(
                Widgets.item("Copy", this::copy), Widgets.item(ConsoleActions.CLEAR_CONSOLE.label(), model::clear)));
        getChildren().addAll(Widgets.growing(list), new Prompt(new PromptModel(model::complete), model::submit));
        getStyleClass().add("panel");
        updates.listen(model.appended(), () -> list.scrollTo(model.lines().size() - 1));
    }

    private void copy() {
        List<ConsoleModel.Line> lines = list.getSelectionModel().isEmpty()
                ? list.getItems()
                : list.getSelectionModel().getSelectedItems();
        Widgets.copyText(lines.stream().map(model::textOf).collect(Collectors.joining("\n")));
    }

    private void follow(ConsoleModel.Line line, Node owner) {
        model.follow(line).ifPresent(place -> excerpt.show(owner, place));
    }

    private final class LineCell extends ListCell<ConsoleModel.Line> {
        private final Label frame = Widgets.label("", "line-frame");
        private final Label text = Widgets.label("", "line-text");
        private final HBox content = new HBox(frame, text);

        LineCell() {
            setPrefWidth(0);
            text.setWrapText(true);
            text.maxWidthProperty().bind(list.widthProperty().subtract(BESIDE_TEXT));
            text.setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY) {
                    follow(getItem(), text);
                }
            });
        }

        @Override
        protected void updateItem(ConsoleModel.@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            setGraphic(line == null || empty ? null : content);
            if (line != null && !empty) {
                frame.setText(
                        line.frame().isPresent() ? String.valueOf(line.frame().getAsLong()) : "");
                text.setText(model.textOf(line));
                text.getStyleClass()
                        .setAll(
                                "label",
                                "line-text",
                                line.echo()
                                        ? "echo"
                                        : "level-"
                                                + EnumType.nameOf(line.message().level()));
                if (line.isLink()) {
                    text.getStyleClass().add("link");
                }
            }
        }
    }
}
