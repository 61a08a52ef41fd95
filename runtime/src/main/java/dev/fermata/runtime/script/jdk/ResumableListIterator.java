package dev.fermata.runtime.script.jdk;

import java.util.ListIterator;
import org.jspecify.annotations.Nullable;

/** A {@link ResumableIterator} that also goes backward, and sets and adds. */
public final class ResumableListIterator extends ResumableIterator implements ListIterator<@Nullable Object> {
    public ResumableListIterator() {}

    @Override
    public boolean hasPrevious() {
        return position > 0;
    }

    @Override
    public @Nullable Object previous() {
        Object element = list().previous();
        last = --position;
        return element;
    }

    @Override
    public int nextIndex() {
        return position;
    }

    @Override
    public int previousIndex() {
        return position - 1;
    }

    @Override
    public void set(@Nullable Object element) {
        list().set(element);
    }

    @Override
    public void add(@Nullable Object element) {
        list().add(element);
        position++;
        last = NO_ELEMENT;
    }

    @SuppressWarnings("unchecked") // The user's compiler has checked the elements.
    private ListIterator<@Nullable Object> list() {
        return (ListIterator<@Nullable Object>) writable();
    }
}
