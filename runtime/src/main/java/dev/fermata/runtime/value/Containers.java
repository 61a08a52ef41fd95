package dev.fermata.runtime.value;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the empty collection that a restored field is filled into, so that it orders new items as the old one did.
 *
 * <p>A field's declared type may hide that: a {@code Set} can be a {@code TreeSet}. Then the value carries a mark,
 * as in <code>{"@sorted": [1, 2]}</code>.
 */
final class Containers {
    private static final String SORTED = "@sorted";
    private static final String SET = "@set";

    @SuppressWarnings("JdkObsolete") // Users' scripts may declare these.
    private static final List<Supplier<Collection<@Nullable Object>>> PLAIN_COLLECTIONS = List.of(
            ArrayList::new,
            LinkedHashSet::new,
            LinkedList::new,
            ArrayDeque::new,
            Stack::new,
            CopyOnWriteArrayList::new);

    private Containers() {}

    /** Whether a field of this type can be filled again. */
    static boolean supports(Class<?> type) {
        return Stream.concat(
                        PLAIN_COLLECTIONS.stream().map(maker -> maker.get().getClass()),
                        Stream.of(
                                TreeSet.class,
                                PriorityQueue.class,
                                EnumSet.class,
                                LinkedHashMap.class,
                                TreeMap.class,
                                EnumMap.class))
                .anyMatch(type::isAssignableFrom);
    }

    static Value marked(Class<?> declared, Object container, Value content) {
        if (isSorted(container.getClass()) && !isSorted(declared)) {
            return Fields.of(SORTED, content);
        }
        return container instanceof Set<?> && declared == Collection.class ? Fields.of(SET, content) : content;
    }

    static Value markedLike(Value original, Value content) {
        String mark = mark(original);
        return mark.isEmpty() ? content : Fields.of(mark, content);
    }

    static Value content(Value value) {
        return mark(value).isEmpty() ? value : ((Fields) value).value(0);
    }

    @SuppressWarnings("unchecked") // The copy is emptied, and filled only with items of the field's own type.
    static Collection<@Nullable Object> collection(Class<?> declared, Value value, @Nullable Object like) {
        if (like instanceof EnumSet<?> constants
                && (declared == EnumSet.class || mark(value).equals(SORTED))) {
            Collection<?> copy = constants.clone();
            copy.clear();
            return (Collection<@Nullable Object>) copy;
        }
        if (isSorted(declared) || mark(value).equals(SORTED)) {
            return Queue.class.isAssignableFrom(declared)
                    ? new PriorityQueue<>(order(like))
                    : new TreeSet<>(order(like));
        }
        if (mark(value).equals(SET)) {
            return new LinkedHashSet<>();
        }
        return PLAIN_COLLECTIONS.stream()
                .map(Supplier::get)
                .filter(declared::isInstance)
                .findFirst()
                .orElseThrow();
    }

    @SuppressWarnings("unchecked") // As above.
    static Map<@Nullable Object, @Nullable Object> map(Class<?> declared, Value value, @Nullable Object like) {
        if (like instanceof EnumMap<?, ?> byConstant
                && (declared == EnumMap.class || mark(value).equals(SORTED))) {
            Map<?, ?> copy = byConstant.clone();
            copy.clear();
            return (Map<@Nullable Object, @Nullable Object>) copy;
        }
        return isSorted(declared) || mark(value).equals(SORTED) ? new TreeMap<>(order(like)) : new LinkedHashMap<>();
    }

    private static String mark(Value value) {
        return value instanceof Fields fields
                        && fields.size() == 1
                        && List.of(SORTED, SET).contains(fields.name(0))
                ? fields.name(0)
                : "";
    }

    private static boolean isSorted(Class<?> type) {
        return SortedSet.class.isAssignableFrom(type)
                || SortedMap.class.isAssignableFrom(type)
                || EnumSet.class.isAssignableFrom(type)
                || type == EnumMap.class
                || type == PriorityQueue.class;
    }

    @SuppressWarnings("unchecked") // The comparator came from the same field.
    private static @Nullable Comparator<Object> order(@Nullable Object like) {
        if (like instanceof SortedSet<?> set) {
            return (Comparator<Object>) set.comparator();
        }
        if (like instanceof SortedMap<?, ?> map) {
            return (Comparator<Object>) map.comparator();
        }
        return like instanceof PriorityQueue<?> queue ? (Comparator<Object>) queue.comparator() : null;
    }
}
