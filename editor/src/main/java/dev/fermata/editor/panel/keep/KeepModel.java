package dev.fermata.editor.panel.keep;

import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.edit.KeepableEdit;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.PlayMode;
import java.nio.file.Path;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** The hand edits of ended plays, and which of them the user has ticked to keep. */
final class KeepModel {
    record Row(KeepableEdit edit, BooleanProperty ticked) {
        /** The entity's name, after its scene's if that isn't the open one. */
        String entity() {
            return (edit.scene().isEmpty() ? "" : Folders.stem(Path.of(edit.scene())) + ": ") + edit.entity();
        }

        boolean hasCaveat() {
            return edit.caveat() != KeepableEdit.Caveat.NONE;
        }
    }

    private final PlayMode playMode;
    private final Trigger changed = new Trigger();
    private List<Row> rows = List.of();

    KeepModel(PlayMode playMode, Updates updates) {
        this.playMode = playMode;
        updates.add(this::loadRows).on(playMode.pendingEdits().changed());
        updates.listen(playMode.activeWorld().switched(), changed::emit);
    }

    Trigger changed() {
        return changed;
    }

    /** During a play the bar would cover the game. It comes back at Stop, with that play's edits added. */
    boolean isShown() {
        return playMode.current().isEmpty() && !rows.isEmpty();
    }

    String title() {
        return "Keep your changes to "
                + KeepableEdit.subjectOf(rows.stream().map(Row::edit).toList()) + "?";
    }

    List<Row> rows() {
        return rows;
    }

    boolean isAnyTicked() {
        return rows.stream().anyMatch(row -> row.ticked().get());
    }

    void keepTicked() {
        Set<KeepableEdit> ticked = Collections.newSetFromMap(new IdentityHashMap<>());
        rows.stream().filter(row -> row.ticked().get()).map(Row::edit).forEach(ticked::add);
        playMode.pendingEdits().keepOnly(ticked::contains);
    }

    void keepAll() {
        playMode.pendingEdits().keepOnly(edit -> true);
    }

    void discardAll() {
        playMode.pendingEdits().keepOnly(edit -> false);
    }

    private void loadRows() {
        rows = playMode.pendingEdits().all().stream()
                .map(edit -> new Row(edit, new SimpleBooleanProperty()))
                .toList();
        for (Row row : rows) {
            row.ticked().set(!row.hasCaveat());
            row.ticked().subscribe((before, after) -> changed.emit());
        }
        changed.emit();
    }
}
