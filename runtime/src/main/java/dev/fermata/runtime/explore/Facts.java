package dev.fermata.runtime.explore;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Body;
import dev.fermata.api.Collider;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.game.Spawner;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.HeapValue;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.Roots;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The discrete values of a game in one frame, any of which may tell progress: which authored entities exist, where the
 * loose ones lie, and the flags, counts and collections of their scripts. Names and values are hashes.
 */
final class Facts {
    /** How a fact may tell progress. */
    enum Role {
        /** Each of its values is a stage of the game, as with a key or a switch. */
        STAGE,
        /** It belongs to one of many alike, such as a coin, so only the number of such facts matters. */
        TALLY,
        /** Where a loose body lies. It is a stage, but no gain. */
        POSITION,
        /** A value that the goal reads. It is a stage wherever it changes. */
        GOAL
    }

    record Change(long name, long before, long after, Role role) {}

    /** The facts of an entity, a script or a class's statics, as names and values in turn. */
    private static final class Group {
        final Role role;
        long[] words = new long[8];
        int size;

        Group(Role role) {
            this.role = role;
        }

        /** A value of 0 is the same as none. */
        void add(long name, long value) {
            if (value != 0 && size < 2 * MAX_PER_SCRIPT) {
                words = size == words.length ? Arrays.copyOf(words, 2 * size) : words;
                words[size++] = name;
                words[size++] = value;
            }
        }

        Map<Long, Long> toMap() {
            Map<Long, Long> map = new HashMap<>();
            for (int i = 0; i < size; i += 2) {
                map.put(words[i], words[i + 1]);
            }
            return map;
        }
    }

    /** What a group of facts is about. */
    private enum Part {
        ENTITY,
        BODY,
        OBJECTS,
        GOAL
    }

    /** Generated methods would go through method handles, which are slow without the optimising compiler. */
    private record Owner(String name, Part part) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Owner owner && part == owner.part && name.equals(owner.name);
        }

        @Override
        public int hashCode() {
            return 31 * name.hashCode() + part.ordinal();
        }
    }

    /** How far the objects of a script are followed, and how much of them is read. */
    private static final int MAX_DEPTH = 3;

    private static final int MAX_ITEMS = 32;
    private static final int MAX_PER_SCRIPT = 256;

    /** A loose body's position is rounded to this many pixels. */
    private static final double BODY_GRID = 32;

    private final Map<Owner, Group> groups = new LinkedHashMap<>();
    private final Level level;
    private final Heap heap;

    Facts(Simulator game, List<ValuePath> goalPaths) {
        level = game.level();
        heap = game.world().heap();
        long player = game.pose().born();
        for (EntityNode entity : game.world().entities()) {
            if (isAuthored(entity.id()) && entity.treePosition().born() != player && mayMatter(entity)) {
                addEntity(entity, game);
            }
        }
        for (String root : heap.rootNames()) {
            String entity = Roots.scriptOf(root).map(Roots.ScriptName::entity).orElse("");
            if (isAuthored(entity)
                    && !root.equals(Roots.ROUTINES)
                    && game.world().find(entity) != null) {
                addObject(
                        newGroup(root, Part.OBJECTS, roleOf(entity)),
                        Hashes.of(root),
                        requireNonNull(heap.root(root)),
                        0);
            }
        }
        for (ValuePath path : goalPaths) {
            String name = path.toString();
            game.scope()
                    .tryRead(path)
                    .ifPresent(value -> newGroup(name, Part.GOAL, Role.GOAL).add(Hashes.of(name), Hashes.of(value)));
        }
    }

    boolean isOfSceneOf(Facts other) {
        return level.key().equals(other.level.key());
    }

    /** What differs from an earlier frame of the same scene. Scripts that came or went with their entity don't count. */
    List<Change> changesSince(Facts earlier) {
        List<Change> changes = new ArrayList<>();
        Group none = new Group(Role.STAGE);
        earlier.groups.forEach((owner, before) -> {
            Group after = groups.get(owner);
            if (after != null || owner.part() == Part.ENTITY) {
                compare(before, after == null ? none : after, before.role, changes);
            }
        });
        groups.forEach((owner, after) -> {
            if (owner.part() == Part.ENTITY && !earlier.groups.containsKey(owner)) {
                compare(none, after, after.role, changes);
            }
        });
        changes.sort(Comparator.comparingLong(Change::name));
        return changes;
    }

    private static void compare(Group before, Group after, Role role, List<Change> changes) {
        if (Arrays.equals(before.words, 0, before.size, after.words, 0, after.size)) {
            return;
        }
        Map<Long, Long> old = before.toMap();
        after.toMap().forEach((name, value) -> {
            long was = Objects.requireNonNullElse(old.remove(name), 0L);
            if (was != value) {
                changes.add(new Change(name, was, value, role));
            }
        });
        old.forEach((name, was) -> changes.add(new Change(name, was, 0, role)));
    }

    private static boolean isAuthored(String id) {
        return !id.startsWith(Spawner.PREFIX);
    }

    private boolean mayMatter(EntityNode entity) {
        return level.withColliders().contains(entity.id())
                || entity.has(Components.SCRIPTS)
                || !entity.info().tags().isEmpty();
    }

    private Role roleOf(String entity) {
        return level.numerous().contains(entity) ? Role.TALLY : Role.STAGE;
    }

    private Group newGroup(String name, Part part, Role role) {
        Group group = new Group(role);
        groups.put(new Owner(name, part), group);
        return group;
    }

    private void addEntity(EntityNode entity, Simulator game) {
        long name = Hashes.of(entity.id());
        Collider collider = entity.get(PhysicsFeature.COLLIDER);
        newGroup(entity.id(), Part.ENTITY, roleOf(entity.id()))
                .add(name, (entity.info().visible() ? 1 : 2) + (collider == null ? 0 : collider.sensor() ? 4 : 8));
        Body body = entity.get(PhysicsFeature.BODY);
        if (body != null && body.type() == Body.Type.DYNAMIC && roleOf(entity.id()) == Role.STAGE) {
            newGroup(entity.id(), Part.BODY, Role.POSITION)
                    .add(name + 1, Square.of(game.positionOf(entity), BODY_GRID).hash());
        }
    }

    private void addObject(Group group, long path, HeapObject object, int depth) {
        ObjectType type = object.type();
        int primitive = 0;
        int reference = 0;
        for (ObjectType.Slot slot : type.slots()) {
            int index = slot.isPrimitive() ? primitive++ : reference++;
            if (slot.name().startsWith("$")) {
                continue;
            }
            long name = Hashes.of(path, slot.name().hashCode());
            if (!slot.isPrimitive()) {
                addReference(group, name, object.reference(index), depth);
            } else if (isDiscrete(slot.descriptor())) {
                group.add(name, object.bits(index));
            }
        }
        if (type.contents() == ObjectType.Contents.PRIMITIVES
                && isDiscrete(type.name().substring(1))) {
            for (int i = 0; i < Math.min(MAX_ITEMS, Array.getLength(object.primitives())); i++) {
                group.add(Hashes.of(path, i), object.bits(i));
            }
        }
        int items = object.referenceCount() - type.firstItem();
        group.add(Hashes.of(path, -1), items);
        for (int i = 0; i < Math.min(MAX_ITEMS, items); i++) {
            addReference(group, Hashes.of(path, i), object.reference(type.firstItem() + i), depth);
        }
    }

    private void addReference(Group group, long name, @Nullable Object value, int depth) {
        if (value instanceof HeapValue.Constant constant) {
            group.add(name, constant.hash());
        } else if (value instanceof String || value instanceof Boolean || value instanceof Integer) {
            group.add(name, Hashes.of(1, value.hashCode()));
        } else if (value != null) {
            group.add(name, 1);
            HeapObject object = value instanceof ObjectId id && depth < MAX_DEPTH ? heap.find(id) : null;
            if (object != null && object.root() == null) {
                addObject(group, name, object, depth + 1);
            }
        }
    }

    private static boolean isDiscrete(String descriptor) {
        return !descriptor.equals("D") && !descriptor.equals("F");
    }
}
