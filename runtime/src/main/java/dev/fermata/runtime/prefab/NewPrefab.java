package dev.fermata.runtime.prefab;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.HandEdited;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes the file of a new prefab or variant, whose top entity gets this name. Undo leaves the file. */
record NewPrefab(PrefabEdits source, String file, String name) {
    /** Writes a prefab of which the tree of entities is an instance without overrides, and links them to it. */
    void extract(Gesture gesture, EntityNode top, boolean asVariant) {
        List<EntityNode> nodes = top.subtree();
        Set<String> tops = nodes.stream()
                .filter(node -> asVariant || node != top)
                .map(EntityNode::id)
                .collect(Collectors.toSet());
        PrefabLibrary library = source.library();
        HandEdited edited = source.handEdited();
        NestedLinks links = source.links();
        List<EntityData> tree = new ArrayList<>();
        for (EntityNode node : nodes) {
            EntityData data = library.asMember(edited.data(node))
                    .with(Components.TREE_POSITION, node.treePosition())
                    .with(Components.PREFAB, links.within(node, tops::contains));
            tree.add(node == top ? asTop(data) : data);
        }
        PrefabEdits prefab = source.on(EditableWorld.of(new Snapshot(Snapshot.EMPTY.root(), tree)));
        prefab.editable().edits().perform("Make prefab", scratch -> source.copyBases(prefab, scratch));
        source.relink(gesture, nodes, node -> new PrefabLink(file, node.id(), top.id()));
        source.merge(gesture).storeBase(file, SceneWriter.entities(tree));
        library.create(file, prefab.world());
        library.update(source.editable(), gesture, Set.of(file));
        source.requireValidNesting();
    }

    /** Writes a variant without overrides. */
    void deriveFrom(String base) {
        PrefabEdits variant = source.on(EditableWorld.of(Snapshot.EMPTY));
        variant.editable().edits().perform("Make variant", gesture -> {
            String top = variant.place(gesture, base, Vec2.ZERO, variant.world().root());
            gesture.write(new Address.OfField(top, Components.INFO, "name"), Value.of(name));
        });
        source.library().create(file, variant.world());
    }

    private EntityData asTop(EntityData entity) {
        return entity.with(Components.TREE_POSITION, Components.TREE_POSITION.initial())
                .with(Components.INFO, entity.info().withName(name))
                .with(Components.TRANSFORM, entity.transform().withPosition(0, 0));
    }
}
