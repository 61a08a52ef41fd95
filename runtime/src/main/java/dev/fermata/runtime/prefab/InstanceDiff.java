package dev.fermata.runtime.prefab;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.HandEdited;
import dev.fermata.runtime.prefab.PrefabOverride.Kind;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares one instance, as it is at one moment, with its prefab's base. What a game did to it is left out. */
final class InstanceDiff {
    /** Stands before the id of a member that the instance lacks, so that it is no entity's id. */
    private static final String MISSING = "\0";

    final PrefabLink link;
    final Prefab base;
    final PrefabInstance instance;
    final EntityNode top;

    private final World world;
    private final PrefabLibrary library;
    private final HandEdited edited;
    private final Set<String> inside;

    /** The instance's entities by member, with a stand-in for each missing one. */
    private final PrefabInstance padded;

    /** Throws {@link BadInput} if the instance's top entity is gone, or if nothing is known of its prefab. */
    InstanceDiff(World world, PrefabLibrary library, HandEdited edited, PrefabLink anyMember) {
        this.world = world;
        this.library = library;
        this.edited = edited;
        base = library.baseOrRead(world, anyMember.file());
        link = new PrefabLink(anyMember.file(), base.root().id(), anyMember.instance());
        instance = PrefabInstance.of(world, link);
        EntityNode found = world.find(link.instance());
        if (found == null || !isMember(found)) {
            throw new BadInput("the top entity of this instance of " + link.file() + " is gone");
        }
        top = found;
        inside = top.subtree().stream().map(EntityNode::id).collect(Collectors.toSet());
        padded = new PrefabInstance(instance.id(), new HashMap<>(instance.entities()));
        base.members().forEach(member -> padded.entities().putIfAbsent(member.id(), MISSING + member.id()));
    }

    /** In the order of the hierarchy; members that aren't under the top entity come last. */
    List<PrefabOverride> overrides() {
        List<PrefabOverride> found = new ArrayList<>();
        for (EntityNode node : top.subtree()) {
            if (isMember(node)) {
                addChanges(node, found);
                addOrder(node, found);
            } else if (isMember(requireNonNull(node.parent())) && isByHand(node)) {
                found.add(new PrefabOverride(
                        link, Kind.ADDED, node.id(), memberId(node.parent()), node.label(), "", List.of()));
            }
        }
        Set<PrefabLink> destroyed = edited.destroyedMembers();
        for (EntityData member : base.members()) {
            EntityNode node = nodeOf(member.id());
            if (node != null && !inside.contains(node.id())) {
                addChanges(node, found);
            } else if (node == null
                    && nodeOf(member.treePosition().parent()) != null
                    && !destroyed.contains(new PrefabLink(link.file(), member.id(), link.instance()))) {
                found.add(new PrefabOverride(
                        link, Kind.DELETED, member.id(), member.id(), member.label(), "", List.of()));
            }
        }
        return found;
    }

    boolean isMember(EntityNode node) {
        PrefabLink its = node.get(Components.PREFAB);
        return its != null
                && its.instance().equals(link.instance())
                && its.file().equals(link.file())
                && base.member(its.member()).isPresent();
    }

    static String memberId(EntityNode node) {
        return node.getOrInitial(Components.PREFAB).member();
    }

    @Nullable
    EntityNode nodeOf(String member) {
        String id = instance.entities().get(member);
        return id == null ? null : world.find(id);
    }

    /** An added entity and its descendants, as far as they aren't members. */
    List<EntityNode> addedTree(PrefabOverride added) {
        return requireNonNull(world.find(added.subject())).subtree(node -> !isMember(node) && isByHand(node));
    }

    /** The entity as a prefab would store it, but with the world's ids. */
    EntityData data(EntityNode node) {
        return library.asMember(edited.data(node));
    }

    /** The member's children in the prefab's order, as far as they are still its children. */
    List<EntityNode> inheritedChildren(EntityNode parent) {
        return parent.children().stream()
                .filter(child -> isMember(child)
                        && original(child).treePosition().parent().equals(memberId(parent)))
                .sorted(Comparator.comparingDouble(
                        child -> original(child).treePosition().order()))
                .toList();
    }

    /** The member's values that differ from the prefab's only in which missing entity they refer to. */
    List<Address> danglingReferences(EntityNode node) {
        return differences(node).filter(this::isDangling).map(Change::address).toList();
    }

    private EntityData original(EntityNode node) {
        return base.member(memberId(node)).orElseThrow();
    }

    private boolean isByHand(EntityNode node) {
        return !edited.isSpawned(node) || edited.isSpawned(top);
    }

    private Stream<Change> differences(EntityNode node) {
        EntityData present = data(node).with(Components.PREFAB, null);
        EntityData expected = padded.expected(base, original(node)).with(Components.PREFAB, null);
        return Change.between(expected, present).stream().filter(change -> padded.inherits(change.address()));
    }

    private boolean isDangling(Change change) {
        UnaryOperator<String> existing = id -> world.find(id) == null ? MISSING : id;
        return change.before() != null
                && change.after() != null
                && change.before().remap(existing).equals(change.after().remap(existing));
    }

    private void addChanges(EntityNode node, List<PrefabOverride> found) {
        List<Change> changes =
                differences(node).filter(change -> !isDangling(change)).toList();
        boolean moved = changes.stream().anyMatch(change -> isIn(change, Components.TREE_POSITION));
        boolean painted = changes.stream().anyMatch(change -> change.address() instanceof Address.OfCell);
        Address tilesets = new Address.OfField(node.id(), Components.TILES, "tilesets");
        Map<String, List<Change>> byPath = new LinkedHashMap<>();
        for (Change change : changes) {
            String path;
            if (moved && (isIn(change, Components.TREE_POSITION) || isIn(change, Components.TRANSFORM))) {
                path = "";
            } else if (painted
                    && (change.address() instanceof Address.OfCell
                            || change.address().equals(tilesets))) {
                // Cells refer to their tilesets by position, so the two go together.
                path = Components.TILES.key();
            } else {
                path = change.address().suffix().replaceFirst("^\\.", "");
            }
            byPath.computeIfAbsent(path, unused -> new ArrayList<>()).add(change);
        }
        Kind move = inside.contains(node.id()) ? Kind.REPARENTED : Kind.MOVED_OUT;
        byPath.forEach((path, group) -> found.add(new PrefabOverride(
                link, path.isEmpty() ? move : Kind.VALUE, node.id(), memberId(node), node.label(), path, group)));
    }

    private void addOrder(EntityNode node, List<PrefabOverride> found) {
        List<EntityNode> inherited = inheritedChildren(node);
        if (!inherited.equals(inherited.stream().sorted(EntityNode.BY_ORDER).toList())) {
            found.add(new PrefabOverride(link, Kind.ORDER, node.id(), memberId(node), node.label(), "", List.of()));
        }
    }

    private static boolean isIn(Change change, ComponentType<?> type) {
        return change.address() instanceof Address.OfField field
                && field.owner().part().equals(type.key());
    }

    /** Puts siblings in the list's order, in the places that they take up now. */
    static void arrange(Gesture gesture, List<EntityNode> siblings) {
        double[] places = siblings.stream()
                .mapToDouble(node -> node.treePosition().order())
                .sorted()
                .toArray();
        for (int i = 0; i < places.length; i++) {
            gesture.write(
                    new Address.OfField(siblings.get(i).id(), Components.TREE_POSITION, "order"), Value.of(places[i]));
        }
    }
}
