package dev.fermata.runtime.history;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.NodeCache;
import dev.fermata.runtime.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Assigns each entity id a small number for use in packed frames. The number stays when the entity is destroyed and
 * restored.
 */
final class EntityNumbers {
    /** One id's number. */
    static final class Slot {
        final int number;
        final String id;
        final long hash;

        /** The latest frame that mentions this entity. */
        long lastFrame;

        /** The entity in the world that the numbers were made for. */
        private @Nullable EntityNode node;

        private boolean freed;

        Slot(int number, String id) {
            this.number = number;
            this.id = id;
            hash = Hashes.of(id);
        }
    }

    private final World world;
    private final NodeCache<Slot> byNode;
    private final Map<String, Slot> byId;
    private final List<@Nullable Slot> byNumber;
    private final Deque<Integer> free;
    private final boolean borrowed;
    private int sizeAfterSweep;

    EntityNumbers(World world) {
        this.world = world;
        byNode = world.newCache();
        byId = new HashMap<>();
        byNumber = new ArrayList<>();
        free = new ArrayDeque<>();
        borrowed = false;
    }

    /** Gives a copy of the owner's world the same numbers. Only the owner may sweep. */
    EntityNumbers(World copy, EntityNumbers owner) {
        world = copy;
        byNode = copy.newCache();
        byId = owner.byId;
        byNumber = owner.byNumber;
        free = owner.free;
        borrowed = true;
    }

    Slot of(EntityNode node) {
        Slot slot = byNode.get(node);
        if (slot == null || slot.freed) {
            slot = byId.computeIfAbsent(node.id(), this::assign);
            byNode.put(node, slot);
        }
        return slot;
    }

    String id(int number) {
        return requireNonNull(byNumber.get(number)).id;
    }

    /** Returns the ids indexed by number. An unused number has the root's id, and no frame refers to it. */
    List<String> ids() {
        return byNumber.stream()
                .map(slot -> slot == null ? World.ROOT : slot.id)
                .toList();
    }

    /** The living entity with this number. */
    EntityNode node(int number) {
        Slot slot = requireNonNull(byNumber.get(number));
        if (borrowed) {
            return requireNonNull(world.find(slot.id));
        }
        if (slot.node == null || !slot.node.alive()) {
            slot.node = requireNonNull(world.find(slot.id));
        }
        return slot.node;
    }

    /**
     * Frees the numbers of destroyed entities that no frame from this one on mentions. It runs only when the table has
     * doubled.
     */
    void sweep(long firstFrame) {
        if (byId.size() > 2 * sizeAfterSweep) {
            for (Slot slot : List.copyOf(byId.values())) {
                if (slot.lastFrame < firstFrame && world.find(slot.id) == null) {
                    slot.freed = true;
                    byId.remove(slot.id);
                    byNumber.set(slot.number, null);
                    free.push(slot.number);
                }
            }
            sizeAfterSweep = byId.size();
        }
    }

    private Slot assign(String id) {
        if (free.isEmpty()) {
            free.push(byNumber.size());
            byNumber.add(null);
        }
        Slot slot = new Slot(free.pop(), id);
        byNumber.set(slot.number, slot);
        return slot;
    }
}
