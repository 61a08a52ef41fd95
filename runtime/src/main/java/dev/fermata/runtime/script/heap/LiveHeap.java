package dev.fermata.runtime.script.heap;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.script.track.Statics;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapHeader;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.HeapValue;
import dev.fermata.runtime.world.heap.HeapView;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.Reachability;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The live objects of one game and one class loader, kept in step with the world's heap. */
public final class LiveHeap {
    /** Garbage may grow to this, or to the size of what is live, before it is swept. */
    private static final long LEAST_GARBAGE_BYTES = 256 << 10;

    private final Heap heap;
    private final Layouts layouts;
    private final ValueCodec codec;
    private final Bindings bindings = new Bindings();
    private final Findings findings = new Findings();
    private final RetiredObjects retired = new RetiredObjects();
    private final NewObjects newObjects;
    private final Capture capture;
    private final Synchronizer synchronizer;

    /** Classes that were initialised on another thread, or amid a capture or a restore. */
    private final Queue<Statics> lateStatics = new ConcurrentLinkedQueue<>();

    private Transients inherited = Transients.NONE;
    private long oldestFrame = Long.MAX_VALUE;
    private boolean busy;

    /** The function gives the game's object for a handle. All of the heap's objects are made at the first {@link #sync}. */
    public LiveHeap(Heap heap, Layouts layouts, Function<HeapValue.Handle, @Nullable Object> handles, boolean inCopy) {
        this.heap = heap;
        this.layouts = layouts;
        codec = new ValueCodec(layouts, handles, inCopy);
        newObjects = new NewObjects(heap, layouts, bindings, codec, findings);
        capture = new Capture(heap, bindings, newObjects);
        synchronizer = new Synchronizer(heap, layouts, codec, bindings, retired, findings);
        heap.objects().forEach(object -> heap.markOutdated(object.id().number()));
    }

    public Findings findings() {
        return findings;
    }

    /** Names who makes the changes from now on, by a number of the heap's. */
    public void writeAs(int writer) {
        bindings.changes.writeAs(writer);
    }

    /** Fills the live objects that the heap has moved away from. Gives whether there were any. */
    public boolean sync(long frame) {
        bindings.changes.claim();
        if (!heap.hasOutdated()) {
            return false;
        }
        exclusively(() -> {
            retired.noteLayouts(layouts);
            inherited = inherited.applyTo(synchronizer.run(frame), layouts, codec, bindings);
        });
        return true;
    }

    /** Null if the heap has no such root. Call {@link #sync} first. */
    public @Nullable Object root(String name) {
        HeapObject object = heap.root(name);
        return object == null ? null : bindings.liveOf(object.id());
    }

    public Optional<ObjectId> idOf(Object live) {
        return Optional.ofNullable(bindings.of(live)).map(binding -> binding.id);
    }

    /** Adds new objects as roots, with all that they reach. The checksum leaves that out, as it does all defaults. */
    public void addRoots(Map<String, Object> roots, ToLongFunction<String> identities) {
        exclusively(() -> heap.uncounted(() -> {
            roots.forEach((name, live) -> {
                Binding known = bindings.of(live);
                if (known == null) {
                    newObjects.begin(live, name, identities.applyAsLong(name));
                } else {
                    // A constructor has put its own script where an initialiser's capture reached it.
                    heap.put(known.number, requireNonNull(heap.find(known.id)).copy(known.id, name));
                }
            });
            try {
                newObjects.finish(NewObjects.INITIAL);
            } catch (HeapLimit.Exceeded tooLarge) {
                discardFrame();
                throw new BadInput(overLimit("an initialiser's objects"));
            }
        }));
    }

    /** The class loader calls this when a class's initialiser has run. */
    public void initialized(Statics statics) {
        lateStatics.add(statics);
        if (!busy && bindings.changes.isEngineThread()) {
            addLateStatics();
        }
    }

    /** Copies all changes into the heap. If that takes it over the limit, they are undone, and this gives the error. */
    public Optional<String> capture(long frame, IntFunction<String> pathOf) {
        addLateStatics();
        try {
            exclusively(() -> capture.run(frame));
            if (heap.bytes() > heap.header().sweepBytes()) {
                sweep(frame);
            }
            if (heap.bytes() > heap.header().sweepBytes()) {
                throw new HeapLimit.Exceeded(heap.objects()
                        .max(Comparator.comparingLong(HeapObject::bytes))
                        .orElseThrow()
                        .id()
                        .number());
            }
            return Optional.empty();
        } catch (HeapLimit.Exceeded full) {
            String path = pathOf.apply(full.number);
            discardFrame();
            return Optional.of(overLimit("the scripts' objects") + ", so this frame's changes to them are undone"
                    + (path.isEmpty() ? "" : "; does " + path + " grow without end?"));
        }
    }

    /** Has the next capture compare an object that was edited by hand, and that may have sorted its new items. */
    public void mark(ObjectId id) {
        Binding binding = bindings.at(id.number());
        if (binding != null) {
            binding.raise();
            findings.withdraw(binding);
        }
    }

    /** Has the next {@link #sync} take back whatever has changed in live objects since the last capture. */
    public void discardChanges() {
        bindings.changes.drain(flag -> heap.markOutdated(((Binding) flag).number));
        bindings.polled().stream().filter(capture::differs).forEach(binding -> heap.markOutdated(binding.number));
    }

    /** Removes the objects that no root reaches. */
    private void sweep(long frame) {
        retired.forgetBefore(oldestFrame);
        retired.noteLayouts(layouts);
        Reachability reachable = new Reachability(heap);
        heap.writeAs(0);
        heap.objects()
                .map(object -> object.id().number())
                .filter(number -> !reachable.reaches(number))
                .toList()
                .forEach(number -> {
                    heap.put(number, null);
                    Binding binding = bindings.at(number);
                    if (binding != null) {
                        bindings.unbind(binding);
                        retired.add(binding, frame);
                    }
                });
        long next = heap.bytes() + Math.max(heap.bytes(), LEAST_GARBAGE_BYTES);
        // Near the limit, sweeps still come no more often than each tenth of it.
        long most = heap.bytes() > HeapLimit.MOST_BYTES
                ? HeapLimit.MOST_BYTES
                : Math.max(HeapLimit.MOST_BYTES, heap.bytes() + HeapLimit.MOST_BYTES / 10);
        heap.setHeader(new HeapHeader(heap.header().code(), Math.min(next, most)));
    }

    /** Says that the game can go back to this frame, and no further. */
    public void keepRetiredSince(long frame) {
        oldestFrame = frame;
    }

    /** The objects as they are at this moment of a frame. */
    public HeapView view() {
        return new LiveView(heap, layouts, bindings, codec);
    }

    /** The live object behind a slot's value, if it is one with state. */
    public @Nullable Object liveOf(@Nullable Object value) {
        return value instanceof ObjectId id ? bindings.liveOf(id) : null;
    }

    /** Gives the heap's form of a value that is meant for a holder's slot, and adds the new objects that it reaches. */
    public @Nullable Object store(@Nullable Object value, ObjectId holder, int index, long frame) {
        Object encoded = newObjects.encode(value, requireNonNull(bindings.at(holder.number())), index, frame);
        exclusively(() -> newObjects.finish(frame));
        return encoded;
    }

    /** The present values of all transient fields, also those of objects that a rewind may bring back. */
    public Transients transients() {
        Map<ObjectId, Object> holders = retired.kept();
        bindings.all().stream()
                .filter(binding -> !binding.layout.transients.isEmpty())
                .forEach(binding -> holders.put(binding.id, binding.live));
        return Transients.of(holders, new LiveView(heap, layouts, bindings, codec), layouts, inherited);
    }

    /** Takes up another game's transient fields. Call {@link #sync} first. */
    public void adopt(Transients transients) {
        exclusively(() -> inherited = transients.applyTo(bindings.all(), layouts, codec, bindings));
    }

    private void addLateStatics() {
        for (Statics statics = lateStatics.poll(); statics != null; statics = lateStatics.poll()) {
            if (bindings.of(statics) == null) {
                addRoots(Map.of(layouts.of(statics).type.name(), statics), Hashes::of);
            }
        }
    }

    private void discardFrame() {
        newObjects.abandon();
        heap.rollBack();
        bindings.all().forEach(binding -> heap.markOutdated(binding.number));
    }

    private static String overLimit(String what) {
        return what + " are over the limit of " + (HeapLimit.MOST_BYTES >> 20) + " MB";
    }

    /** A user's {@code hashCode} or comparator may run meanwhile, and initialise a class. */
    private void exclusively(Runnable work) {
        boolean outer = busy;
        busy = true;
        try {
            work.run();
        } finally {
            busy = outer;
        }
    }

    /** The classes of the objects that can't be rewound, for which a copy of the game has got null. */
    public Set<String> withheld() {
        return codec.withheld();
    }
}
