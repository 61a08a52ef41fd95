package dev.fermata.runtime.prefab;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.EntityEdits;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.Rounding;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Makes, places, reverts and applies prefabs, as parts of a gesture. */
public final class PrefabEdits {
    private final EditableWorld editable;
    private final World world;
    private final EntityEdits entities;
    private final PrefabLibrary library;
    private final Supplier<Function<EntityNode, EntityData>> asEditedByHand;

    /** {@code asEditedByHand} gives entities without the game's changes, so that those never get into a prefab. */
    public PrefabEdits(
            EditableWorld editable,
            EntityEdits entities,
            PrefabLibrary library,
            Supplier<Function<EntityNode, EntityData>> asEditedByHand) {
        this.editable = editable;
        this.entities = entities;
        this.library = library;
        this.asEditedByHand = asEditedByHand;
        world = editable.world();
    }

    /**
     * Writes a new prefab, and makes the entities its first instance. Several entities get a new common parent first.
     *
     * @return the id of the instance's top entity
     */
    public String make(Gesture gesture, Collection<EntityNode> selection, String file, String name) {
        List<EntityNode> roots = editable.topmost(selection);
        EntityNode root = roots.size() == 1 ? roots.get(0) : group(gesture, roots, name);
        root.subtree().forEach(node -> link(gesture, node, new PrefabLink(file, node.id(), root.id())));
        merge(gesture).merge(Optional.empty(), library.save(extract(root, file, name, Vec2.ZERO)));
        return root.id();
    }

    /** Adds an instance at a world position, and returns the id of its root. */
    public String place(Gesture gesture, String file, Vec2 position, EntityNode parent) {
        Prefab prefab = library.read(file);
        merge(gesture).merge(library.base(world, file), prefab);
        return entities.insert(gesture, prefab.instanceAt(position), parent).get(0);
    }

    /** Stores a base for instances that were pasted from another scene, if this project has their prefab. */
    public void addMissingBases(Gesture gesture, List<EntityData> pasted) {
        pasted.stream()
                .map(entity -> entity.getOrInitial(Components.PREFAB).file())
                .distinct()
                .filter(file ->
                        library.exists(file) && library.base(world, file).isEmpty())
                .forEach(file -> merge(gesture).merge(Optional.empty(), library.read(file)));
    }

    /** What the entity would be without its overrides; empty if it isn't part of an instance. */
    public Optional<EntityData> original(EntityNode node) {
        PrefabLink link = node.get(Components.PREFAB);
        if (link == null) {
            return Optional.empty();
        }
        return library.base(world, link.file())
                .flatMap(base -> base.member(link.member()).map(member -> {
                    PrefabInstance instance = PrefabInstance.of(world, link);
                    EntityData original = instance.expected(base, member);
                    for (Change change : Change.between(original, node.data())) {
                        original = instance.inherits(change.address())
                                ? original
                                : change.address().applyTo(original, change.after());
                    }
                    return original;
                }));
    }

    /** Drops every override of the entity's instance and brings back its deleted members. Added children stay. */
    public void revert(Gesture gesture, EntityNode node) {
        PrefabLink link = node.getOrInitial(Components.PREFAB);
        Prefab base = base(link);
        PrefabInstance instance = PrefabInstance.of(world, link);
        base.members().forEach(member -> instance.entities().computeIfAbsent(member.id(), unused -> entities.newId()));
        Function<EntityNode, EntityData> edited = asEditedByHand.get();
        for (EntityData member : base.members()) {
            EntityData wanted = instance.expected(base, member);
            EntityNode present = world.find(wanted.id());
            if (present == null) {
                merge(gesture).add(wanted);
            } else {
                Change.between(edited.apply(present), wanted).stream()
                        .filter(change -> instance.inherits(change.address()))
                        .forEach(change -> gesture.write(change.address(), change.after()));
            }
        }
    }

    /** Writes the entity's instance to the prefab's file, and updates the other instances. Undo restores the file. */
    public void apply(Gesture gesture, EntityNode node) {
        PrefabLink link = node.getOrInitial(Components.PREFAB);
        EntityNode root = world.find(link.instance());
        if (root == null) {
            throw new BadInput(
                    "the top entity of " + node.label() + "'s instance is gone, so the instance can't be applied");
        }
        Prefab base = base(link);
        for (EntityNode member : root.subtree()) {
            if (!member.getOrInitial(Components.PREFAB).instance().equals(root.id())) {
                String id = base.member(member.id()).isPresent() ? entities.newId() : member.id();
                link(gesture, member, new PrefabLink(link.file(), id, root.id()));
            }
        }
        Prefab next = extract(
                root,
                link.file(),
                base.root().info().name(),
                base.root().transform().position());
        library.replace(gesture, base, next);
        merge(gesture).merge(Optional.of(base), library.read(link.file()));
    }

    /**
     * Repeats in this world each "Apply to prefab" that was done in a play, so that it can still be undone afterwards.
     */
    public void repeatApplies(Gesture gesture, World played) {
        for (String file : world.global(Components.BASES).byFile().names()) {
            Prefab base = library.base(world, file).orElseThrow();
            Optional<Prefab> next = library.base(played, file).filter(each -> !each.equals(base));
            // A file that has changed once more since then isn't overwritten.
            if (next.isPresent() && next.get().equals(library.read(file))) {
                library.replace(gesture, base, next.get());
                merge(gesture).merge(Optional.of(base), next.get());
            }
        }
    }

    /** Turns the entity's instance into plain entities. */
    public void unlink(Gesture gesture, EntityNode node) {
        PrefabInstance.of(world, node.getOrInitial(Components.PREFAB)).entities().values().stream()
                .sorted()
                .forEach(id -> gesture.write(new Address.OfPart(id, Components.PREFAB), null));
    }

    private Prefab base(PrefabLink link) {
        return library.base(world, link.file()).orElseGet(() -> library.read(link.file()));
    }

    /** Makes a prefab of which the linked tree of entities is an instance without overrides. */
    private Prefab extract(EntityNode root, String file, String name, Vec2 position) {
        Map<String, String> members = root.subtree().stream()
                .collect(Collectors.toMap(
                        EntityNode::id,
                        node -> node.getOrInitial(Components.PREFAB).member()));
        Function<EntityNode, EntityData> edited = asEditedByHand.get();
        List<EntityData> tree = new ArrayList<>();
        for (EntityNode node : root.subtree()) {
            EntityData data = library.asMember(edited.apply(node)).with(Components.TREE_POSITION, node.treePosition());
            if (node == root) {
                data = data.with(Components.TREE_POSITION, Components.TREE_POSITION.initial())
                        .with(Components.INFO, data.info().withName(name))
                        .with(Components.TRANSFORM, data.transform().withPosition(position.x(), position.y()));
            }
            tree.add(data.remap(id -> members.getOrDefault(id, id)));
        }
        return new Prefab(file, tree);
    }

    private EntityNode group(Gesture gesture, List<EntityNode> roots, String name) {
        Vec2 center = roots.stream()
                .map(root -> editable.transforms().toWorld(root).origin())
                .reduce(Vec2.ZERO, Vec2::plus)
                .times(1.0 / roots.size());
        EntityData parent = EntityData.named("group", name)
                .with(
                        Components.TRANSFORM,
                        Transform.at(
                                Rounding.denoise(0, Math.rint(center.x())),
                                Rounding.denoise(0, Math.rint(center.y()))));
        EntityNode group = editable.find(entities.insert(
                        gesture, List.of(parent), requireNonNull(roots.get(0).parent())))
                .get(0);
        entities.reparent(gesture, roots, group, null);
        return group;
    }

    private static void link(Gesture gesture, EntityNode node, PrefabLink link) {
        gesture.write(new Address.OfPart(node.id(), Components.PREFAB), Components.PREFAB.toValue(link));
    }

    private PrefabMerge merge(Gesture gesture) {
        return library.merger(editable, gesture::write);
    }
}
