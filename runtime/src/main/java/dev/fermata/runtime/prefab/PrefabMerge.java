package dev.fermata.runtime.prefab;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Transform;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.EntityEdits;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.transform.Matrix;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries the change from a prefab's base to its new state into every instance, wherever that isn't overridden. */
final class PrefabMerge {
    private final EditableWorld stage;
    private final World world;
    private final BiConsumer<Address, @Nullable Value> out;
    private final Consumer<Message> notes;

    PrefabMerge(EditableWorld stage, BiConsumer<Address, @Nullable Value> out, Consumer<Message> notes) {
        this.stage = stage;
        this.out = out;
        this.notes = notes;
        world = stage.world();
    }

    /** Without a base nothing is known to have changed, and the prefab just becomes the base. */
    void merge(Optional<Prefab> base, Prefab next) {
        if (base.isPresent() && base.get().members().equals(next.members())) {
            return;
        }
        base.ifPresent(old -> Instance.allOf(world, next.file()).forEach(instance -> merge(instance, old, next)));
        out.accept(
                new Address.OfField(World.ROOT, Components.BASES, "byFile"),
                world.global(Components.BASES).byFile().with(next.file(), next.toValue()));
    }

    private void merge(Instance instance, Prefab old, Prefab next) {
        // An instance keeps its top entity even if the prefab's has been given another id.
        instance.entities().put(next.top().id(), instance.id());
        next.members().stream()
                .filter(member -> old.member(member.id()).isEmpty())
                .forEach(member -> instance.entities()
                        .computeIfAbsent(member.id(), id -> IdGenerator.derived(world, instance.id() + "/" + id)));
        Map<EntityNode, Matrix> removed = removedMembers(instance, old, next);
        boolean reordered = !idsInBoth(old, next).equals(idsInBoth(next, old));
        for (EntityData member : next.members()) {
            EntityData wanted = instance.expected(next, member);
            Optional<EntityData> was = member == next.top() ? Optional.of(old.top()) : old.member(member.id());
            EntityNode node = instance.entities().containsKey(member.id()) ? world.find(wanted.id()) : null;
            if (node != null && was.isPresent()) {
                update(node, instance, instance.expected(old, was.get()), wanted);
                if (reordered && member != next.top()) {
                    out.accept(
                            new Address.OfField(node.id(), Components.TREE_POSITION, "order"),
                            Value.of(wanted.treePosition().order()));
                }
            } else if (node == null && was.isEmpty()) {
                add(wanted);
            }
        }
        for (EntityNode member : removed.keySet()) {
            List.copyOf(member.children()).stream()
                    .filter(child -> !removed.containsKey(child))
                    .forEach(child -> keep(child, removed, next.file()));
        }
        removed.keySet().forEach(member -> out.accept(new Address.OfEntity(member.id()), null));
    }

    /** The instance's entities that the prefab no longer has, each with its place in the world before the merge. */
    private Map<EntityNode, Matrix> removedMembers(Instance instance, Prefab old, Prefab next) {
        Map<EntityNode, Matrix> removed = new LinkedHashMap<>();
        for (EntityData member : old.members()) {
            String id = instance.entities().get(member.id());
            if (id != null && member != old.top() && next.member(member.id()).isEmpty()) {
                EntityNode node = requireNonNull(world.find(id));
                removed.put(node, stage.transforms().toWorld(node));
            }
        }
        return removed;
    }

    /** Moves a removed member's child to its nearest ancestor that stays, and leaves it where it is in the world. */
    private void keep(EntityNode child, Map<EntityNode, Matrix> removed, String file) {
        EntityNode former = requireNonNull(child.parent());
        EntityNode parent = former;
        while (removed.containsKey(parent)) {
            parent = requireNonNull(parent.parent());
        }
        Matrix toParent = stage.transforms().toWorld(parent).inverse().orElse(Matrix.IDENTITY);
        Transform kept =
                EntityEdits.transformed(toParent.times(requireNonNull(removed.get(former))), child.transform());
        double order = parent.nextChildOrder();
        out.accept(new Address.OfField(child.id(), Components.TREE_POSITION, "parent"), Value.of(parent.id()));
        out.accept(new Address.OfField(child.id(), Components.TREE_POSITION, "order"), Value.of(order));
        out.accept(new Address.OfPart(child.id(), Components.TRANSFORM), Components.TRANSFORM.toValue(kept));
        notes.accept(Message.warning(file + " no longer has " + former.label() + ", so its child " + child.label()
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
            out.accept(
                    new Address.OfEntity(wanted.id()),
                    wanted.with(Components.TREE_POSITION, place).toValue());
        }
    }

    private void update(EntityNode node, Instance instance, EntityData was, EntityData wanted) {
        for (Change change : Change.between(was, wanted)) {
            Address address = change.address();
            if (instance.inherits(address)
                    && Objects.equals(address.read(node), change.before())
                    && fits(node, change)) {
                out.accept(address, change.after());
            }
        }
    }

    /** The instance may have removed the part, or rearranged its members so that a new parent won't do. */
    private boolean fits(EntityNode node, Change change) {
        if (!(change.address() instanceof Address.OfField field)) {
            return true;
        }
        if (field.owner().part().equals(Components.TREE_POSITION.key())) {
            EntityNode parent = world.find(TextType.of(requireNonNull(change.after())));
            return parent != null && !parent.selfOrAncestor(above -> above == node);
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
