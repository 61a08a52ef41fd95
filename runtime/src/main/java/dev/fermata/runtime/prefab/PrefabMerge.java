package dev.fermata.runtime.prefab;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Transform;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.EntityEdits;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.IdGenerator;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Applies the difference between a prefab's base and its new state to every instance, except where it is overridden.
 */
final class PrefabMerge {
    private final EditableWorld editable;
    private final World world;
    private final BiConsumer<Address, @Nullable Value> writer;
    private final Consumer<Message> warnings;

    PrefabMerge(EditableWorld editable, BiConsumer<Address, @Nullable Value> writer, Consumer<Message> warnings) {
        this.editable = editable;
        this.writer = writer;
        this.warnings = warnings;
        world = editable.world();
    }

    /** Updates the instances and stores the new base. Without an old base, the instances stay as they are. */
    void merge(Optional<Prefab> base, Prefab next) {
        if (base.isPresent() && base.get().members().equals(next.members())) {
            return;
        }
        base.ifPresent(old -> {
            Collection<PrefabInstance> instances = PrefabInstance.allOf(world, next.file());
            requireRoom(instances.size(), old, next);
            instances.forEach(instance -> merge(instance, old, next));
        });
        storeBase(next.file(), next.toValue());
    }

    void storeBase(String file, Value members) {
        writer.accept(
                new Address.OfField(World.ROOT, Components.BASES, "byFile"),
                world.global(Components.BASES).byFile().with(file, members));
    }

    /** Many instances of a prefab that has grown could fill the memory, so this is checked before any is updated. */
    private void requireRoom(long instances, Prefab old, Prefab next) {
        long added = next.members().stream()
                .filter(member -> old.member(member.id()).isEmpty())
                .count();
        try {
            Limits.require(added == 0 ? 0 : world.size() + instances * added, Limits.ENTITIES, "entities");
            Limits.require(instances * next.nesting().size().values(), Limits.JSON_VALUES, "values");
        } catch (BadValue tooLarge) {
            throw new BadInput("with " + next.file() + " as it is now, " + tooLarge.reason() + " in the scene");
        }
    }

    private void merge(PrefabInstance before, Prefab old, Prefab next) {
        // An instance keeps its top entity even if the prefab has another one now. The former top is then a new member.
        PrefabInstance instance = new PrefabInstance(before.id(), new HashMap<>(before.entities()));
        instance.entities().remove(old.root().id());
        instance.entities().put(next.root().id(), instance.id());
        Function<EntityData, Optional<EntityData>> earlier = member -> member == next.root()
                ? Optional.of(old.root())
                : old.member(member.id()).filter(found -> found != old.root());
        next.members().stream()
                .filter(member -> earlier.apply(member).isEmpty())
                .forEach(member -> instance.entities()
                        .computeIfAbsent(member.id(), id -> IdGenerator.derived(world, instance.id() + "/" + id)));
        Map<EntityNode, Matrix> removed = removedMembers(before, old, next);
        boolean reordered = !idsInBoth(old, next).equals(idsInBoth(next, old));
        for (EntityData member : next.members()) {
            EntityData wanted = instance.expected(next, member);
            Optional<EntityData> previous = earlier.apply(member);
            EntityNode node = instance.entities().containsKey(member.id()) ? world.find(wanted.id()) : null;
            // Where the instance has deleted the parent, its id in the prefab may be that of another instance's entity.
            boolean hasParent =
                    instance.entities().containsKey(member.treePosition().parent());
            if (node != null && previous.isPresent()) {
                EntityData formerly = before.expected(old, previous.get());
                update(
                        node,
                        instance,
                        formerly,
                        hasParent ? wanted : wanted.with(Components.TREE_POSITION, formerly.treePosition()));
                if (reordered && member != next.root()) {
                    writer.accept(
                            new Address.OfField(node.id(), Components.TREE_POSITION, "order"),
                            Value.of(wanted.treePosition().order()));
                }
            } else if (node == null && previous.isEmpty() && hasParent) {
                add(wanted);
            }
        }
        for (EntityNode member : removed.keySet()) {
            List.copyOf(member.children()).stream()
                    .filter(child -> !removed.containsKey(child))
                    .forEach(child -> moveToSurvivingAncestor(child, removed, next.file()));
        }
        removed.keySet().forEach(member -> writer.accept(new Address.OfEntity(member.id()), null));
    }

    /** The instance's entities that the prefab no longer has, each with its place in the world before the merge. */
    private Map<EntityNode, Matrix> removedMembers(PrefabInstance instance, Prefab old, Prefab next) {
        Map<EntityNode, Matrix> removed = new LinkedHashMap<>();
        for (EntityData member : old.members()) {
            String id = instance.entities().get(member.id());
            boolean stays = next.member(member.id())
                    .filter(found -> found != next.root())
                    .isPresent();
            if (id != null && !id.equals(instance.id()) && member != old.root() && !stays) {
                EntityNode node = requireNonNull(world.find(id));
                removed.put(node, editable.transforms().toWorld(node));
            }
        }
        return removed;
    }

    /** Moves a removed member's child to its nearest remaining ancestor, without changing its world transform. */
    private void moveToSurvivingAncestor(EntityNode child, Map<EntityNode, Matrix> removed, String file) {
        EntityNode former = requireNonNull(child.parent());
        EntityNode parent = former;
        while (removed.containsKey(parent)) {
            parent = requireNonNull(parent.parent());
        }
        Matrix toParent = editable.transforms().toWorld(parent).inverse().orElse(Matrix.IDENTITY);
        Transform kept =
                EntityEdits.transformed(toParent.times(requireNonNull(removed.get(former))), child.transform());
        double order = parent.nextChildOrder();
        writer.accept(new Address.OfField(child.id(), Components.TREE_POSITION, "parent"), Value.of(parent.id()));
        writer.accept(new Address.OfField(child.id(), Components.TREE_POSITION, "order"), Value.of(order));
        writer.accept(new Address.OfPart(child.id(), Components.TRANSFORM), Components.TRANSFORM.toValue(kept));
        warnings.accept(Message.warning(file + " no longer has " + former.label() + ", so its child " + child.label()
                        + " is now under " + parent.label())
                .about(child.id()));
    }

    /** Adds a member as its parent's last child, unless the instance has deleted that parent. */
    void add(EntityData wanted) {
        EntityNode parent = world.find(wanted.treePosition().parent());
        if (parent != null) {
            TreePosition place = new TreePosition(
                    parent.id(),
                    parent.nextChildOrder(),
                    world.global(Components.ENTITY_COUNTER).count());
            writer.accept(
                    new Address.OfEntity(wanted.id()),
                    wanted.with(Components.TREE_POSITION, place).toValue());
        }
    }

    private void update(EntityNode node, PrefabInstance instance, EntityData previous, EntityData wanted) {
        EntityData present = world.presentData(node);
        for (Change change : Change.between(previous, wanted)) {
            Address address = change.address();
            if (instance.inherits(address)
                    && Objects.equals(address.read(present), change.before())
                    && canApply(node, change)) {
                writer.accept(address, change.after());
            }
        }
    }

    /** False if the instance has removed the part, or has rearranged its members so that the new parent is invalid. */
    private boolean canApply(EntityNode node, Change change) {
        if (!(change.address() instanceof Address.OfField field)) {
            return !(change.address() instanceof Address.OfCell) || node.has(Components.TILES);
        }
        if (field.owner().part().equals(Components.TREE_POSITION.key())) {
            EntityNode parent = world.find(TextType.of(requireNonNull(change.after())));
            return parent != null && !parent.selfOrAncestor(ancestor -> ancestor == node);
        }
        return field.owner().read(node) != null;
    }

    private static List<String> idsInBoth(Prefab prefab, Prefab other) {
        return prefab.members().stream()
                .map(EntityData::id)
                .filter(id -> other.member(id).isPresent())
                .toList();
    }
}
