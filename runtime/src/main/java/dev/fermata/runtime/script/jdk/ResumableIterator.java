package dev.fermata.runtime.script.jdk;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fermata.runtime.script.track.Watched;
import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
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

    Collection<?> source = List.of();

    /** The index of the next element. */
    int position;

    /** The index of the element that {@code remove} would take. */
    int last = NO_ELEMENT;

    private boolean descending;

    /** Whether the source has been changed in a way that makes the JDK's iterator fail. */
    private boolean outdated;

    private boolean hadNext;

    /** The concurrent collection of which the source is a copy. */
    private @Nullable Collection<?> origin;

    private @Nullable Iterator<?> inner;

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
        if (inner == null && isOutdated()) {
            return source instanceof List<?> ? position != source.size() : hadNext;
        }
        return inner().hasNext();
    }

    @Override
    public @Nullable Object next() {
        Object element = inner().next();
        last = position++;
        return element;
    }

    @Override
    public void remove() {
        if (last == NO_ELEMENT) {
            throw new IllegalStateException();
        }
        if (origin != null) {
            origin.remove(((List<?>) source).get(last));
        } else {
            inner().remove();
            position = last;
        }
        last = NO_ELEMENT;
    }

    /** Call this when a frame ends. */
    public void settle() {
        if (inner != null && origin == null && allowsChanges(inner)) {
            copyRemainingElements(inner);
        } else if (inner != null) {
            hadNext = inner.hasNext();
            witness = inner;
        }
        inner = null;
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
            inner = source instanceof List<?> list && !descending ? atPosition(list) : skipToPosition();
        }
        return inner;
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

    /** A position means nothing in a collection that may change under its iterators. */
    private boolean allowsChanges(Iterator<?> iterator) {
        Object backing = source instanceof Derived view ? view.arguments()[0] : source;
        return !(source instanceof List<?>)
                && (iterator.getClass().getPackageName().equals("java.util.concurrent")
                        || Stream.<Class<?>>of(
                                        ConcurrentMap.class, IdentityHashMap.class, WeakHashMap.class, Hashtable.class)
                                .anyMatch(type -> type.isInstance(backing)));
    }

    private void copyRemainingElements(Iterator<?> iterator) {
        List<@Nullable Object> elements = new ArrayList<>();
        iterator.forEachRemaining(elements::add);
        origin = source;
        source = elements.stream().toList();
        position = 0;
        last = NO_ELEMENT;
        descending = false;
    }
}
