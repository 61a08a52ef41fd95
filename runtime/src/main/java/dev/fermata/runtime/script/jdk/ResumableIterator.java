package dev.fermata.runtime.script.jdk;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fermata.runtime.script.track.Watched;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Wraps an iterator of the JDK's, and counts how far it has come. One that outlasts its frame drops the JDK's iterator,
 * and gets another when it is next used, so a straight run and a rewound one take the same path.
 */
public class ResumableIterator implements Iterator<@Nullable Object> {
    /** The names of the values of {@link #state}. */
    public static final List<String> STATE =
            List.of("source", "position", "$last", "$descending", "$outdated", "$hadNext", "$origin");

    static final int NO_ELEMENT = -1;

    private static final List<Class<?>> WITHOUT_POSITIONS = List.of(
            ConcurrentMap.class,
            BlockingQueue.class,
            IdentityHashMap.class,
            WeakHashMap.class,
            Hashtable.class,
            EnumSet.class,
            EnumMap.class,
            ArrayDeque.class,
            PriorityQueue.class);

    Collection<?> source = List.of();

    /** The index of the next element. */
    int position;

    /** The index of the element that {@code remove} would take. */
    int last = NO_ELEMENT;

    private boolean descending;

    /** Whether the source has been changed in a way that makes the JDK's iterator fail. */
    private boolean outdated;

    private boolean hadNext;

    /** The collection of which the source is a copy. */
    private @Nullable Collection<?> origin;

    private @Nullable Iterator<?> inner;

    /** What {@link #inner} has given last. */
    private @Nullable Object lastElement;

    /** An iterator that is only there to fail once the source has changed. */
    private @Nullable Iterator<?> witness;

    public ResumableIterator() {}

    /** Woven code calls this with the result of {@code iterator}, {@code descendingIterator} or {@code listIterator}. */
    public static @Nullable Iterator<?> track(@Nullable Iterator<?> made, Object source, String method) {
        if (made == null
                || made instanceof Watched
                || made instanceof ResumableIterator
                || !(source instanceof Collection<?> collection)) {
            return made;
        }
        ResumableIterator wrapper =
                method.equals("listIterator") ? new ResumableListIterator() : new ResumableIterator();
        wrapper.position = wrapper instanceof ListIterator<?> ? ((ListIterator<?>) made).nextIndex() : 0;
        wrapper.descending = method.equals("descendingIterator");
        wrapper.source =
                source instanceof CopyOnWriteArrayList<?> ? collection.stream().toList() : collection;
        wrapper.inner = made;
        return wrapper;
    }

    @Override
    public boolean hasNext() {
        if (inner != null) {
            return inner.hasNext();
        }
        // The JDK's other iterators know their next element in advance, whatever has happened since.
        return !goesByIndex()
                ? hadNext
                : Derived.containerOf(source) instanceof LinkedList<?>
                        ? position < source.size()
                        : position != source.size();
    }

    @Override
    public @Nullable Object next() {
        if (inner == null && !hadNext && !goesByIndex()) {
            throw new NoSuchElementException();
        }
        Iterator<?> iterator = inner();
        lastElement = iterator.next();
        last = position++;
        // At its end, the iterator of a tree no longer looks for changes.
        witness = isTree(Derived.containerOf(source)) && !iterator.hasNext() ? source.iterator() : null;
        return lastElement;
    }

    @Override
    public void remove() {
        if (last == NO_ELEMENT) {
            throw new IllegalStateException();
        }
        if (origin != null) {
            removeFrom(origin);
        } else {
            writable().remove();
            position = last;
            witness = null;
        }
        last = NO_ELEMENT;
    }

    /** Call this when a frame ends. */
    public void settle() {
        if (inner != null && origin == null && allowsChanges()) {
            copyRemainingElements(inner);
        } else if (inner != null) {
            hadNext = inner.hasNext();
            witness = hadNext || witness == null ? inner : witness;
        }
        inner = null;
        lastElement = null;
        watchSource(isOutdated());
    }

    /** Call this when the source may have been filled again. */
    public void resume() {
        inner = null;
        watchSource(outdated);
    }

    public @Nullable Object[] state() {
        return new @Nullable Object[] {source, position, last, descending, outdated, hadNext, origin};
    }

    public void restore(@Nullable Object[] state) {
        source = requireNonNullElse((Collection<?>) state[0], List.of());
        position = (Integer) requireNonNull(state[1]);
        last = (Integer) requireNonNull(state[2]);
        descending = (Boolean) requireNonNull(state[3]);
        outdated = (Boolean) requireNonNull(state[4]);
        hadNext = (Boolean) requireNonNull(state[5]);
        origin = (Collection<?>) state[6];
        inner = null;
        witness = null;
    }

    final Iterator<?> inner() {
        if (inner == null) {
            if (isOutdated()) {
                throw new ConcurrentModificationException();
            }
            inner = goesByIndex() ? atPosition((List<?>) source) : skipToPosition();
        }
        return inner;
    }

    /** A container notices only that it is asked for an iterator, which may have been in an earlier frame. */
    final Iterator<?> writable() {
        Derived.markContainerOf(source);
        return inner();
    }

    private boolean goesByIndex() {
        return source instanceof List<?> && (origin != null || !descending);
    }

    private static boolean isTree(Object container) {
        return container instanceof TreeMap<?, ?> || container instanceof TreeSet<?>;
    }

    private void watchSource(boolean changed) {
        outdated = changed;
        witness = changed ? null : source.iterator();
    }

    private boolean isOutdated() {
        if (witness != null) {
            try {
                witness.next();
            } catch (ConcurrentModificationException changed) {
                outdated = true;
            } catch (NoSuchElementException unchanged) {
                // The iterator looks for changes before it looks for an element.
            }
            witness = null;
        }
        return outdated;
    }

    /** It steps over the last element again, so that {@code remove} and {@code set} find that. */
    private Iterator<?> atPosition(List<?> list) {
        ListIterator<?> iterator =
                list.listIterator(last == NO_ELEMENT ? position : last < position ? last : position + 1);
        if (last != NO_ELEMENT && last < position) {
            iterator.next();
        } else if (last != NO_ELEMENT) {
            iterator.previous();
        }
        return iterator;
    }

    private Iterator<?> skipToPosition() {
        Iterator<?> iterator = !descending
                ? source.iterator()
                : source instanceof Deque<?> deque
                        ? deque.descendingIterator()
                        : ((NavigableSet<?>) source).descendingIterator();
        for (int i = 0; i < position && iterator.hasNext(); i++) {
            iterator.next();
        }
        return iterator;
    }

    /** A position means nothing in a collection that may change under its iterators, or that a removal rearranges. */
    private boolean allowsChanges() {
        Object container = Derived.containerOf(source);
        return !(source instanceof List<?>)
                && (container.getClass().getPackageName().equals("java.util.concurrent")
                        || WITHOUT_POSITIONS.stream().anyMatch(type -> type.isInstance(container)));
    }

    /** The copy begins with the element that {@code remove} would take. */
    private void copyRemainingElements(Iterator<?> iterator) {
        List<@Nullable Object> elements = new ArrayList<>();
        if (last != NO_ELEMENT) {
            elements.add(lastElement);
            last = 0;
        }
        position = elements.size();
        try {
            while (iterator.hasNext()) {
                elements.add(iterator.next());
            }
        } catch (ConcurrentModificationException changed) {
            outdated = true;
        }
        origin = source;
        source = elements.stream().toList();
        witness = null;
    }

    /** Of several equal elements, it takes the one that has as many others after it as in the copy. */
    private void removeFrom(Collection<?> collection) {
        List<?> copy = (List<?>) source;
        Object element = copy.get(last);
        int ahead = Collections.frequency(copy.subList(last + 1, copy.size()), element);
        int skipped = descending ? ahead : Collections.frequency(collection, element) - ahead - 1;
        for (Iterator<?> each = collection.iterator(); each.hasNext(); ) {
            if (Objects.equals(each.next(), element) && skipped-- <= 0) {
                each.remove();
                return;
            }
        }
    }
}
