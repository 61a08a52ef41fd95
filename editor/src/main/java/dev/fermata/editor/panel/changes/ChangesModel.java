package dev.fermata.editor.panel.changes;

import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.debug.FrameDiff;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** What the frame under the playhead changed, grouped by who changed it. */
final class ChangesModel {
    /**
     * A change, or a note on changes that aren't listed.
     *
     * @param heading the writer for the first change of a group, the text of a note, or else empty
     */
    record Row(String heading, Optional<FrameDiff.Line> line) {}

    private final PlayMode playMode;
    private final Selection selection;
    private final BooleanProperty onlySelected = new SimpleBooleanProperty(true);
    private final Trigger changed = new Trigger();

    ChangesModel(PlayMode playMode, Selection selection, Updates updates) {
        this.playMode = playMode;
        this.selection = selection;
        updates.add(changed::emit)
                .on(playMode.activeWorld().changed(), selection.changed())
                .on(playMode.loop().stateChanged())
                .on(onlySelected);
    }

    Trigger changed() {
        return changed;
    }

    /** Whether a selection narrows the list down to its entities. */
    BooleanProperty onlySelected() {
        return onlySelected;
    }

    /** There are rows only in a pause. */
    List<Row> rows() {
        return pausedPlay().map(play -> rowsOf(play.queries().diff(filter()))).orElse(List.of());
    }

    /** Says why there are no rows. */
    String emptyText() {
        if (pausedPlay().isEmpty()) {
            return "Pause a play to see what each frame has changed.";
        }
        return filter().isEmpty() ? "This frame changed nothing." : "This frame didn't change the selection.";
    }

    void selectEntityOf(Row row) {
        row.line()
                .map(FrameDiff.Line::entity)
                .filter(id -> !id.equals(World.ROOT))
                .ifPresent(selection::set);
    }

    private Optional<Play> pausedPlay() {
        LoopState state = playMode.loop().state();
        return playMode.current().filter(play -> state.mode() == LoopState.Mode.PAUSED && !state.busy());
    }

    private Set<String> filter() {
        return onlySelected.get() ? selection.ids() : Set.of();
    }

    private static List<Row> rowsOf(FrameDiff diff) {
        Stream<Row> changes = diff.groups().stream()
                .flatMap(group -> IntStream.range(0, group.lines().size())
                        .mapToObj(i -> new Row(
                                i == 0 ? group.writer() : "",
                                Optional.of(group.lines().get(i)))));
        return Stream.concat(changes, diff.omissions().stream().map(text -> new Row(text, Optional.empty())))
                .toList();
    }
}
