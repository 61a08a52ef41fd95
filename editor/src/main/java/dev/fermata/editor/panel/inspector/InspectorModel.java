package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.play.FrameView;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.prefab.PrefabEdits;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What the inspector shows: the selection's components and scripts, or the scene's own fields if nothing is selected. */
final class InspectorModel {
    /** All that decides which controls there are. While it stays equal, only their values change. */
    private record Structure(
            InspectedEntities inspected, List<String> parts, boolean selectionIsAbsent, boolean waitsForCompiler) {}

    private final PlayMode playMode;
    private final OpenProject project;
    private final Selection selection;
    private final HandEdits edits;
    private final Trigger changed = new Trigger();
    private final Set<String> foldedParts = new HashSet<>();

    /** Rows are named by their paths, so they stay unfolded through steps, rewinds, reloads and later plays. */
    private final Set<ObjectRow.Key> unfoldedObjects = new HashSet<>();

    private Structure structure;
    private List<SectionModel> sections;
    private Baseline baseline = Baseline.NONE;

    /** A pass over a huge selection is too slow for each pulse of a drag or a running game, so it waits for their end. */
    private boolean outliersOutdated = true;

    InspectorModel(PlayMode playMode, Selection selection, HandEdits edits, Updates updates) {
        this.playMode = playMode;
        this.selection = selection;
        this.edits = edits;
        project = playMode.document().project();
        structure = currentStructure();
        sections = newSections();
        updates.listen(playMode.activeWorld().editsChanged(), () -> outliersOutdated = true);
        updates.listen(
                playMode.loop().stateChanged(), state -> outliersOutdated |= state.mode() != LoopState.Mode.PLAYING);
        updates.add(this::refresh)
                .on(playMode.activeWorld().editsChanged())
                .on(playMode.activeWorld().changed(), selection.changed(), playMode.events().reloaded)
                .on(
                        project.scripts().changed(),
                        project.assets().images().changed(),
                        project.assets().fonts().changed(),
                        project.assets().tilesets().changed())
                .on(playMode.loop().stateChanged());
    }

    Trigger changed() {
        return changed;
    }

    InspectedEntities inspected() {
        return structure.inspected();
    }

    /** One for each part that all the entities have. It is the same list for as long as only values change. */
    List<SectionModel> sections() {
        return sections;
    }

    /** What the values are compared with, to mark them. */
    Baseline baseline() {
        return baseline;
    }

    /** The scene's own fields show, because no entity is selected or none that is selected exists. */
    boolean showsScene() {
        return inspected().first().isRoot();
    }

    /** What to do next, for when the scene's own fields show. */
    String hint() {
        return structure.selectionIsAbsent() && playMode.current().isPresent()
                ? "The selected entity doesn't exist in this frame."
                : "Select an entity in the viewport or the hierarchy to edit it.";
    }

    /** Counts the entities if there are several, and is empty otherwise. */
    String countText() {
        int count = inspected().entities().size();
        return count > 1 ? Texts.count(count, "entity", "entities") : "";
    }

    InspectedField nameField() {
        String part = Components.INFO.key();
        return new InspectedField(
                inspected(),
                part,
                inspected().schema().slots(inspected().first(), part).get(0));
    }

    /** A part stays folded when the selection changes. */
    boolean isFolded(String part) {
        return foldedParts.contains(part);
    }

    void toggleFold(String part) {
        if (!foldedParts.remove(part)) {
            foldedParts.add(part);
        }
    }

    void toggleFold(ObjectTreeModel tree, ObjectRow.Key row) {
        tree.toggleFold(row);
        changed.emit();
    }

    /** The project's static fields, which show with the scene's own fields during a play. */
    Optional<ObjectTreeModel> statics() {
        return playMode.current()
                .filter(play -> showsScene())
                .map(play -> ObjectTreeModel.ofStatics(inspected(), unfoldedObjects));
    }

    private void refresh() {
        Structure current = currentStructure();
        if (!current.equals(structure)) {
            structure = current;
            sections = newSections();
            outliersOutdated = true;
        }
        if (outliersOutdated) {
            outliersOutdated = false;
            sections.forEach(SectionModel::findOutliers);
        }
        baseline = new Baseline(prefabOriginals(), previousFrame(), previousObjects());
        changed.emit();
    }

    private Structure currentStructure() {
        ActiveWorld world = playMode.activeWorld();
        List<EntityNode> selected = selection.entities();
        InspectedEntities inspected = new InspectedEntities(
                edits,
                world.editable(),
                world.schema(),
                selected.isEmpty() ? List.of(world.editable().world().root()) : selected);
        List<String> parts = inspected.parts();
        return new Structure(
                inspected,
                parts,
                selected.isEmpty() && !selection.ids().isEmpty(),
                project.scripts().isCompiling()
                        && parts.stream()
                                .anyMatch(part -> inspected.isScript(part)
                                        && inspected.script(part).isEmpty()));
    }

    private List<SectionModel> newSections() {
        return structure.parts().stream()
                .map(part ->
                        new SectionModel(inspected(), part, playMode.current().isPresent(), project, unfoldedObjects))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private Map<EntityNode, EntityData> prefabOriginals() {
        Map<EntityNode, EntityData> originals = new HashMap<>();
        PrefabEdits prefabs = playMode.activeWorld().prefabEdits();
        inspected().sample().forEach(entity -> prefabs.original(entity).ifPresent(data -> originals.put(entity, data)));
        return originals;
    }

    private Optional<EntityData> previousFrame() {
        Optional<FrameView> inside = playMode.activeWorld().insideFrame();
        if (inside.isPresent()) {
            return selection.single().flatMap(entity -> inside.get().entityBefore(entity.id()));
        }
        return playMode.current()
                .filter(play -> selection.single().isPresent()
                        && playMode.loop().state().mode() == LoopState.Mode.PAUSED)
                .flatMap(play -> play.history().lookBack(selection.entities(), 1, 0).stream()
                        .findFirst())
                .map(states -> states.get(0));
    }

    private Optional<HeapView> previousObjects() {
        boolean showsObjects = showsScene()
                || (selection.single().isPresent() && structure.parts().stream().anyMatch(inspected()::isScript));
        Optional<FrameView> inside = playMode.activeWorld().insideFrame();
        if (inside.isPresent()) {
            return inside.filter(view -> showsObjects).map(FrameView::objectsBefore);
        }
        return playMode.current()
                .filter(play -> showsObjects && playMode.loop().state().mode() == LoopState.Mode.PAUSED)
                .filter(play -> play.history().playhead() > play.history().first())
                .map(play -> {
                    Heap before = play.editable().world().heap().copy();
                    before.apply(play.history().objectChangesAtPlayhead(), false);
                    return before;
                });
    }
}
