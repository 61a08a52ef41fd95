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
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds, removes and rearranges entities, as parts of a gesture. */
public final class EntityEdits {
    private static final Pattern NUMBERED = Pattern.compile("(.*) \\d+", Pattern.DOTALL);

    private final EditableWorld stage;
    private final World world;
    private final Schema schema;
    private final IdGenerator ids;

    public EntityEdits(EditableWorld stage, Schema schema, IdGenerator ids) {
        this.stage = stage;
        this.schema = schema;
        this.ids = ids;
        world = stage.world();
    }

    /** The entities with their descendants, as a scene of their own in which the top ones stand where they are seen. */
    public Snapshot copy(Collection<EntityNode> entities) {
        List<EntityData> copies = new ArrayList<>();
        for (EntityNode top : stage.topmost(entities)) {
            for (EntityNode node : top.subtree()) {
                EntityData copy = schema.asAuthored(node.data());
                copies.add(
                        node != top
                                ? copy
                                : copy.with(Components.PLACE, top.place().under(World.ROOT, copies.size()))
                                        .with(Components.TRANSFORM, transformUnder(top, world.root())));
            }
        }
        return new Snapshot(Snapshot.EMPTY.root(), copies);
    }

    /**
     * Adds copies as the parent's last children, with new ids and with references among them kept among them.
     *
     * @param entities depth first, the top ones with their world transforms
     * @return the ids of the top copies
     */
    public List<String> insert(Gesture gesture, List<EntityData> entities, EntityNode parent) {
        Matrix toParent = stage.transforms().toWorld(parent).inverse().orElse(Matrix.IDENTITY);
        return addCopies(
                gesture,
                entities,
                top -> top.with(Components.PLACE, top.place().under(parent.id(), parent.nextChildOrder()))
                        .with(Components.TRANSFORM, mapped(toParent, top.transform())));
    }

    /** Puts a copy of each right after it, and gives the ids of the copies. */
    public List<String> duplicate(Gesture gesture, Collection<EntityNode> entities) {
        List<EntityNode> tops = stage.topmost(entities);
        Map<EntityNode, EntityNode> next = new HashMap<>();
        tops.stream()
                .map(top -> requireNonNull(top.parent()))
                .distinct()
                .map(EntityNode::children)
                .forEach(siblings -> {
                    for (int i = 1; i < siblings.size(); i++) {
                        next.put(siblings.get(i - 1), siblings.get(i));
                    }
                });
        Iterator<EntityNode> originals = tops.iterator();
        return addCopies(gesture, copy(tops).entities(), top -> {
            EntityNode original = originals.next();
            EntityNode after = next.get(original);
            double order = after == null
                    ? original.place().order() + 1
                    : (original.place().order() + after.place().order()) / 2;
            return top.with(
                            Components.PLACE,
                            original.place().under(original.place().parent(), order))
                    .with(Components.TRANSFORM, original.transform());
        });
    }

    public void delete(Gesture gesture, Collection<EntityNode> entities) {
        stage.topmost(entities).forEach(top -> gesture.write(new Address.OfEntity(top.id()), null));
    }

    /**
     * Moves entities in the hierarchy and leaves them where they are in the world.
     *
     * @param before the child of the parent that they go in front of; null for the end
     */
    public void reparent(
            Gesture gesture, Collection<EntityNode> entities, EntityNode parent, @Nullable EntityNode before) {
        List<EntityNode> tops = stage.topmost(entities);
        Set<EntityNode> moving = new HashSet<>(tops);
        List<EntityNode> siblings = parent.children();
        int gap = before == null ? siblings.size() : siblings.indexOf(before);
        List<EntityNode> following = siblings.stream()
                .skip(gap)
                .filter(each -> !moving.contains(each))
                .toList();
        double low = gap == 0
                ? siblings.stream()
                                .mapToDouble(each -> each.place().order())
                                .min()
                                .orElse(0)
                        - 1
                : siblings.get(gap - 1).place().order();
        double step = following.isEmpty() ? 1 : (following.get(0).place().order() - low) / (tops.size() + 1);
        // Halving a gap runs out of digits after some thirty moves into it; then the later siblings make room.
        boolean cramped = step < 1e-6;
        for (EntityNode node :
                cramped ? Stream.concat(tops.stream(), following.stream()).toList() : tops) {
            low += cramped ? 1 : step;
            Transform kept = transformUnder(node, parent);
            gesture.write(new Address.OfField(node.id(), Components.PLACE, "parent"), Value.of(parent.id()));
            gesture.write(new Address.OfField(node.id(), Components.PLACE, "order"), Value.of(low));
            gesture.write(node, kept);
        }
    }

    /** Makes the whole world as in the snapshot. */
    public void replaceAll(Gesture gesture, Snapshot wanted) {
        for (ComponentType<?> type : List.of(Components.SETTINGS, Components.BASES, Components.UNKNOWN)) {
            gesture.write(
                    new Address.OfPart(World.ROOT, type),
                    type.toValue(wanted.root().getOrInitial(type)));
        }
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

    /** The transform that shows the entity where it is now if it is given this parent. */
    private Transform transformUnder(EntityNode entity, EntityNode parent) {
        if (entity.parent() == parent) {
            return entity.transform();
        }
        Matrix toParent = stage.transforms().toWorld(parent).inverse().orElse(Matrix.IDENTITY);
        return mapped(toParent.times(stage.transforms().parentToWorld(entity)), entity.transform());
    }

    /** A transform seen through a map. Where huge scales overflow there is none, and the entity keeps its own. */
    public static Transform mapped(Matrix map, Transform transform) {
        Matrix whole = map.times(Matrix.of(transform));
        if (!Double.isFinite(whole.determinant() + StrictMath.hypot(whole.xx(), whole.xy()) + whole.x() + whole.y())) {
            return transform;
        }
        Transform exact = whole.toTransform(map.mirror(transform));
        return Transform.at(Rounding.like(transform.x(), exact.x()), Rounding.like(transform.y(), exact.y()))
                .withRotation(Rounding.like(transform.rotation(), exact.rotation()))
                .withScale(
                        Rounding.like(transform.scaleX(), exact.scaleX()),
                        Rounding.like(transform.scaleY(), exact.scaleY()));
    }

    private List<String> addCopies(Gesture gesture, List<EntityData> entities, UnaryOperator<EntityData> placeTop) {
        Map<String, String> fresh = new HashMap<>();
        entities.forEach(entity -> fresh.put(entity.id(), newId()));
        UnaryOperator<String> names = unusedNames();
        long born = world.global(Components.BIRTHS).count();
        List<String> tops = new ArrayList<>();
        for (EntityData original : entities) {
            PrefabLink link = original.get(Components.PREFAB);
            // A piece of an instance, copied without its top, is no instance.
            EntityData linked = link == null || fresh.containsKey(link.instance())
                    ? original
                    : original.with(Components.PREFAB, null);
            EntityData copy = schema.classes().withExplicitReferences(linked).remap(id -> fresh.getOrDefault(id, id));
            if (!fresh.containsKey(original.place().parent())) {
                copy = placeTop.apply(copy)
                        .with(
                                Components.INFO,
                                copy.info().withName(names.apply(copy.info().name())));
                tops.add(copy.id());
            }
            gesture.write(copy.with(
                    Components.PLACE,
                    new TreePosition(copy.place().parent(), copy.place().order(), born)));
        }
        return tops;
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
