package dev.fermata.runtime.script.reload;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.Primitives;
import dev.fermata.runtime.world.heap.Roots;
import dev.fermata.runtime.world.heap.SlotNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Brings changed initial values into a running game. It is a three-way merge: where the old code and the new code start
 * with different values, and the game still has the old code's, the game gets the new code's.
 */
final class DefaultsMerge {
    /** One object of the game with its counterparts as the old and the new code make them. */
    private record Triple(HeapObject game, @Nullable HeapObject old, HeapObject fresh) {}

    private final Heap heap;
    private final Heap oldHeap;
    private final Heap freshHeap;
    private final Digests oldDigests;
    private final Digests freshDigests;

    /** Of the game as it was before the merge. */
    private final Digests gameDigests;

    /** The slots that the new code has added, or whose values couldn't be kept. */
    private final Map<ObjectId, List<ObjectType.Slot>> unset;

    /** The game's counterpart of each fresh object. Those of statics hold for all scripts. */
    private final Map<ObjectId, ObjectId> staticCounterparts = new HashMap<>();

    private Map<ObjectId, ObjectId> counterparts = staticCounterparts;

    DefaultsMerge(Heap heap, Heap oldHeap, Heap freshHeap, Map<ObjectId, List<ObjectType.Slot>> unset) {
        this.heap = heap;
        this.oldHeap = oldHeap;
        this.freshHeap = freshHeap;
        this.unset = unset;
        oldDigests = new Digests(oldHeap);
        freshDigests = new Digests(freshHeap);
        gameDigests = new Digests(heap.copy());
    }

    /** Call this first. */
    void mergeStatics() {
        List<Triple> roots = new ArrayList<>();
        for (HeapObject fresh : freshHeap
                .objects()
                .filter(object ->
                        object.root() != null && Roots.classOf(object.root()).isPresent())
                .toList()) {
            HeapObject game = heap.root(requireNonNull(fresh.root()));
            if (game != null) {
                roots.add(new Triple(game, oldHeap.root(fresh.root()), fresh));
            }
        }
        pair(roots).forEach(triple -> merge(triple, Set.of()));
    }

    /** The scene's own values stay, whatever they are. */
    void mergeScript(HeapObject script, @Nullable HeapObject old, HeapObject fresh, Set<String> authored) {
        counterparts = new HashMap<>();
        pair(List.of(new Triple(script, old, fresh)))
                .forEach(triple -> merge(triple, triple.game() == script ? authored : Set.of()));
    }

    /** Fills the new slots of an object that the game has made, from one that its constructor has just made. */
    void fillUnset(HeapObject object, HeapObject fresh) {
        counterparts = new HashMap<>(Map.of(fresh.id(), object.id()));
        merge(new Triple(object, null, fresh), Set.of());
    }

    /** Walks down from the roots while the game still holds the objects that its initialisers made. */
    private List<Triple> pair(List<Triple> roots) {
        List<Triple> triples = new ArrayList<>(roots);
        roots.forEach(root -> counterparts.put(root.fresh().id(), root.game().id()));
        for (int next = 0; next < triples.size(); next++) {
            Triple holder = triples.get(next);
            ObjectType type = holder.game().type();
            for (ObjectType.Slot slot : type.slots()) {
                if (!slot.isPrimitive()) {
                    pair(
                            holder,
                            type.indexOf(slot),
                            holder.old() == null ? null : holder.old().get(slot.name()),
                            triples);
                }
            }
            for (int i = type.firstItem();
                    holder.old() != null && linesUp(holder) && i < holder.game().referenceCount();
                    i++) {
                pair(
                        holder,
                        i,
                        holder.old()
                                .reference(i
                                        - type.firstItem()
                                        + holder.old().type().firstItem()),
                        triples);
            }
        }
        return triples;
    }

    private void pair(Triple holder, int index, @Nullable Object oldValue, List<Triple> triples) {
        if (holder.game().reference(index) instanceof ObjectId own
                && own.identity()
                        == ObjectId.initialIdentity(
                                holder.game().id(), holder.game().type(), index)
                && holder.fresh().reference(index) instanceof ObjectId freshId
                && counterpartOf(freshId) == null
                && oldValue instanceof ObjectId oldId) {
            Triple triple = new Triple(
                    requireNonNull(heap.find(own)), oldHeap.find(oldId), requireNonNull(freshHeap.find(freshId)));
            if (triple.game().type().equals(triple.fresh().type())) {
                counterparts.put(freshId, own);
                triples.add(triple);
            }
        }
    }

    private void merge(Triple triple, Set<String> authored) {
        ObjectType type = triple.game().type();
        List<ObjectType.Slot> missing =
                requireNonNullElse(unset.remove(triple.game().id()), List.of());
        for (ObjectType.Slot slot : type.slots()) {
            Object fresh = triple.fresh().get(slot);
            boolean follows = triple.old() != null
                    && triple.old().type().slot(slot.name()).isPresent()
                    && !authored.contains(slot.name())
                    && !slot.name().equals(SlotNames.IDENTITY_HASH)
                    && follows(triple.game().get(slot), triple.old().get(slot.name()), fresh);
            if (slot.isPrimitive() && (follows || missing.contains(slot))) {
                heap.setBits(
                        triple.game().id().number(),
                        type.indexOf(slot),
                        triple.fresh().bits(type.indexOf(slot)));
            } else if (follows || missing.contains(slot)) {
                heap.setReference(
                        triple.game().id().number(),
                        type.indexOf(slot),
                        bringIn(fresh, triple.game(), type.indexOf(slot)));
            }
        }
        if (triple.old() != null) {
            mergeItems(triple, triple.old());
        }
    }

    /** An object that has a counterpart is merged by itself, and stays where it is. */
    private boolean follows(@Nullable Object game, @Nullable Object old, @Nullable Object fresh) {
        return !(fresh instanceof ObjectId id && game != null && game.equals(counterpartOf(id)))
                && oldDigests.of(old) != freshDigests.of(fresh)
                && oldDigests.of(old) == gameDigests.of(game);
    }

    private void mergeItems(Triple triple, HeapObject old) {
        HeapObject game = triple.game();
        HeapObject fresh = triple.fresh();
        if (oldDigests.ofItems(old) == freshDigests.ofItems(fresh)
                || oldDigests.ofItems(old) != gameDigests.ofItems(game)) {
            return;
        }
        int number = game.id().number();
        if (game.type().contents() == ObjectType.Contents.PRIMITIVES) {
            heap.put(number, fresh.copy(game.id(), game.root()));
            return;
        }
        int first = game.type().firstItem();
        Map<Long, @Nullable Object> unchanged = new HashMap<>();
        IntStream.range(first, game.referenceCount())
                .forEach(i -> unchanged.put(gameDigests.of(game.reference(i)), game.reference(i)));
        @Nullable Object[] items = new Object[fresh.referenceCount() - first];
        for (int i = 0; i < items.length; i++) {
            Object item = fresh.reference(first + i);
            Object kept = item instanceof ObjectId id && counterpartOf(id) != null
                    ? null
                    : unchanged.remove(freshDigests.of(item));
            items[i] = kept != null ? kept : bringIn(item, game, first + i);
        }
        heap.splice(number, first, game.referenceCount() - first, items);
    }

    /** Copies what a fresh value reaches, as far as the game has no counterpart of it. */
    private @Nullable Object bringIn(@Nullable Object value, HeapObject holder, int index) {
        Deque<HeapObject> waiting = new ArrayDeque<>();
        addNewStatics(waiting);
        Object brought = reserve(value, ObjectId.initialIdentity(holder.id(), holder.type(), index), waiting);
        while (!waiting.isEmpty()) {
            HeapObject fresh = waiting.remove();
            ObjectId id = requireNonNull(counterpartOf(fresh.id()));
            @Nullable Object[] references = new Object[fresh.referenceCount()];
            Arrays.setAll(
                    references,
                    i -> reserve(fresh.reference(i), ObjectId.initialIdentity(id, fresh.type(), i), waiting));
            String root = Optional.ofNullable(fresh.root())
                    .filter(name -> Roots.classOf(name).isPresent())
                    .orElse(null);
            heap.put(
                    id.number(),
                    new HeapObject(id, fresh.type(), root, Primitives.copyOf(fresh.primitives()), references));
        }
        return brought;
    }

    /** A new default may be a constant of a class that only the new code's initialisers have used. */
    private void addNewStatics(Deque<HeapObject> waiting) {
        for (String root : new TreeSet<>(freshHeap.rootNames())) {
            HeapObject fresh = requireNonNull(freshHeap.root(root));
            if (Roots.classOf(root).isPresent() && counterpartOf(fresh.id()) == null && oldHeap.root(root) == null) {
                staticCounterparts.put(fresh.id(), heap.reserve(Hashes.of(root)));
                waiting.add(fresh);
                IntStream.range(0, fresh.referenceCount()).forEach(i -> {
                    reserve(
                            fresh.reference(i),
                            ObjectId.initialIdentity(requireNonNull(counterpartOf(fresh.id())), fresh.type(), i),
                            waiting);
                    if (fresh.reference(i) instanceof ObjectId constant) {
                        staticCounterparts.put(constant, requireNonNull(counterpartOf(constant)));
                    }
                });
            }
        }
    }

    private @Nullable Object reserve(@Nullable Object value, long identity, Deque<HeapObject> waiting) {
        heap.keepIdentity(value);
        if (!(value instanceof ObjectId id)) {
            return value;
        }
        if (counterpartOf(id) == null) {
            counterparts.put(id, heap.reserve(identity));
            waiting.add(requireNonNull(freshHeap.find(id)));
        }
        return counterpartOf(id);
    }

    private @Nullable ObjectId counterpartOf(ObjectId fresh) {
        return counterparts.getOrDefault(fresh, staticCounterparts.get(fresh));
    }

    private static boolean linesUp(Triple triple) {
        return Stream.of(triple.game(), triple.fresh(), requireNonNull(triple.old()))
                        .map(object -> object.referenceCount() - object.type().firstItem())
                        .distinct()
                        .count()
                == 1;
    }
}
