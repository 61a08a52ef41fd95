package dev.fermata.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.script.heap.LiveHeap;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapNode;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.HeapValues;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.Primitives;
import dev.fermata.runtime.world.heap.SlotNames;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes a hand edit into scripts' objects. It changes as few objects as it can, so that whatever shares them sees the
 * edit, and it remembers what a frame's edits have displaced, so that an undo puts the very same objects back.
 */
final class ObjectEditor {
    private final Heap heap;
    private final Map<Address.OfField, List<Object>> displaced = new HashMap<>();
    private long displacedFrame = -1;

    ObjectEditor(Heap heap) {
        this.heap = heap;
    }

    /** The live objects must be in step with the heap. The value has been checked against the location's type. */
    void write(ObjectLocation at, Value value, LiveHeap live, References references, long frame) {
        ValueType type = at.type().orElseThrow();
        HeapNode.Place place = requireNonNull(at.node().place());
        if (frame != displacedFrame) {
            displaced.clear();
            displacedFrame = frame;
        }
        List<Object> earlier = displaced.computeIfAbsent(at.address(), address -> new ArrayList<>());
        Value before = at.value();
        Object java = type.toJava(value, live.liveOf(at.node().value()), references);
        heap.uncounted(() -> {
            Object encoded =
                    place.isPrimitive() ? java : live.store(java, place.object().id(), place.index(), frame);
            Optional.ofNullable(at.node().value()).ifPresent(earlier::add);
            set(place, place.isPrimitive() ? encoded : reconcile(at.node().value(), encoded, earlier), earlier, frame);
        });
        // The objects that an edit makes are left out of the checksum, so that an undo restores it.
        long salt = Hashes.of(at.owner().heapRoot() + at.address().field());
        heap.count(Hashes.of(salt, Hashes.of(value)) - Hashes.of(salt, Hashes.of(before)));
    }

    /** Gives what the slot should hold: an earlier value that is equal, else the old container refilled, else the new. */
    private @Nullable Object reconcile(@Nullable Object old, @Nullable Object wanted, List<Object> earlier) {
        HeapObject from = old instanceof ObjectId id ? heap.find(id) : null;
        HeapObject to = wanted instanceof ObjectId id ? heap.find(id) : null;
        if (wanted == null || (to != null && to.root() != null)) {
            return wanted;
        }
        if (from != null && to != null && canRefill(from, to)) {
            refill(from, to, earlier);
            return old;
        }
        return earlier.stream()
                .filter(each -> isEqual(each, wanted))
                .findFirst()
                .orElse(wanted);
    }

    private void refill(HeapObject container, HeapObject wanted, List<Object> earlier) {
        int number = container.id().number();
        heap.markOutdated(number);
        if (container.type().contents() == ObjectType.Contents.PRIMITIVES) {
            heap.put(number, wanted.copy(container.id(), null));
            return;
        }
        int first = container.type().firstItem();
        @Nullable Object[] old = container.copyReferences(first, container.referenceCount());
        @Nullable Object[] items = wanted.copyReferences(wanted.type().firstItem(), wanted.referenceCount());
        boolean linesUp = old.length == items.length;
        for (int i = 0; i < old.length; i++) {
            if (linesUp && Objects.equals(old[i], items[i])) {
                items[i] = old[i];
            } else if (old[i] != null) {
                earlier.add(old[i]);
            }
        }
        for (int i = 0; i < items.length; i++) {
            if (items[i] instanceof ObjectId || items[i] instanceof Vec2) {
                items[i] = linesUp && isEqual(old[i], items[i])
                        ? old[i]
                        : reconcile(linesUp ? old[i] : null, items[i], earlier);
                // An object that is back in its place isn't used for a second one.
                earlier.remove(items[i]);
            }
        }
        heap.splice(number, first, old.length, items);
    }

    /** An immutable holder is copied, and the copy takes its place. */
    private void set(HeapNode.Place place, @Nullable Object value, List<Object> earlier, long frame) {
        HeapObject holder = place.object();
        HeapNode.Place outer = holder.type().isImmutable() ? place.holder().place() : null;
        ObjectId id = holder.id();
        if (outer != null) {
            earlier.add(id);
            id = heap.reserve(Hashes.of(
                    ObjectId.initialIdentity(outer.object().id(), outer.object().type(), outer.index()), frame));
            heap.put(id.number(), holder.copy(id, null));
        }
        if (place.isPrimitive()) {
            heap.setBits(id.number(), place.index(), Primitives.bitsOf(requireNonNull(value)));
        } else {
            heap.setReference(id.number(), place.index(), value);
        }
        heap.markOutdated(id.number());
        if (outer != null) {
            set(outer, reconcile(null, id, earlier), earlier, frame);
        }
    }

    private static boolean canRefill(HeapObject container, HeapObject wanted) {
        ObjectType type = container.type();
        boolean sameKind = type.contents() == wanted.type().contents()
                || (container.get(SlotNames.CALL) == null
                        && type.contents() == ObjectType.Contents.SET
                        && wanted.type().contents() == ObjectType.Contents.SEQUENCE);
        return !type.isImmutable()
                && container.get(SlotNames.CALL) == null
                && type.contents() != ObjectType.Contents.NONE
                && sameKind
                && (!type.name().startsWith("[")
                        || (container.referenceCount() == wanted.referenceCount()
                                && Array.getLength(container.primitives()) == Array.getLength(wanted.primitives())));
    }

    private boolean isEqual(@Nullable Object a, @Nullable Object b) {
        if (!(a instanceof ObjectId id) || !(b instanceof ObjectId)) {
            return Objects.equals(a, b);
        }
        HeapNode first = new HeapNode(heap, a, null);
        HeapNode second = new HeapNode(heap, b, null);
        ValueType any = new AnyType(false);
        return heap.find(id) != null
                && (first.size().isPresent() || first.className().equals(second.className()))
                && HeapValues.whole(first, any).equals(HeapValues.whole(second, any));
    }
}
