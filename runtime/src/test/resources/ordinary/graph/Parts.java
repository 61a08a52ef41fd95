import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;

/** The objects of a random graph that aren't containers. */
final class Parts {
    interface Part {
        /** In an order that Java defines. */
        List<Object> children();

        /** Gives what the change has returned, if that has a stable text. */
        Object change(Graph graph);

        default Object state(Graph graph) {
            return "";
        }
    }

    static class Node implements Part {
        final int id = ++Graph.serial;
        private long count;
        Object link;

        public List<Object> children() {
            return Arrays.asList(link);
        }

        public Object change(Graph graph) {
            link = graph.below(5) == 0 ? null : graph.value();
            return count += id;
        }

        public Object state(Graph graph) {
            graph.open = 31 * graph.open + hashCode();
            return id + ":" + count;
        }

        @Override
        public String toString() {
            return "node" + id;
        }
    }

    /** Its fields hide its superclass's. */
    static class Derived extends Node {
        private float count;
        Object link;
        char letter;
        double weight;

        @Override
        public List<Object> children() {
            return Arrays.asList(link, super.link);
        }

        @Override
        public Object change(Graph graph) {
            if (graph.random.nextBoolean()) {
                return super.change(graph);
            }
            link = graph.value();
            weight = graph.oneOf(List.of(0.0, -0.0, Double.NaN, 0.1));
            return ++count + ++letter;
        }

        @Override
        public Object state(Graph graph) {
            return super.state(graph) + ":" + count + weight + (int) letter;
        }

        class Inner implements Part {
            public List<Object> children() {
                return List.of(Derived.this);
            }

            public Object change(Graph graph) {
                return count *= -1.5f;
            }
        }
    }

    record Key(int number, Mood mood) {}

    record Pair(Object first, Object[] slots, List<Object> fixed) implements Part {
        Pair {
            fixed = List.copyOf(fixed);
        }

        public List<Object> children() {
            return Arrays.asList(first, slots[0], slots[1], fixed.get(0));
        }

        public Object change(Graph graph) {
            slots[graph.below(2)] = graph.below(3) == 0 ? new Pair(this, slots, fixed) : graph.value();
            return slots[0] instanceof Pair other && other.slots == slots;
        }
    }

    enum Mood implements Part {
        CALM,
        WILD {
            int bursts = 3;

            @Override
            public Object change(Graph graph) {
                return super.change(graph) + ":" + bursts++;
            }
        };

        static int changes;
        final Deque<Object> memory = new ArrayDeque<>();

        public List<Object> children() {
            return Arrays.asList(memory.toArray());
        }

        public Object change(Graph graph) {
            memory.addFirst(graph.value());
            if (memory.size() > 2) {
                memory.removeLast();
            }
            return ++changes;
        }
    }

    /** Its state is only in what its lambdas capture. */
    static Part closure(Object first) {
        Object[] held = {first};
        AtomicInteger calls = new AtomicInteger();
        Supplier<Object> get = () -> held[0];
        IntUnaryOperator add = calls::addAndGet;
        return new Part() {
            IntUnaryOperator steps = add;

            public List<Object> children() {
                return List.of(get.get());
            }

            public Object change(Graph graph) {
                int offset = graph.below(9);
                steps = offset < 3 ? add : steps.andThen(x -> x + offset);
                held[0] = graph.value();
                return steps.applyAsInt(1);
            }
        };
    }

    static class Grid implements Part {
        final int[][] rows = new int[3][40];
        int[] row = rows[0];
        boolean[] flags = {};

        public List<Object> children() {
            return List.of();
        }

        public Object change(Graph graph) {
            switch (graph.below(6)) {
                case 0 -> row = rows[graph.below(3)];
                case 1 -> rows[graph.below(3)] = graph.random.nextBoolean() ? row : row.clone();
                case 2 -> Arrays.sort(row);
                case 3 -> (flags = Arrays.copyOf(flags, 1 + graph.below(4)))[0] ^= true;
                default -> row[graph.below(40)] += graph.below(99);
            }
            return row == rows[0];
        }

        public Object state(Graph graph) {
            return Arrays.deepToString(rows) + Arrays.toString(row) + Arrays.toString(flags);
        }
    }

    static class Tools implements Part {
        final StringBuilder text = new StringBuilder();
        final BitSet bits = new BitSet();
        final AtomicLong sum = new AtomicLong();
        final AtomicReference<Object> held = new AtomicReference<>();
        final EnumMap<Mood, Integer> moods = new EnumMap<>(Mood.class);
        final Random random;
        SplittableRandom splittable;
        Optional<Object> maybe = Optional.empty();

        Tools(long seed) {
            random = new Random(seed);
            splittable = new SplittableRandom(seed);
        }

        public List<Object> children() {
            return Arrays.asList(held.get(), maybe.orElse(null));
        }

        public Object change(Graph graph) {
            switch (graph.below(8)) {
                case 0 -> text.insert(graph.below(text.length() + 1), "ab".repeat(graph.below(99)));
                case 1 -> text.reverse().setLength(graph.below(text.length() + 1));
                case 2 -> bits.flip(graph.below(50), 50 + graph.below(99));
                case 3 -> held.set(graph.value());
                case 4 -> maybe = Optional.of(graph.value()).filter(value -> random.nextBoolean());
                case 5 -> splittable = splittable.split();
                case 6 -> moods.merge(graph.oneOf(List.of(Mood.values())), 1, Integer::sum);
                default -> sum.addAndGet(splittable.nextLong());
            }
            return random.nextGaussian();
        }

        public Object state(Graph graph) {
            return List.of(text, bits, sum, moods);
        }
    }

    static class CountingList extends ArrayList<Object> {
        int added;

        @Override
        public boolean add(Object item) {
            return ++added % 5 != 0 && super.add(item);
        }
    }

    static class Cache extends LinkedHashMap<Object, Object> {
        Cache() {
            super(4, 0.75f, true);
        }

        @Override
        protected boolean removeEldestEntry(Map.Entry<Object, Object> eldest) {
            return size() > 4;
        }
    }
}
