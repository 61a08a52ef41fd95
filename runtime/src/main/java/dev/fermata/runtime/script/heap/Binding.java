package dev.fermata.runtime.script.heap;

import dev.fermata.runtime.script.jdk.Derived;
import dev.fermata.runtime.script.jdk.MapEntry;
import dev.fermata.runtime.script.jdk.OrderedHashMap;
import dev.fermata.runtime.script.jdk.ResumableIterator;
import dev.fermata.runtime.script.track.ChangeFlag;
import dev.fermata.runtime.script.track.ChangeList;
import dev.fermata.runtime.world.heap.ObjectId;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Connects a live object to its state in the heap. */
final class Binding extends ChangeFlag {
    final Object live;
    final Layout layout;
    final ObjectId id;

    /** The id's, kept here so that a capture visits one object fewer. */
    final int number;

    /** The live values of the woven reference fields at the last capture or restore. */
    @Nullable
    Object[] seenFields = Adapter.NOTHING;

    /** The same of the adapter's state and items. */
    @Nullable
    Object[] seenState = Adapter.NOTHING;

    /** The slots that the object was made with, in the heap's form. It can't be brought to others. */
    @Nullable
    Object[] madeWith = Adapter.NOTHING;

    /** False once the object has left the heap. */
    boolean bound = true;

    Binding(ChangeList list, Object live, Layout layout, ObjectId id) {
        super(list);
        this.live = live;
        this.layout = layout;
        this.id = id;
        number = id.number();
    }

    /** Whether it may change without marking itself, and so must be compared in every frame. */
    boolean needsPolling() {
        if (live instanceof Derived derived) {
            return derived.isWritableView();
        }
        return layout.adapter.canChange()
                && (!layout.marksChanges || (live instanceof Map<?, ?> map && OrderedHashMap.isInAccessOrder(map)));
    }

    /** Has an iterator, an entry or a view let go of the JDK's object behind it, since a frame has ended. */
    static void settle(Object live) {
        if (live instanceof ResumableIterator iterator) {
            iterator.settle();
        } else if (live instanceof MapEntry entry) {
            entry.settle();
        } else if (live instanceof Derived derived && derived.isWritableView()) {
            derived.settle();
        }
    }
}
