package dev.fermata.runtime.edit;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Transform;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.IdGenerator;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds, removes and rearranges entities, as parts of a gesture. */
public final class EntityEdits {
    private static final Pattern NUMBERED = Pattern.compile("(.*) \\d+", Pattern.DOTALL);

    private final EditableWorld editable;
    private final World world;
    private final Schema schema;
    private final IdGenerator ids;

    private final boolean isPrefab;
    private final Supplier<PrefabCopies> prefabs;

    public EntityEdits(EditableWorld editable, Schema schema, IdGenerator ids) {
        this(editable, schema, ids, false, () -> PrefabCopies.WITHOUT_FILES);
    }

    /** In a prefab's world, what is put at the top level goes under the prefab's top entity. */
    public EntityEdits(
            EditableWorld editable, Schema schema, IdGenerator ids, boolean isPrefab, Supplier<PrefabCopies> prefabs) {
        this.isPrefab = isPrefab;
        this.prefabs = prefabs;
        this.editable = editable;
        this.schema = schema;
        this.ids = ids;
        world = editable.world();
    }

    /** The edits of another world of the project, which are those of a scene. */
    public EntityEdits on(EditableWorld other) {
        return new EntityEdits(other, schema, ids);
    }

    /** Copies the entities and their descendants into a scene of their own. The roots keep their world transforms. */
    public Snapshot copy(Collection<EntityNode> entities) {
        List<EntityData> copies = new ArrayList<>();
        List<EntityNode> roots = editable.topmost(entities);
        Set<String> copied = roots.stream()
                .flatMap(root -> root.subtree().stream())
                .map(EntityNode::id)
                .collect(Collectors.toSet());
        PrefabCopies instances = prefabs.get();
        for (EntityNode root : roots) {
            for (EntityNode node : root.subtree()) {
                EntityData copy = schema.asAuthored(world.presentData(node))
                        .with(Components.PREFAB, instances.linkOf(node, copied::contains));
                copies.add(
                        node != root
                                ? copy
                                : copy.with(
                                                Components.TREE_POSITION,
                                                root.treePosition().under(World.ROOT, copies.size()))
                                        .with(Components.TRANSFORM, transformUnder(root, world.root())));
            }
        }
        return new Snapshot(Snapshot.EMPTY.root().with(Components.BASES, instances.basesOf(copies)), copies);
    }

    /** Like {@link #insert}, for a {@link #copy}. Its instances take up what their prefabs have become since. */
    public List<String> paste(Gesture gesture, Snapshot copied, EntityNode parent) {
        return insert(gesture, prefabs.get().updated(copied), parent);
    }

    /**
     * Adds copies as the parent's last children. They get new ids, and references between them are updated.
     *
     * @param entities depth first, the top ones with their world transforms
     * @return the ids of the top copies
     */
    public List<String> insert(Gesture gesture, List<EntityData> entities, EntityNode wanted) {
        EntityNode parent = wanted.isRoot() ? prefabTop().orElse(wanted) : wanted;
        Matrix toParent = editable.transforms().toWorld(parent).inverse().orElse(Matrix.IDENTITY);
        return addCopies(
                gesture,
                entities,
                root -> root.with(
                                Components.TREE_POSITION,
                                root.treePosition().under(parent.id(), parent.nextChildOrder()))
                        .with(Components.TRANSFORM, transformed(toParent, root.transform())));
    }

    /** Inserts a copy after each entity, and returns the ids of the copies. */
    public List<String> duplicate(Gesture gesture, Collection<EntityNode> entities) {
        List<EntityNode> roots = editable.topmost(entities);
        Map<EntityNode, EntityNode> next = new HashMap<>();
        roots.stream()
                .map(root -> requireNonNull(root.parent()))
                .distinct()
                .map(EntityNode::children)
                .forEach(siblings -> {
                    for (int i = 1; i < siblings.size(); i++) {
                        next.put(siblings.get(i - 1), siblings.get(i));
                    }
                });
        Iterator<EntityNode> originals = roots.iterator();
        return addCopies(gesture, copy(roots).entities(), root -> {
            EntityNode original = originals.next();
            EntityNode after = next.get(original);
            double order = after == null
                    ? original.treePosition().order() + 1
                    : (original.treePosition().order() + after.treePosition().order()) / 2;
            return root.with(
                            Components.TREE_POSITION,
                            original.treePosition()
                                    .under(original.treePosition().parent(), order))
                    .with(Components.TRANSFORM, original.transform());
        });
    }

    public void delete(Gesture gesture, Collection<EntityNode> entities) {
        editable.topmost(entities).forEach(root -> gesture.write(new Address.OfEntity(root.id()), null));
    }

    /**
     * Moves entities in the hierarchy without changing their world transforms.
     *
     * @param before the child of the parent that they go in front of; null for the end
     */
    public void reparent(
            Gesture gesture, Collection<EntityNode> entities, EntityNode parent, @Nullable EntityNode before) {
        Optional<EntityNode> top = prefabTop().filter(each -> parent.isRoot() && !entities.contains(each));
        if (top.isPresent()) {
            reparent(gesture, entities, top.get(), null);
            return;
        }
        List<EntityNode> roots = editable.topmost(entities);
        Set<EntityNode> moving = new HashSet<>(roots);
        List<EntityNode> siblings = parent.children();
        int gap = before == null ? siblings.size() : siblings.indexOf(before);
        List<EntityNode> following = siblings.stream()
                .skip(gap)
                .filter(each -> !moving.contains(each))
                .toList();
        double low = gap == 0
                ? siblings.stream()
                                .mapToDouble(each -> each.treePosition().order())
                                .min()
                                .orElse(0)
                        - 1
                : siblings.get(gap - 1).treePosition().order();
        double step = following.isEmpty() ? 1 : (following.get(0).treePosition().order() - low) / (roots.size() + 1);
        // A gap runs out of precision after about thirty moves into it. The later siblings are then renumbered.
        boolean renumber = step < 1e-6;
        for (EntityNode node :
                renumber ? Stream.concat(roots.stream(), following.stream()).toList() : roots) {
            low += renumber ? 1 : step;
            Transform kept = transformUnder(node, parent);
            gesture.write(new Address.OfField(node.id(), Components.TREE_POSITION, "parent"), Value.of(parent.id()));
            gesture.write(new Address.OfField(node.id(), Components.TREE_POSITION, "order"), Value.of(low));
            gesture.write(node, kept);
        }
    }

    /** Replaces the world's content with the snapshot's. */
    public void replaceAll(Gesture gesture, Snapshot wanted) {
        for (ComponentType<?> type : List.of(Components.SETTINGS, Components.BASES, Components.UNKNOWN)) {
            gesture.write(
                    new Address.OfPart(World.ROOT, type),
                    type.toValue(wanted.root().getOrInitial(type)));
        }
        gesture.write(world.root(), Components.CHANGED_FILES, wanted.root().getOrInitial(Components.CHANGED_FILES));
        wanted.entities().forEach(gesture::write);
        Set<String> kept = wanted.entities().stream().map(EntityData::id).collect(Collectors.toSet());
        delete(
                gesture,
                world.entities().stream()
                        .filter(node -> !kept.contains(node.id()))
                        .toList());
    }

    public String newId() {
        return ids.next(world);
    }

    /** The top entity, if the world is a prefab that has exactly one. */
    Optional<EntityNode> prefabTop() {
        return isPrefab && world.root().children().size() == 1
                ? Optional.of(world.root().children().get(0))
                : Optional.empty();
    }

    /** The local transform that keeps the entity's world transform under this parent. */
    private Transform transformUnder(EntityNode entity, EntityNode parent) {
        if (entity.parent() == parent) {
            return entity.transform();
        }
        Matrix toParent = editable.transforms().toWorld(parent).inverse().orElse(Matrix.IDENTITY);
        return transformed(toParent.times(editable.transforms().parentToWorld(entity)), entity.transform());
    }

    /** Applies a matrix to a transform. If the result overflows, the transform is returned unchanged. */
    public static Transform transformed(Matrix matrix, Transform transform) {
        Matrix whole = matrix.times(Matrix.of(transform));
        if (!Double.isFinite(whole.determinant() + StrictMath.hypot(whole.xx(), whole.xy()) + whole.x() + whole.y())) {
            return transform;
        }
        Transform exact = whole.toTransform(matrix.mirror(transform));
        return Transform.at(Rounding.denoise(transform.x(), exact.x()), Rounding.denoise(transform.y(), exact.y()))
                .withRotation(Rounding.denoise(transform.rotation(), exact.rotation()))
                .withScale(
                        Rounding.denoise(transform.scaleX(), exact.scaleX()),
                        Rounding.denoise(transform.scaleY(), exact.scaleY()));
    }

    private List<String> addCopies(Gesture gesture, List<EntityData> entities, UnaryOperator<EntityData> placeRoot) {
        Map<String, String> newIds = new HashMap<>();
        entities.forEach(entity -> newIds.put(entity.id(), newId()));
        UnaryOperator<String> names = unusedNames();
        long birth = world.global(Components.ENTITY_COUNTER).count();
        List<String> roots = new ArrayList<>();
        Set<String> files = new LinkedHashSet<>();
        for (EntityData original : entities) {
            PrefabLink link = original.get(Components.PREFAB);
            // A part of a prefab instance that is copied without the instance's root loses its prefab link.
            EntityData linked = link == null || newIds.containsKey(link.instance())
                    ? original
                    : original.with(Components.PREFAB, null);
            EntityData copy = schema.classes().withExplicitReferences(linked).remap(id -> newIds.getOrDefault(id, id));
            if (!newIds.containsKey(original.treePosition().parent())) {
                copy = placeRoot
                        .apply(copy)
                        .with(
                                Components.INFO,
                                copy.info().withName(names.apply(copy.info().name())));
                roots.add(copy.id());
            }
            gesture.write(copy.with(
                    Components.TREE_POSITION,
                    new TreePosition(
                            copy.treePosition().parent(), copy.treePosition().order(), birth)));
            if (copy.has(Components.PREFAB)) {
                files.add(copy.getOrInitial(Components.PREFAB).file());
            }
        }
        if (!files.isEmpty()) {
            prefabs.get().adopt(gesture, files);
        }
        return roots;
    }

    /** Numbers a name if it is taken, so that console paths stay unambiguous. */
    private UnaryOperator<String> unusedNames() {
        Set<String> taken = world.entities().stream()
                .map(node -> node.info().name())
                .collect(Collectors.toCollection(HashSet::new));
        Map<String, Integer> lastNumber = new HashMap<>();
        return wanted -> {
            Matcher numbered = NUMBERED.matcher(wanted);
            String stem = numbered.matches() ? numbered.group(1) : wanted;
            String name = wanted;
            while (!name.isEmpty() && !taken.add(name)) {
                name = stem + " " + (lastNumber.merge(stem, 1, Integer::sum) + 1);
            }
            return name;
        };
    }
}
