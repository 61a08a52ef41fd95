package dev.fermata.runtime.script.jdk;

import java.io.Serializable;
import java.util.Collection;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for {@code PriorityQueue}. It can be refilled in exactly its old arrangement, even if its elements'
 * priorities have changed since they were added.
 */
public class RestorableQueue<E> extends PriorityQueue<E> {
    private static final long serialVersionUID = 1;

    /** While it is suspended it calls all elements equal, so that adding one moves none. */
    private static final class Order<E> implements Comparator<E>, Serializable {
        private static final long serialVersionUID = 1;

        @SuppressWarnings("serial") // As in the JDK, the queue serialises if its comparator does.
        final @Nullable Comparator<? super E> given;

        boolean suspended;

        Order(@Nullable Comparator<? super E> given) {
            this.given = given;
        }

        @Override
        @SuppressWarnings("unchecked") // Without a comparator the elements must be comparable, as in the JDK.
        public int compare(E a, E b) {
            return suspended ? 0 : given != null ? given.compare(a, b) : ((Comparable<? super E>) a).compareTo(b);
        }
    }

    public RestorableQueue() {
        this(1, null);
    }

    public RestorableQueue(int capacity) {
        this(capacity, null);
    }

    public RestorableQueue(@Nullable Comparator<? super E> comparator) {
        this(1, comparator);
    }

    public RestorableQueue(int capacity, @Nullable Comparator<? super E> comparator) {
        super(capacity, new Order<>(comparator));
    }

    public RestorableQueue(Collection<? extends E> elements) {
        this(new PriorityQueue<E>(elements), true);
    }

    public RestorableQueue(PriorityQueue<? extends E> elements) {
        this(new PriorityQueue<E>(elements), true);
    }

    public RestorableQueue(SortedSet<? extends E> elements) {
        this(new PriorityQueue<E>(elements), true);
    }

    @SuppressWarnings("UnusedVariable") // The flag only tells this constructor from the public one.
    private RestorableQueue(PriorityQueue<E> arranged, boolean isArranged) {
        this(1, arranged.comparator());
        arrange(arranged);
    }

    @Override
    public @Nullable Comparator<? super E> comparator() {
        return order().given;
    }

    /** Static, so that it can't clash with a method of a user's subclass. */
    public static <E> void refill(RestorableQueue<E> queue, Collection<E> arranged) {
        queue.arrange(arranged);
    }

    private void arrange(Collection<E> arranged) {
        super.clear();
        order().suspended = true;
        arranged.forEach(super::offer);
        order().suspended = false;
    }

    @SuppressWarnings("unchecked") // Every constructor passes one.
    private Order<E> order() {
        return (Order<E>) super.comparator();
    }
}
