package dev.fermata.editor.panel.inspector;

import static java.util.Objects.requireNonNull;

import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.prefab.NestedLinks;
import dev.fermata.runtime.prefab.Prefab;
import dev.fermata.runtime.prefab.PrefabEdits;
import dev.fermata.runtime.prefab.PrefabOverride;
import dev.fermata.runtime.prefab.PrefabOverride.Kind;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.ValueDiff;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabBases;
import dev.fermata.runtime.world.PrefabLink;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The prefab instance that the selected entity is in, with its overrides. */
final class InstanceModel {
    /**
     * One line of the list.
     *
     * @param subject the entity, and which of its values this is about
     * @param change how that differs from the prefab
     */
    record Row(PrefabOverride override, String subject, String change) {}

    /** While this stays equal, so do the overrides. A running game changes none, so its frames don't count. */
    private record Source(Optional<EntityNode> entity, PrefabBases bases, long editCount, long frame) {}

    private final PlayMode playMode;
    private final ActiveWorld world;
    private final Selection selection;
    private final HandEdits edits;
    private final Trigger changed = new Trigger();
    private @Nullable Source source;
    private long editCount;
    private String title = "";
    private String note = "";
    private String problem = "";
    private List<Row> rows = List.of();

    InstanceModel(PlayMode playMode, Selection selection, HandEdits edits, Updates updates) {
        this.playMode = playMode;
        this.selection = selection;
        this.edits = edits;
        world = playMode.activeWorld();
        updates.listen(world.editsChanged(), () -> editCount++);
        updates.add(this::refresh)
                .on(world.changed(), world.editsChanged(), selection.changed())
                .on(playMode.loop().stateChanged());
    }

    Trigger changed() {
        return changed;
    }

    /** The name of the nearest prefab that the entity comes from. It is empty unless one member is selected. */
    String title() {
        return title;
    }

    /** Says what that prefab is nested in, or is a variant of. */
    String note() {
        return note;
    }

    /** Why the overrides aren't known; usually empty. */
    String problem() {
        return problem;
    }

    /** The overrides of the outermost instance. */
    List<Row> rows() {
        return rows;
    }

    String summary() {
        return rows.isEmpty() ? "No overrides" : Texts.count(rows.size(), "override", "overrides");
    }

    /** One entry for each prefab that the override can go to, the instance's own first. */
    List<MenuEntry> applyChoices(Row row) {
        return world.prefabEdits().targets(row.override()).stream()
                .map(file -> new MenuEntry(
                        "Apply to " + Prefab.nameOf(file),
                        () -> edits.perform(
                                "Apply override", gesture -> world.prefabEdits().apply(gesture, row.override(), file))))
                .toList();
    }

    /** If that deletes the selected entity, the selection goes to the instance, so that its list stays. */
    void revert(Row row) {
        edits.perform("Revert override", gesture -> world.prefabEdits().revert(gesture, row.override()));
        if (selection.entities().isEmpty()) {
            selection.set(row.override().instance().instance());
        }
    }

    /** Selects the entity that the override is about, unless that is deleted. */
    void select(Row row) {
        if (row.override().kind() != Kind.DELETED) {
            selection.set(row.override().subject());
        }
    }

    private void refresh() {
        LoopState state = playMode.loop().state();
        Source next = new Source(
                selection.single().filter(entity -> entity.has(Components.PREFAB)),
                world.editable().world().global(Components.BASES),
                editCount,
                state.mode() == LoopState.Mode.PLAYING ? -1 : state.frame());
        if (next.equals(source)) {
            return;
        }
        source = next;
        title = "";
        note = "";
        problem = "";
        rows = List.of();
        next.entity().ifPresent(this::read);
        changed.emit();
    }

    private void read(EntityNode entity) {
        PrefabEdits prefabs = world.prefabEdits();
        NestedLinks nested = prefabs.links();
        List<PrefabLink> links = nested.of(entity);
        PrefabLink nearest = nested.nearest(entity).orElseThrow();
        int level = links.indexOf(nearest);
        title = Prefab.nameOf(nearest.file());
        if (level > 0) {
            note = "in " + Prefab.nameOf(links.get(0).file());
        } else if (links.size() > 1) {
            note = "variant of " + Prefab.nameOf(links.get(1).file());
        }
        try {
            rows = prefabs.overrides(entity).stream().map(this::row).toList();
        } catch (BadInput unknown) {
            problem = unknown.problem().text();
        }
    }

    private Row row(PrefabOverride override) {
        String change = switch (override.kind()) {
            case ADDED -> "added";
            case DELETED -> "deleted";
            case ORDER -> "children reordered";
            case MOVED_OUT -> "moved out of the instance";
            case REPARENTED ->
                "moved under " + requireNonNull(entityOf(override).parent()).label();
            case VALUE -> describeValue(override);
        };
        return new Row(override, override.label() + (override.what().isEmpty() ? "" : "." + override.what()), change);
    }

    private String describeValue(PrefabOverride override) {
        long cells = override.changes().stream()
                .filter(change -> change.address() instanceof Address.OfCell)
                .count();
        Change first = override.changes().get(0);
        if (cells > 0) {
            return Texts.count(cells, "cell", "cells");
        }
        if (first.address() instanceof Address.OfPart) {
            return first.after() == null ? "removed" : "added";
        }
        ValueDiff values = world.schema().contrast(entityOf(override), first);
        return values.before() + " → " + values.after();
    }

    private EntityNode entityOf(PrefabOverride override) {
        return requireNonNull(world.editable().world().find(override.subject()));
    }
}
