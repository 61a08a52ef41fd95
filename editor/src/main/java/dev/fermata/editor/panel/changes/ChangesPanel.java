package dev.fermata.editor.panel.changes;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.FrameDiff;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Lists what the frame under the playhead changed, by who changed it. A selection narrows it down. */
public final class ChangesPanel extends StackPane {
    /** A group's heading, or one of its lines. */
    private record Row(String heading, Optional<FrameDiff.Line> line) {}

    private final Session session;
    private final ListView<Row> list = new ListView<>();
    private final Label empty = Widgets.hint("");
    private final CheckBox onlySelected = new CheckBox("Only the selection");
    private final Changed changed = new Changed();

    public ChangesPanel(Session session) {
        this.session = session;
        onlySelected.setSelected(true);
        Focus.byTabOnly(onlySelected);
        Widgets.explain(onlySelected, "List only the changes to the selection");
        list.setId("changes");
        list.setFixedCellSize(18);
        list.setPlaceholder(empty);
        list.setCellFactory(view -> new RowCell());
        Widgets.onEnter(list, this::follow);
        getChildren().add(list);
    }

    /** For its tab's row. */
    public Node filter() {
        return onlySelected;
    }

    public void refresh() {
        Optional<Play> play = session.play()
                .filter(each -> session.mode() == LoopState.Mode.PAUSED
                        && session.bench().loop().isSettled());
        Set<String> only = onlySelected.isSelected() ? session.selection().ids() : Set.of();
        if (isVisible() && changed.since(play.map(each -> session.revision()), only)) {
            list.getItems()
                    .setAll(play.map(each -> rowsOf(each.queries().diff(only))).orElse(List.of()));
            empty.setText(
                    play.isEmpty()
                            ? "Pause a play to see what each frame has changed."
                            : only.isEmpty()
                                    ? "This frame changed nothing."
                                    : "This frame didn't change the selection.");
        }
    }

    private void follow(Row row) {
        row.line()
                .map(FrameDiff.Line::entity)
                .filter(id -> !id.equals(World.ROOT))
                .ifPresent(session.selection()::set);
    }

    private static List<Row> rowsOf(FrameDiff diff) {
        Stream<Row> listed = diff.groups().stream()
                .flatMap(group -> IntStream.range(0, group.lines().size())
                        .mapToObj(i -> new Row(
                                i == 0 ? group.writer() : "",
                                Optional.of(group.lines().get(i)))));
        return Stream.concat(listed, diff.omissions().stream().map(text -> new Row(text, Optional.empty())))
                .toList();
    }

    private final class RowCell extends ListCell<Row> {
        private final Label heading = Widgets.label("", "change-writer");
        private final Label what = Widgets.label("", "line-text", "change-what", "link");
        private final Label change = Widgets.label("", "line-text", "level-pause");
        private final HBox content = new HBox(heading, what, change);

        RowCell() {
            change.setMinWidth(140);
            setPrefWidth(0);

            what.setOnMouseClicked(event -> follow(getItem()));
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean blank) {
            super.updateItem(row, blank);
            setGraphic(row == null || blank ? null : content);
            if (row != null && !blank) {
                heading.setText(row.heading());
                heading.setPrefWidth(row.line().isPresent() ? 170 : USE_COMPUTED_SIZE);
                what.setText(row.line().map(FrameDiff.Line::what).orElse(""));
                change.setText(row.line().map(FrameDiff.Line::change).orElse(""));
            }
        }
    }
}
