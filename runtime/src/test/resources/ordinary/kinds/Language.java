import java.io.*;
import java.math.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;
import java.util.random.*;
import java.util.stream.*;

/** Functions, statics, randomness and the JDK's everyday classes. Each nested class that is a program is run. */
class Language {
    static class Composed implements Program {
        int limit;
        Predicate<Integer> test = Predicate.<Integer>not(x -> x > limit).or(Predicate.isEqual(40));
        Function<Integer, Integer> chain = Function.identity();
        List<Integer> log = new ArrayList<>();
        Consumer<Integer> listener = ((Consumer<Integer>) log::add).andThen(x -> limit += x % 3);
        BinaryOperator<Integer> best =
                BinaryOperator.maxBy(Comparator.nullsFirst(Comparator.comparingInt(x -> x % (limit + 1))));
        Collector<Integer, ?, Map<Boolean, Long>> counting = Collectors.partitioningBy(test, Collectors.counting());
        Collector<Integer, ?, Map<Integer, Set<Integer>>> grouping =
                Collectors.groupingBy(x -> x % 3, TreeMap::new, Collectors.toCollection(TreeSet::new));
        Collector<Integer, int[], Integer> own =
                Collector.of(() -> new int[] {limit}, (sum, x) -> sum[0] += x, (a, b) -> a, sum -> sum[0]);
        Map<Boolean, Long> kept = Map.of();

        public Object next(int f) {
            listener.accept(f);
            chain = f % 9 == 0 ? chain.compose(x -> x + f) : chain;
            String before = "" + kept;
            kept = log.stream().collect(counting);
            return List.of(
                    before,
                    test.test(f),
                    chain.apply(1),
                    best.apply(f, 7),
                    log.stream().collect(grouping),
                    log.stream().collect(own));
        }
    }

    static class Statics implements Program {
        interface Registry {
            List<String> NAMES = new ArrayList<>(List.of("first"));
            AtomicInteger IDS = new AtomicInteger();

            static int register(String name) {
                NAMES.add(name);
                return IDS.incrementAndGet();
            }
        }

        static class Late implements Registry {
            static final Late INSTANCE = new Late();
            static int uses = Registry.register("late");
        }

        enum Level {
            LOW,
            HIGH;

            static final Map<String, Level> BY_NAME = new TreeMap<>();

            static {
                Stream.of(values()).forEach(level -> BY_NAME.put(level.name(), level));
            }
        }

        Late held;

        public Object next(int f) {
            held = f == 25 ? Late.INSTANCE : held;
            return List.of(
                    Registry.register("" + f),
                    f < 25 ? "" : Late.uses++ + " " + (held == Late.INSTANCE),
                    Late.NAMES.size(),
                    f < 30 ? "" : Level.BY_NAME.put("" + f, Level.LOW) + "" + Level.BY_NAME);
        }
    }

    static class FromAJar implements Program {
        Dice dice = new Dice();
        IntSupplier roller = dice.roller();

        public Object next(int f) {
            return List.of(roller.getAsInt(), dice.rolls, Dice.thrown);
        }
    }

    static class Seeded implements Program {
        List<RandomGenerator> all =
                List.of(new Random(7), new SplittableRandom(7), new SplittableRandom(8).split(), new Random(9) {
                    @Override
                    public int nextInt() {
                        return super.nextInt() / 2;
                    }
                });

        public Object next(int f) {
            return all.stream()
                    .map(random -> {
                        byte[] bytes = new byte[f % 11];
                        random.nextBytes(bytes);
                        List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5));
                        Collections.shuffle(cards, (Random) all.get(0));
                        return List.of(
                                random.nextInt(),
                                random.nextInt(7),
                                random.nextInt(3, 99),
                                random.nextLong(999),
                                random.nextDouble(),
                                random.nextFloat(),
                                random.nextBoolean(),
                                random.nextGaussian(),
                                random.nextGaussian(1, 2),
                                random.nextExponential(),
                                Arrays.toString(bytes),
                                cards,
                                random.ints(3, 0, 50).sum(),
                                random.doubles().limit(2).sum(),
                                random.longs(2).sum());
                    })
                    .toList();
        }
    }

    static class Unseeded implements Program {
        List<RandomGenerator> all = List.of(
                new Random(), new SplittableRandom(), ThreadLocalRandom.current(), RandomGenerator.getDefault());
        List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5));
        DoubleSupplier source = Math::random;
        UUID id;

        public Object next(int f) {
            return UUID.randomUUID().version() + " " + UUID.randomUUID().equals(UUID.randomUUID())
                    + (Math.random() == Math.random());
        }

        public Object leftOpen(int f) {
            Collections.shuffle(cards);
            return List.of(
                    all.stream().map(RandomGenerator::nextGaussian).toList(),
                    cards,
                    source.getAsDouble(),
                    StrictMath.random(),
                    id = UUID.randomUUID());
        }
    }

    static class Everyday implements Program {
        BigInteger big = BigInteger.ONE;
        java.awt.Rectangle area = new java.awt.Rectangle();
        java.awt.Point mover = new java.awt.Point() {
            @Override
            public void translate(int dx, int dy) {
                x += 2 * dx;
            }
        };
        AtomicIntegerArray counts = new AtomicIntegerArray(3);
        LongAdder sum = new LongAdder();
        StringBuffer text = new StringBuffer();
        OptionalDouble mean = OptionalDouble.empty();
        java.time.Duration played = java.time.Duration.ZERO;
        Exception last = new Failure(0);

        static class Failure extends Exception {
            int code;

            Failure(int code) {
                super("failure " + code);
                this.code = code;
            }

            @Override
            public String getMessage() {
                return "[" + super.getMessage() + "]";
            }
        }

        public Object next(int f) {
            String before = last.getMessage() + mean;
            last = f % 2 == 0 ? new Failure(f) : new IllegalStateException("odd " + f);
            mean = OptionalDouble.of(f / 3.0);
            mover.translate(1, 0);
            area.add(mover);
            sum.add(f);
            return List.of(
                    before,
                    big = big.shiftLeft(f),
                    area,
                    counts.addAndGet(f % 3, f),
                    sum,
                    text.append(f),
                    played = played.plusMillis(f));
        }
    }

    static class Clones implements Program, Cloneable {
        Clones copy;
        ArrayList<Integer> list = new ArrayList<>();
        HashMap<Integer, Integer> map = new HashMap<>();
        int age;

        @SuppressWarnings("unchecked")
        public Object next(int f) throws Exception {
            if (f % 4 == 1) {
                copy = (Clones) clone();
                copy.list = (ArrayList<Integer>) list.clone();
                copy.map = (HashMap<Integer, Integer>) map.clone();
            }
            Clones target = f % 3 == 0 ? this : copy;
            target.list.add(target.age++);
            target.map.put(f % 4, f);
            return List.of(list, copy.list, new TreeMap<>(copy.map));
        }
    }

    /** A saved game is written and read again, so the game goes on with objects that the JDK has made. */
    static class Serialised implements Program {
        static class Bag extends ArrayList<Integer> {}

        static class Counts extends ConcurrentHashMap<Integer, Integer> {}

        static class Save implements Serializable {
            static int made;
            final int number = ++made;
            Bag bag = new Bag();
            Counts counts = new Counts();
            Map<Integer, Save> links = new HashMap<>();
            Map<Integer, Integer> recent = new LinkedHashMap<>(4, 0.75f, true);
            Set<Integer> seen = new HashSet<>();
            Queue<Integer> queue = new PriorityQueue<>(Comparator.reverseOrder());
            List<Integer> fixed = List.of(1);
            Random random = new Random(3);
            IntSupplier size = (IntSupplier & Serializable) bag::size;
        }

        Save save = new Save();

        public Object next(int f) throws Exception {
            if (f % 10 == 0) {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                    out.writeObject(save);
                }
                save = (Save) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
            }
            save.bag.add(save.random.nextInt(9));
            save.links.put(f % 3, save);
            save.recent.merge(f * f % 5, 1, Integer::sum);
            save.queue.add(f * 7 % 11);
            return List.of(
                    save.bag,
                    save.counts.merge(1, f, Integer::sum),
                    save.links.get(1) == save,
                    save.recent,
                    save.seen.add(f % 13),
                    save.queue.peek(),
                    save.fixed,
                    save.size.getAsInt(),
                    // Gaussians come in pairs, so a save can fall between the two.
                    f % 3 == 0 ? 0 : save.random.nextGaussian(),
                    Stream.of(Save.class, Bag.class)
                            .map(type -> ObjectStreamClass.lookup(type).getSerialVersionUID())
                            .toList());
        }
    }

    static class Chains implements Program {
        record Link(int value, Link rest) {}

        Link head;
        Optional<?> wrapped = Optional.empty();

        public Object next(int f) {
            for (int i = 0; i < (f == 20 ? 3000 : 1); i++) {
                head = new Link(i, head);
                wrapped = Optional.of(List.of(wrapped));
            }
            return Stream.iterate(head, Objects::nonNull, Link::rest)
                    .mapToLong(Link::value)
                    .sum();
        }
    }
}
