package dev.fermata.editor.panel.hierarchy;

import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** The rows of the hierarchy, and what clicks and keys on them do. */
final class HierarchyModel {
    private final PlayMode playMode;
    private final Selection selection;
    private final HandEdits edits;
    private final Outline outline;
    private final StringProperty filter = new SimpleStringProperty("");
    private final Trigger changed = new Trigger();
    private final Signal<Integer> scrollRequested = new Signal<>();
    private final Updates.Update rowsUpdate;
    private List<Outline.Row> rows = List.of();

    /** The id of the row from which Shift extends the selection. */
    private String anchor = "";

    /** The id of the row from which the arrow keys move. */
    private String lead = "";

    private @Nullable String renaming;

    HierarchyModel(PlayMode playMode, Selection selection, HandEdits edits, Updates updates) {
        this.playMode = playMode;
        this.selection = selection;
        this.edits = edits;
        outline = new Outline(world());
        rowsUpdate = updates.add(this::loadRows)
                .on(playMode.activeWorld().outlineChanged())
                .on(filter);
        updates.add(this::followSelection).on(selection.changed());
    }

    /** Emitted when the rows, or how one of them looks, may have changed. */
    Trigger changed() {
        return changed;
    }

    /** Emitted with the index of a row that should be in view. */
    Signal<Integer> scrollRequested() {
        return scrollRequested;
    }

    StringProperty filter() {
        return filter;
    }

    List<Outline.Row> rows() {
        return rows;
    }

    /** Says why there are no rows. */
    String emptyText() {
        return filter.get().isBlank()
                ? "Nothing here yet. Press + to create an entity."
                : "No name, tag or script matches.";
    }

    boolean isSelected(EntityNode entity) {
        return selection.contains(entity);
    }

    /** Whether the running game has made the entity. */
    boolean isSpawned(EntityNode entity) {
        return playMode.current().map(play -> play.isSpawned(entity)).orElse(false);
    }

    /** Whether the entity is the top of a prefab's instance, which may be nested in another. */
    boolean isInstance(EntityNode entity) {
        return entity.has(Components.PREFAB)
                && playMode.activeWorld().prefabEdits().links().isTop(entity);
    }

    void expand(EntityNode entity) {
        outline.setExpanded(entity, true);
        rowsUpdate.request();
    }

    void toggleExpanded(Outline.Row row) {
        outline.setExpanded(row.entity(), !row.expanded());
        rowsUpdate.request();
    }

    void clearSelection() {
        selection.clear();
    }

    /** Selects as a click on the row does: alone, in addition with Ctrl, or as the end of a range with Shift. */
    void select(int index, boolean shift, boolean shortcut) {
        lead = rows.get(index).entity().id();
        int from = indexOf(anchor);
        if (shift && from >= 0) {
            selection.set(rows.subList(Math.min(from, index), Math.max(from, index) + 1).stream()
                    .map(row -> row.entity().id())
                    .toList());
            return;
        }
        anchor = lead;
        if (shortcut) {
            selection.toggle(lead);
        } else {
            selection.set(lead);
        }
    }

    /** Selects the first row that the filter has found. Without a filter, a selection stays as it is. */
    void selectFirstMatch() {
        // The filter may have changed since the last pulse.
        loadRows();
        if (!filter().get().isBlank() || selection.ids().isEmpty()) {
            IntStream.range(0, rows.size())
                    .filter(i -> rows.get(i).matches())
                    .findFirst()
                    .ifPresent(first -> {
                        select(first, false, false);
                        scrollRequested.emit(first);
                    });
        }
    }

    /** Right expands a branch and Left collapses it. Otherwise Left goes to the parent, and the others to a neighbour. */
    void navigate(KeyCode arrow, boolean shift) {
        if (rows.isEmpty()) {
            return;
        }
        int index = indexOf(lead);
        Outline.Row row = rows.get(Math.max(0, index));
        if (row.hasChildren() && arrow == (row.expanded() ? KeyCode.LEFT : KeyCode.RIGHT)) {
            toggleExpanded(row);
            return;
        }
        int next = switch (arrow) {
            case UP -> index - 1;
            case LEFT ->
                indexOf(Objects.requireNonNullElse(row.entity().parent(), world().root())
                        .id());
            default -> index + 1;
        };
        if (next >= 0 && next < rows.size()) {
            select(next, shift, false);
            scrollRequested.emit(next);
        }
    }

    boolean isRenaming(EntityNode entity) {
        return entity.id().equals(renaming);
    }

    void beginRename(EntityNode entity) {
        renaming = entity.id();
        requestScrollTo(entity.id());
        changed.emit();
    }

    void endRename() {
        renaming = null;
        changed.emit();
    }

    void rename(String id, String name) {
        setInfo("Rename", id, "name", Value.of(name));
    }

    void toggleLocked(EntityNode entity) {
        setInfo("Lock or unlock", entity.id(), "locked", Value.of(!entity.info().locked()));
    }

    void toggleVisible(EntityNode entity) {
        setInfo("Hide or show", entity.id(), "visible", Value.of(!entity.info().visible()));
    }

    private void setInfo(String label, String id, String field, Value value) {
        edits.perform(label, gesture -> gesture.write(new Address.OfField(id, Components.INFO, field), value));
    }

    private void loadRows() {
        rows = outline.rows(world(), filter.get());
        changed.emit();
    }

    private void followSelection() {
        selection.single().ifPresent(entity -> {
            if (outline.expandAncestors(entity)) {
                loadRows();
            }
            anchor = entity.id();
            lead = entity.id();
            requestScrollTo(lead);
        });
        changed.emit();
    }

    private void requestScrollTo(String id) {
        int index = indexOf(id);
        if (index >= 0) {
            scrollRequested.emit(index);
        }
    }

    private int indexOf(String id) {
        return IntStream.range(0, rows.size())
                .filter(i -> rows.get(i).entity().id().equals(id))
                .findFirst()
                .orElse(-1);
    }

    private World world() {
        return playMode.activeWorld().editable().world();
    }
}
