package dev.fermata.runtime.world.heap;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.world.heap.HeapChanges.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state of all that scripts can reach. Each change is noted in a journal and added to a checksum.
 *
 * <p>The checksum is a running sum of changes. Removing garbage adds nothing to it, and neither does what constructors
 * of scripts and static initialisers make, so it doesn't depend on when sweeps happen or on a new field's default.
 */
public final class Heap implements HeapView {
    /** The writer of a change that can't be traced to one script, as in an array. Its number is 0. */
    public static final String ANY_SCRIPT = "scripts";

    private final ObjectTable table = new ObjectTable();
    private final HeapJournal journal = new HeapJournal();

    /** The numbers whose live objects no longer agree with this heap. */
    private BitSet outdated = new BitSet();

    private ConstantVectors constants = new ConstantVectors();
    private HeapHeader header = HeapHeader.INITIAL;
    private long checksum;

    /** The checksum as far as the journal has it. */
    private long notedChecksum;

    /** The runs of changes that have ended and haven't been taken. */
    private final List<HeapChanges> runs = new ArrayList<>();

    private boolean counting = true;
    private boolean followed;
    private long revision;

    public @Nullable HeapObject at(int number) {
        return table.at(number);
    }

    @Override
    public @Nullable HeapObject find(ObjectId id) {
        HeapObject object = table.at(id.number());
        return object != null && object.id.identity() == id.identity() ? object : null;
    }

    @Override
    public @Nullable HeapObject root(String name) {
        return table.root(name);
    }

    @Override
    public Set<String> rootNames() {
        return table.rootNames();
    }

    /** The names of the classes whose static fields are in the heap, in no order. */
    public Set<String> classesWithStatics() {
        return table.classesWithStatics();
    }

    /** In the order of their numbers. */
    public Stream<HeapObject> objects() {
        return IntStream.range(0, table.end()).mapToObj(table::at).filter(Objects::nonNull);
    }

    public HeapHeader header() {
        return header;
    }

    public long checksum() {
        return checksum;
    }

    /** An estimate of the memory that the objects take, garbage included. */
    public long bytes() {
        return table.bytes();
    }

    /** It differs after any change. */
    public long revision() {
        return revision;
    }

    /** The number to give {@link #writeAs}. */
    public int writerNumber(String name) {
        return journal.numberOf(name);
    }

    /** Names who makes the changes from now on. */
    public void writeAs(int writer) {
        journal.writeAs(writer);
    }

    /** Has history give back this very object, and never an equal copy. */
    public void keepIdentity(@Nullable Object constant) {
        if (constant instanceof Vec2 vector) {
            constants.add(vector);
        }
    }

    /** Takes part in the other's {@link #keepIdentity}, so that it can apply this heap's changes. Both need the same thread. */
    public void shareConstantsOf(Heap other) {
        constants = other.constants;
    }

    /** An id for an object that {@link #add} will bring. */
    public ObjectId reserve(long identity) {
        return new ObjectId(table.reserve(), identity);
    }

    public void add(HeapObject object) {
        if (counting) {
            checksum += HeapHashes.ofObject(object);
        }
        put(object.id.number(), object);
    }

    /** Replaces or, with null, removes an object. The checksum stays as it is. */
    public void put(int number, @Nullable HeapObject object) {
        HeapObject old = table.at(number);
        journal.note(
                Kind.OBJECT,
                number,
                0,
                old,
                object,
                (old == null ? 0 : old.stateBytes()) + (object == null ? 0 : object.stateBytes()));
        table.put(number, object);
        revision++;
    }

    /** Adds a term to the checksum. */
    public void count(long term) {
        checksum += counting ? term : 0;
    }

    /** Runs changes that the checksum leaves out. */
    public void uncounted(Runnable changes) {
        boolean outer = counting;
        counting = false;
        try {
            changes.run();
        } finally {
            counting = outer;
        }
    }

    public void setHeader(HeapHeader next) {
        if (!next.equals(header)) {
            journal.note(Kind.HEADER, 0, 0, header, next, 0);
            header = next;
        }
    }

    public void setBits(int number, int index, long bits) {
        HeapObject object = table.writable(number);
        long old = object.bits(index);
        count(HeapHashes.ofBits(object, index, bits) - HeapHashes.ofBits(object, index, old));
        journal.note(Kind.BITS, number, index, old ^ bits);
        Primitives.set(object.primitives, index, bits);
        revision++;
    }

    public void setReference(int number, int index, @Nullable Object value) {
        HeapObject object = table.writable(number);
        Object old = object.references[index];
        revision++;
        if (old instanceof Vec2 from
                && value instanceof Vec2 to
                && !constants.mayContain(from)
                && !constants.mayContain(to)) {
            count(HeapHashes.ofVector(object, index, to) - HeapHashes.ofVector(object, index, from));
            journal.noteVector(number, index, from, to);
            object.references[index] = to;
            return;
        }
        count(HeapHashes.ofReference(object, index, value) - HeapHashes.ofReference(object, index, old));
        journal.note(Kind.REFERENCE, number, index, old, value, HeapObject.bytesOf(value));
        table.setReference(object, index, value);
    }

    /** Replaces some items with others. It takes the array over. */
    public void splice(int number, int at, int count, @Nullable Object[] inserted) {
        HeapObject object = table.writable(number);
        @Nullable Object[] removed = object.copyReferences(at, at + count);
        count(-HeapHashes.ofReferences(object, at));
        table.splice(object, at, removed, inserted);
        count(HeapHashes.ofReferences(object, at));
        journal.note(
                Kind.SPLICE,
                number,
                at,
                removed,
                inserted,
                HeapObject.bytesOf(inserted, inserted.length) + (long) Integer.BYTES * count + 32);
        revision++;
    }

    /** Says that the live object with this number must be filled again, as after a change that didn't come from it. */
    public void markOutdated(int number) {
        outdated.set(number);
    }

    public boolean hasOutdated() {
        return !outdated.isEmpty();
    }

    public BitSet takeOutdated() {
        BitSet taken = outdated;
        outdated = new BitSet();
        return taken;
    }

    /** Keeps the changes from now on until {@link #takeChanges} or {@link #discardChanges}. */
    public void follow() {
        discardChanges();
        followed = true;
    }

    /** Ends a run of changes, such as a frame's or an edit's. It is kept only if a history follows this heap. */
    public void endRun() {
        if (followed && !journal.isEmpty()) {
            runs.add(noteChecksum());
        }
        clearJournal();
    }

    /** The runs since they were last taken or discarded. */
    public List<HeapChanges> pendingChanges() {
        return journal.isEmpty()
                ? List.copyOf(runs)
                : Stream.concat(runs.stream(), Stream.of(noteChecksum())).toList();
    }

    public boolean hasChanges() {
        return !runs.isEmpty() || !journal.isEmpty();
    }

    public List<HeapChanges> takeChanges() {
        List<HeapChanges> taken = pendingChanges();
        discardChanges();
        return taken;
    }

    public void discardChanges() {
        runs.clear();
        clearJournal();
    }

    /** Takes over the memory of changes that nothing will read again. */
    public void recycle(HeapChanges unused) {
        journal.recycle(unused);
    }

    /** Takes back the changes of the run that is under way. */
    public void rollBack() {
        HeapChanges changes = noteChecksum();
        clearJournal();
        apply(changes, false);
    }

    /** Runs work, and then takes back what it has changed here. */
    public void leavingNoTrace(Runnable work) {
        endRun();
        try {
            work.run();
        } finally {
            rollBack();
        }
    }

    /** Makes recorded changes again, or takes them back. The journal doesn't hear of that. */
    public void apply(HeapChanges changes, boolean forward) {
        for (int i = 0; i < changes.words.length; i += 2) {
            int at = forward ? i : changes.words.length - 2 - i;
            apply(changes.words[at], changes.words[at + 1], changes.objects, forward);
        }
        revision += changes.words.length;
    }

    /** Applies several runs, the last first if it goes backward. */
    public void apply(List<HeapChanges> several, boolean forward) {
        for (int i = 0; i < several.size(); i++) {
            apply(several.get(forward ? i : several.size() - 1 - i), forward);
        }
    }

    /** Another heap in this one's state. */
    public Heap copy() {
        Heap copy = new Heap();
        copy.restore(snapshot());
        return copy;
    }

    public HeapSnapshot snapshot() {
        return header == HeapHeader.INITIAL && table.end() == 0
                ? HeapSnapshot.EMPTY
                : new HeapSnapshot(table.share(), header, checksum);
    }

    /** Makes this heap as in the snapshot. The journal doesn't hear of that. */
    public void restore(HeapSnapshot snapshot) {
        for (int number = Math.max(table.end(), snapshot.objects.length) - 1; number >= 0; number--) {
            HeapObject wanted = number < snapshot.objects.length ? snapshot.objects[number] : null;
            if (table.at(number) != wanted) {
                table.put(number, wanted);
                outdated.set(number);
            }
        }
        header = snapshot.header;
        checksum = snapshot.checksum;
        discardChanges();
        revision++;
    }

    private HeapChanges noteChecksum() {
        if (checksum != notedChecksum) {
            journal.note(Kind.CHECKSUM, 0, 0, checksum - notedChecksum);
            notedChecksum = checksum;
        }
        return journal.peek();
    }

    private void clearJournal() {
        journal.clear();
        notedChecksum = checksum;
    }

    private void apply(long head, long word, @Nullable Object[] values, boolean forward) {
        switch (HeapChanges.kindOf(head)) {
            case HEADER -> header = (HeapHeader) requireNonNull(values[HeapChanges.indexOfResult(word, forward)]);
            case CHECKSUM -> {
                checksum += forward ? word : -word;
                notedChecksum += forward ? word : -word;
            }
            default -> {
                table.apply(head, word, values, forward);
                outdated.set(HeapChanges.numberOf(head));
            }
        }
    }
}
