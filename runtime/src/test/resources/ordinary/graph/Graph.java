import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

/** Builds a random graph of objects and changes it in each frame. All graphs share some statics, and so objects. */
public class Graph implements Program {
    private static final int CHANGES = 25;
    static Object[] shared = new Object[4];
    static int serial;

    final Random random;
    private final Object[] roots = new Object[8];
    /** Gathers what only plain Java may see otherwise. */
    int open;

    Graph(long seed) {
        random = new Random(seed);
    }

    @Override
    public Object next(int frame) {
        StringBuilder results = new StringBuilder();
        for (int i = 0; i < CHANGES; i++) {
            try {
                results.append(change()).append(' ');
            } catch (UnsupportedOperationException
                    | ConcurrentModificationException
                    | NoSuchElementException
                    | IllegalStateException
                    | IllegalArgumentException refused) {
                // Where several of these apply, Java leaves open which is thrown.
                results.append("refused ");
            }
        }
        // Reading everything in each frame could hide a change that wasn't noticed when it was made.
        return frame % 10 == 0 ? results + describe() : results;
    }

    @Override
    public Object leftOpen(int frame) {
        return open;
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /** Never null. */
    Object value() {
        return switch (below(10)) {
            case 0, 1, 2 -> reach();
            case 3 -> below(1000);
            case 4 -> "text" + below(9);
            case 5 -> key();
            default -> create();
        };
    }

    /** A value whose hash and text never change. */
    Object key() {
        return switch (below(7)) {
            case 0 -> oneOf(List.of(Parts.Mood.values()));
            case 1 -> new Parts.Key(below(3), oneOf(List.of(Parts.Mood.values())));
            case 2 -> reach() instanceof Parts.Node node ? node : new Parts.Node();
            case 3 -> List.of(below(2), Parts.Mood.CALM);
            case 4 -> "key" + below(6);
            default -> below(9);
        };
    }

    private Object change() {
        if (below(12) == 0) {
            Object[] slots = below(3) == 0 ? shared : roots;
            slots[below(slots.length)] = create();
        }
        return reach() instanceof Parts.Part part ? part.change(this) : "";
    }

    /** Walks from a root at random. */
    Object reach() {
        Object[] slots = below(4) == 0 ? shared : roots;
        int slot = below(slots.length);
        Object at = slots[slot] != null ? slots[slot] : (slots[slot] = create());
        while (at instanceof Parts.Part part && below(3) > 0) {
            List<Object> children = part.children();
            if (children.isEmpty() || !(oneOf(children) instanceof Parts.Part child)) {
                break;
            }
            at = child;
        }
        return at;
    }

    private Object create() {
        return switch (below(16)) {
            case 0 -> new Parts.Node();
            case 1 -> new Parts.Derived().new Inner();
            case 2 -> new Parts.Pair(value(), new Object[] {value(), null}, List.of(value()));
            case 3 -> Parts.closure(value());
            case 4 -> new Parts.Grid();
            case 5 -> new Parts.Tools(random.nextLong());
            case 6 -> oneOf(List.of(Parts.Mood.values()));
            case 7, 8 -> sequence();
            case 9, 10 -> set();
            case 11, 12 -> map();
            default -> new Parts.Derived();
        };
    }

    private Object sequence() {
        List<Supplier<Collection<Object>>> strict = List.of(
                ArrayList::new,
                LinkedList::new,
                Vector::new,
                Stack::new,
                Parts.CountingList::new,
                () -> Stream.of(key(), key()).collect(Collectors.toList()));
        List<Supplier<Collection<Object>>> others = List.of(
                ArrayDeque::new,
                CopyOnWriteArrayList::new,
                ConcurrentLinkedDeque::new,
                () -> new ArrayBlockingQueue<>(4),
                () -> Arrays.asList(key(), key(), key()));
        boolean failsFast = below(3) > 0;
        return fill(new Containers.Items(oneOf(failsFast ? strict : others).get(), false, true, failsFast));
    }

    private Object set() {
        return fill(
                switch (below(7)) {
                    case 0 -> new Containers.Items(new HashSet<>(), true, false, false);
                    case 1 -> new Containers.Items(ConcurrentHashMap.newKeySet(), true, false, false);
                    case 2 -> new Containers.Items(new LinkedHashSet<>(), true, true, true);
                    case 3 -> new Containers.Items(new PriorityQueue<>(order()), true, true, false);
                    case 4 -> new Containers.Items(new ConcurrentSkipListSet<>(order()), true, true, false);
                    default -> new Containers.Items(new TreeSet<>(order()), true, true, true);
                });
    }

    private Object map() {
        return fill(
                switch (below(8)) {
                    case 0 -> new Containers.Table(new HashMap<>(), false, false);
                    case 1 -> new Containers.Table(new ConcurrentHashMap<>(), false, false);
                    case 2 -> new Containers.Table(new Hashtable<>(), false, false);
                    case 3 -> new Containers.Table(new LinkedHashMap<>(), true, true);
                    case 4 -> new Containers.Table(new Parts.Cache(), true, true);
                    case 5 -> new Containers.Table(new ConcurrentSkipListMap<>(order()), true, false);
                    default -> new Containers.Table(new TreeMap<>(order()), true, true);
                });
    }

    private Parts.Part fill(Containers.Container container) {
        for (int i = below(5); i > 0; i--) {
            container.addKey(key());
        }
        return container;
    }

    private Comparator<Object> order() {
        Comparator<Object> byText = Comparator.comparing(Object::toString);
        Map<Integer, Integer> ranks = new HashMap<>(Map.of(0, below(3), 1, below(3), 2, below(3)));
        return switch (below(4)) {
            case 0 -> byText;
            case 1 -> byText.reversed();
            case 2 ->
                Comparator.comparingInt(key -> ranks.get(key.toString().length() % 3))
                        .thenComparing(byText);
            default -> (a, b) -> byText.compare(b, a);
        };
    }

    /** The structure, order and identity of all that is in reach. */
    private String describe() {
        Map<Object, Integer> numbers = new IdentityHashMap<>();
        List<Object> waiting = new ArrayList<>(Arrays.asList(roots));
        waiting.addAll(Arrays.asList(shared));
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < waiting.size(); i++) {
            Object each = waiting.get(i);
            if (numbers.containsKey(each)) {
                text.append('#').append(numbers.get(each));
            } else if (each instanceof Parts.Part part) {
                numbers.put(part, i);
                List<Object> children = part.children();
                text.append(part.state(this)).append('/').append(children.size());
                waiting.addAll(children);
            } else {
                text.append(each);
            }
            text.append(' ');
        }
        return text.toString();
    }
}
