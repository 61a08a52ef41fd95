import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;

/** Collections, their views, iterators and entries. Each nested class that is a program is run. */
class Collecting {
    enum Slot {
        HEAD,
        BODY,
        HAND,
        FOOT,
        RING
    }

    static String attempt(Callable<Object> work) throws Exception {
        try {
            return String.valueOf(work.call());
        } catch (RuntimeException refused) {
            return refused.getClass().getName();
        }
    }

    static class Concurrent implements Program {
        ConcurrentHashMap<Integer, Integer> counts = new ConcurrentHashMap<>();
        ConcurrentHashMap.KeySetView<Integer, Integer> keys = counts.keySet();
        Set<Integer> adding = counts.keySet(7);
        Set<Integer> seen = ConcurrentHashMap.newKeySet();
        BlockingDeque<Integer> bounded = new LinkedBlockingDeque<>(3);
        Queue<Integer> ranked = new PriorityBlockingQueue<>(4, Comparator.reverseOrder());
        Set<Integer> listeners = new CopyOnWriteArraySet<>();

        public Object next(int f) {
            counts.merge(f % 7, f, Integer::sum);
            counts.compute(f % 5, (key, old) -> old == null ? (Integer) 1 : null);
            counts.replaceAll((key, value) -> value % 50);
            keys.remove(f % 11);
            adding.add(f % 3 + 20);
            ranked.addAll(List.of(f * 7 % 13, f % 4));
            return List.of(
                    new TreeMap<>(counts),
                    counts.mappingCount(),
                    counts.reduceValues(99, Integer::sum),
                    seen.add(f % 9),
                    bounded.offerFirst(f) || bounded.pollLast() > 9,
                    ranked.poll(),
                    listeners.add(f % 6) || listeners.remove(f % 4),
                    listeners);
        }
    }

    static class ByIdentity implements Program {
        record Twin(int number) {}

        List<Twin> twins = List.of(new Twin(1), new Twin(1), new Twin(1));
        Map<Twin, Integer> counts = new IdentityHashMap<>();
        Set<Twin> marked = Collections.newSetFromMap(new IdentityHashMap<>());
        Map<Twin, Integer> weak = new WeakHashMap<>();

        public Object next(int f) {
            Twin twin = twins.get(f * f % 3);
            return List.of(
                    counts.merge(twin, f, Integer::sum),
                    marked.add(twin) || marked.remove(twins.get(f % 3)),
                    weak.merge(twin, 1, Integer::sum));
        }
    }

    static class Subclassed implements Program {
        Map<String, List<Integer>> groups = new TreeMap<>(String.CASE_INSENSITIVE_ORDER) {
            @Override
            public List<Integer> get(Object key) {
                return computeIfAbsent((String) key, unused -> new LinkedList<>());
            }
        };
        Set<Integer> primed = new LinkedHashSet<>() {
            {
                add(-1);
            }
        };
        Queue<Integer> best = new PriorityQueue<>(Comparator.comparing(x -> x % 10)) {
            @Override
            public boolean offer(Integer x) {
                return super.offer(x) && (size() < 6 || poll() != null);
            }
        };
        List<Integer> ring = new AbstractList<>() {
            int[] slots = new int[3];

            public Integer get(int i) {
                return slots[i];
            }

            public Integer set(int i, Integer x) {
                return slots[i] += x;
            }

            public int size() {
                return 3;
            }
        };
        Map<Integer, Integer> recent = new LinkedHashMap<>(4, 0.75f, true);

        public Object next(int f) {
            groups.get(f % 2 == 0 ? "a" + f % 3 : "A" + f % 5).add(f);
            recent.putIfAbsent(f % 5, f);
            return List.of(
                    groups,
                    primed.add(f % 8),
                    best.add(f * 7),
                    best,
                    ring.set(f % 3, f),
                    "" + recent.get(f * f % 5),
                    recent);
        }
    }

    static class Views implements Program {
        List<Integer> all = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6));
        List<Integer> middle = all.subList(1, 5);
        List<Integer> inner = middle.subList(1, 2);
        Integer[] array = {3, 1, 2};
        List<Integer> backed = Arrays.asList(array);
        Deque<Integer> deque = new ArrayDeque<>();
        Queue<Integer> stack = Collections.asLifoQueue(deque);
        NavigableMap<Integer, Integer> tree = new TreeMap<>(Comparator.comparing(x -> -x));
        SortedSet<Integer> copied = new TreeSet<>(tree.navigableKeySet());

        public Object next(int f) {
            inner.add(f);
            Collections.rotate(backed, f);
            stack.add(f);
            copied.add(f % 9);
            return List.of(all, middle, inner, array[0], deque, copied);
        }
    }

    /** The script never touches the map itself. */
    static class ThroughAView implements Program {
        Set<Integer> keys = IntStream.range(0, 300)
                .boxed()
                .collect(Collectors.toMap(x -> x, x -> x, Math::max, TreeMap::new))
                .keySet();
        Iterator<Integer> cursor;
        List<Integer> list = new ArrayList<>();
        transient List<Integer> cached = Collections.synchronizedList(list);

        public Object next(int f) {
            cursor = cursor == null ? keys.iterator() : cursor;
            Integer key = cursor.next();
            if (f % 3 > 0) {
                cursor.remove();
            }
            cached.add(f);
            return List.of(key, f % 10 == 0 ? keys.size() + list.size() : 0);
        }
    }

    static class Iterators implements Program {
        List<Collection<Integer>> sources =
                List.of(new ArrayList<>(), new LinkedList<>(), new Vector<>(), new TreeSet<>(), new LinkedHashSet<>());
        Map<Integer, Iterator<Integer>> cursors = new HashMap<>();

        public Object next(int f) throws Exception {
            String seen = "";
            for (int i = 0; i < sources.size(); i++) {
                Collection<Integer> source = sources.get(i);
                Iterator<Integer> cursor = f % 7 == 1 ? source.iterator() : cursors.get(i);
                cursors.put(i, cursor);
                if (f % 5 == 3) {
                    source.addAll(List.of(f, -f));
                }
                seen += cursor.hasNext() ? attempt(cursor::next) : "end";
            }
            return seen;
        }
    }

    /** Each takes an element in one frame, and removes it in the next. */
    static class RemovingLater implements Program {
        List<Collection<?>> sources = List.of(
                EnumSet.allOf(Slot.class),
                slots().keySet(),
                slots().values(),
                new ArrayDeque<>(List.of(1, 2, 3, 4, 5)),
                new ConcurrentLinkedQueue<>(List.of(1, 2, 3, 4, 5)),
                new ConcurrentSkipListSet<>(List.of(1, 2, 3, 4, 5)),
                new PriorityQueue<>(List.of(0, 10, 1, 11, 12, 2, 3)));
        List<Iterator<?>> cursors =
                sources.stream().<Iterator<?>>map(Collection::iterator).toList();
        List<List<String>> taken = Stream.<List<String>>generate(ArrayList::new)
                .limit(sources.size())
                .toList();

        static Map<Slot, Integer> slots() {
            return new EnumMap<>(Map.of(Slot.HEAD, 1, Slot.BODY, 2, Slot.HAND, 3, Slot.FOOT, 4, Slot.RING, 5));
        }

        public Object next(int f) {
            for (int i = 0; i < cursors.size(); i++) {
                if (f % 5 == 0 && cursors.get(i).hasNext()) {
                    taken.get(i).add("" + cursors.get(i).next());
                } else if (f == 11 || f == 22) {
                    cursors.get(i).remove();
                }
            }
            return f < 45
                    ? ""
                    : List.of(
                            taken.stream().map(TreeSet::new).toList(),
                            sources.stream().map(Collection::size).toList());
        }
    }

    /** An iterator of enums goes on, whatever happens to its set. */
    static class EnumIterator implements Program {
        Set<Slot> worn = EnumSet.allOf(Slot.class);
        Iterator<Slot> cursor = worn.iterator();

        public Object next(int f) {
            Slot slot = f % 8 == 0 && cursor.hasNext() ? cursor.next() : null;
            return slot + " " + worn.remove(slot) + worn;
        }
    }

    static class Entries implements Program {
        Map<String, Integer> scores = new LinkedHashMap<>(Map.of("a", 1));
        NavigableMap<Integer, String> tree = new TreeMap<>();
        Map.Entry<String, Integer> first = scores.entrySet().iterator().next();
        List<Map.Entry<String, Integer>> ranking = List.of();
        Map.Entry<Integer, String> last = Map.entry(0, "");
        Map.Entry<Integer, Integer> own = new AbstractMap.SimpleEntry<>(0, 0);

        public Object next(int f) {
            String before = "" + ranking + last + own.setValue(f);
            first.setValue(first.getValue() + f);
            scores.merge("p" + f % 4, f * f % 17, Integer::sum);
            tree.put(f % 9, "" + f);
            last = tree.lastEntry();
            if (f % 6 == 0) {
                ranking = scores.entrySet().stream()
                        .sorted(Map.Entry.comparingByValue())
                        .toList();
            }
            return before + scores;
        }
    }

    /** Filling these containers needs other containers to be filled already. */
    static class DependentKeys implements Program {
        Map<Integer, Integer> distances = new HashMap<>();
        NavigableSet<Integer> open = new TreeSet<>(
                Comparator.<Integer, Integer>comparing(distances::get).thenComparing(x -> x));
        List<Set<Integer>> groups = new ArrayList<>();
        Map<Set<Integer>, Integer> byGroup;

        public Object next(int f) {
            open.remove(distances.containsKey(f % 9) ? f % 9 : distances.put(f % 9, 0) == null ? f % 9 : 0);
            distances.put(f % 9, f * f % 23);
            open.add(f % 9);
            groups.add(new HashSet<>(List.of(f, f + 1)));
            byGroup = f % 4 == 1 ? new HashMap<>() : byGroup;
            groups.forEach(group -> byGroup.merge(group, 1, Integer::sum));
            return List.of(open, byGroup.size(), byGroup.get(Set.of(1, 2)));
        }
    }

    /** The key's hash depends on an object inside it. */
    static class MovedKey implements Program {
        record Unit(java.awt.Point at) {}

        Unit unit = new Unit(new java.awt.Point());
        Set<Unit> units = new HashSet<>(List.of(unit));

        public Object next(int f) {
            boolean found = units.remove(unit);
            unit.at().translate(1, 0);
            return found && units.add(unit);
        }
    }

    static class Immutable implements Program {
        List<Integer> listed = List.of(1, 2, 3);
        List<Integer> streamed = Stream.of(1, 2, 3).toList();
        List<Integer> none = List.of();
        List<Integer> noneStreamed = Stream.<Integer>empty().toList();
        Set<String> set = Set.of("a", "b", "c");
        Map<String, int[]> map = Map.of("a", new int[1]);
        List<List<Integer>> copies;

        public Object next(int f) throws Exception {
            copies = List.of(List.copyOf(listed), List.copyOf(streamed), List.copyOf(none), noneStreamed, List.of());
            return List.of(
                    copies.get(0) == listed,
                    attempt(() -> listed.contains(null)),
                    streamed.contains(null),
                    attempt(() -> set.add("d")),
                    map.get("a")[0]++);
        }
    }

    static class HashOrder implements Program {
        Set<Object> things = new HashSet<>(Set.of(Slot.HEAD, Slot.RING, String.class, new Object(), new int[0]));
        Map<Object, Integer> never = new HashMap<>();
        Set<Object> neverEither = new HashSet<>();

        public Object next(int f) {
            things.add(new HashOrder());
            if (f == 44) {
                never.put(1, 1);
                neverEither.add(1);
            }
            return things.size();
        }

        public Object leftOpen(int f) {
            never.get(new HashOrder());
            neverEither.contains(new HashOrder());
            return List.of(
                    new HashOrder().hashCode(),
                    Objects.hash(Slot.FOOT, List.of(Slot.HAND)),
                    things.stream().map(Object::hashCode).toList(),
                    Stream.of(Slot.values()).collect(Collectors.groupingBy(slot -> slot)));
        }
    }
}
