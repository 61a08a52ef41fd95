package dev.fermata.editor.panel.console;

import static java.util.Objects.requireNonNull;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.console.Console;
import dev.fermata.runtime.edit.Edit;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.World;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

/** Shows what the workbench and the scripts say. A line about a place links to it. */
public final class ConsolePanel extends VBox {
    /** The oldest lines go beyond this, so that a script which logs in every frame can't fill the memory. */
    private static final int MOST_LINES = 5000;

    /** A message, or the echo of a command, with the frame that it came in; -1 while editing. */
    private record Line(long frame, Message message, boolean echo) {}

    private final Session session;
    private final Console console;
    private final ListView<Line> list = new ListView<>();
    private final Deque<Line> fresh = new ArrayDeque<>();
    private final Changed stageChanged = new Changed();

    public ConsolePanel(Session session) {
        this.session = session;
        console = Console.inWindow(session.bench());
        session.bench().messages().connect(message -> add(message, false));
        session.actions().bind(ConsoleActions.CLEAR_CONSOLE, list.getItems()::clear);

        list.setId("console");
        Widgets.onEnter(list, line -> follow(line.message(), list));
        list.setPlaceholder(Widgets.hint("Messages show here. Type help below for the commands; Tab completes."));
        list.setCellFactory(view -> new LineCell());
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setContextMenu(new ContextMenu(
                Widgets.item("Copy", this::copy),
                Widgets.item(ConsoleActions.CLEAR_CONSOLE.label(), list.getItems()::clear)));
        Prompt prompt = new Prompt(console::complete, line -> {
            add(Message.info("> " + line), true);
            console.submit(line);
        });
        getChildren().addAll(Widgets.growing(list), prompt);

        getStyleClass().add("panel");
    }

    /** Forgets the commands that are waiting for a long step to end. */
    public void cancel() {
        console.cancel();
    }

    public void refresh() {
        session.attempt(console::proceed);
        if (stageChanged.since(session.stage())) {
            session.play().ifPresent(play -> play.editable().edits().committed().connect(this::tellOfEdit));
        }
        if (!fresh.isEmpty()) {
            list.getItems().addAll(fresh);
            fresh.clear();
            list.getItems().remove(0, Math.max(0, list.getItems().size() - MOST_LINES));
            list.scrollTo(list.getItems().size() - 1);
        }
    }

    private void tellOfEdit(List<Change> changes) {
        boolean fewFields = changes.size() <= 3
                && changes.stream()
                        .allMatch(change -> change.address() instanceof Address.OfField field
                                && !field.owner().part().equals(Components.TREE_POSITION.key()));
        Stream<String> lines = fewFields
                ? changes.stream().map(this::describe)
                : session.stage().edits().latest().map(Edit::label).stream();
        lines.forEach(line -> add(Message.of(Message.Level.PAUSE, line + " by hand"), false));
    }

    private String describe(Change change) {
        World world = session.stage().world();
        Address.OfField field = (Address.OfField) change.address();
        return field.describe(world) + " "
                + session.bench().schema().contrast(requireNonNull(world.find(field.entity())), change);
    }

    private void add(Message message, boolean echo) {
        fresh.add(new Line(
                session.play().isPresent()
                        ? session.stage().world().global(Clock.TYPE).frame()
                        : -1,
                message,
                echo));
        if (fresh.size() > MOST_LINES) {
            fresh.remove();
        }
    }

    private String text(Line line) {
        return line.message().show(session.bench().project().root());
    }

    private void copy() {
        List<Line> chosen = list.getSelectionModel().isEmpty()
                ? list.getItems()
                : list.getSelectionModel().getSelectedItems();
        Widgets.copyText(chosen.stream().map(this::text).collect(Collectors.joining("\n")));
    }

    private void follow(Message message, Node owner) {
        Optional.ofNullable(message.entity()).ifPresent(session.selection()::set);
        Message.Moment moment = message.moment();
        if (moment != null) {
            session.bench().signals().seek.emit(moment.frame());
            Optional.ofNullable(moment.file())
                    .ifPresent(script -> session.scriptDesk().open(script, moment.line()));
        }
        Path file = message.file();
        if (file != null && Folders.name(file).endsWith(".java")) {
            session.scriptDesk().open(file, message.line());
        } else if (file != null && message.line() > 0) {
            session.attempt(() -> Excerpt.show(session, owner, file, message.line()));
        }
    }

    private final class LineCell extends ListCell<Line> {
        private final Label frame = Widgets.label("", "line-frame");
        private final Label text = Widgets.label("", "line-text");
        private final HBox content = new HBox(frame, text);

        LineCell() {
            setPrefWidth(0);
            text.setWrapText(true);
            text.maxWidthProperty().bind(list.widthProperty().subtract(76));
            text.setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY) {
                    follow(getItem().message(), text);
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            setGraphic(line == null || empty ? null : content);
            if (line != null && !empty) {
                Message message = line.message();
                frame.setText(line.frame() < 0 || line.echo() ? "" : String.valueOf(line.frame()));
                text.setText(text(line));
                text.getStyleClass()
                        .setAll(
                                "label",
                                "line-text",
                                line.echo() ? "echo" : "level-" + EnumType.nameOf(message.level()));
                if (message.line() > 0 || message.entity() != null || message.moment() != null) {
                    text.getStyleClass().add("link");
                }
            }
        }
    }
}
