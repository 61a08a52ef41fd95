import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** The corners of the language that weaving rewrites. Each nested class that is a program is run. */
class Syntax {
    static class Enums implements Program {
        static class Catalogue {
            static final List<Object> ALL = new ArrayList<>();
            static int ids;
        }

        enum Item {
            SWORD(power -> power + 1),
            AXE(SWORD.effect.andThen(power -> power * 2)),
            WAND {
                final int[] charges = {50};

                @Override
                int use(int power) {
                    return super.use(power) + charges[0]--;
                }
            };

            private static final Item[] VALUES = values();
            final int id = Catalogue.ids++;
            final IntUnaryOperator effect;
            int wear;

            Item() {
                this(IntUnaryOperator.identity());
            }

            Item(IntUnaryOperator effect) {
                this.effect = effect;
                Catalogue.ALL.add(this);
            }

            int use(int power) {
                return effect.applyAsInt(power) - wear++;
            }

            Item following() {
                return VALUES[(ordinal() + 1) % VALUES.length];
            }
        }

        Item held;

        public Object next(int f) {
            if (f < 20) {
                return Catalogue.ALL;
            }
            if (f < 25) {
                return Item.values().length + " " + Catalogue.ALL;
            }
            held = held == null ? Item.valueOf("AXE") : held.following();
            return switch (held) {
                case SWORD -> held.id;
                default -> held.use(f);
            };
        }
    }

    static class References implements Program {
        interface Scaler {
            Scaler DOUBLE = x -> 2 * x;

            double scale(double x);

            default Scaler twice() {
                return x -> again(scale(x));
            }

            private double again(double x) {
                return scale(x);
            }
        }

        static class Base {
            protected long total;

            protected long add(long... amounts) {
                return total += LongStream.of(amounts).sum();
            }
        }

        class Purse extends Base {
            final LongBinaryOperator adder = super::add;
            final int born = count++;
        }

        int count;
        Supplier<Purse> maker = Purse::new;
        IntFunction<Purse[]> arrays = Purse[]::new;
        Purse[] purses = arrays.apply(2);
        Scaler scaler = Scaler.DOUBLE;
        DoubleSupplier later = () -> 0;
        Function<String, Character> first = text -> text.charAt(0);
        ToIntFunction<Character> code = Character::charValue;

        public Object next(int f) {
            record Moment(long frame, double time) {}
            double before = later.getAsDouble();
            long frame = f;
            double time = f / 60.0;
            Moment moment = new Moment(frame, time);
            later = () -> frame + time + moment.hashCode();
            purses[f % 2] = f < 3 || f % 7 == 0 ? maker.get() : purses[f % 2];
            scaler = f % 20 == 0 ? scaler.twice() : scaler;
            return List.of(
                    before,
                    purses[f % 2].adder.applyAsLong(f, 1),
                    purses[f % 2].born,
                    scaler.scale(1),
                    code.applyAsInt(first.apply("" + f)));
        }
    }

    static class Initialisers implements Program {
        static final List<String> ORDER = new ArrayList<>();

        static class Parent {
            static int parent = note("parent");
        }

        static class Child extends Parent {
            static int child = note("child") + Partner.partner;
        }

        static class Partner {
            static int partner = note("partner") + Child.child;
        }

        static class Table {
            static final int[] VALUES = new Random(ORDER.size()).ints(4, 0, 9).toArray();
        }

        static int note(String text) {
            ORDER.add(text);
            return ORDER.size();
        }

        public Object next(int f) {
            note("" + f);
            return List.of(f < 22 ? 0 : Child.child++, f < 33 ? 0 : Table.VALUES[f % 4]++, ORDER);
        }
    }

    static class EventBus implements Program {
        sealed interface Event {}

        record Scored(int points) implements Event {}

        record Died() implements Event {}

        Map<Class<?>, List<Consumer<Event>>> listeners = new HashMap<>();
        Deque<Runnable> cancellations = new LinkedList<>();
        Map.Entry<Class<?>, List<Consumer<Event>>> busiest;
        Optional<Map.Entry<Integer, Integer>> best = Optional.empty();
        Map<Integer, Integer> scores = new LinkedHashMap<>();

        <T extends Event> void on(Class<T> type, Consumer<T> listener) {
            Consumer<Event> wrapped = event -> listener.accept(type.cast(event));
            List<Consumer<Event>> list = listeners.computeIfAbsent(type, unused -> new ArrayList<>());
            list.add(wrapped);
            cancellations.add(() -> list.remove(wrapped));
        }

        public Object next(int f) {
            String before =
                    best + " " + (busiest == null ? 0 : busiest.getValue().size());
            on(Scored.class, scored -> scores.merge(f % 5, scored.points(), Integer::sum));
            if (f % 3 == 0) {
                cancellations.remove().run();
            }
            for (Map.Entry<Class<?>, List<Consumer<Event>>> entry : listeners.entrySet()) {
                busiest = entry;
            }
            Event event = f % 4 == 0 ? new Died() : new Scored(f);
            listeners.getOrDefault(event.getClass(), List.of()).forEach(listener -> listener.accept(event));
            best = scores.entrySet().stream().max(Map.Entry.comparingByValue());
            scores.entrySet().removeIf(entry -> entry.getValue() > 900);
            return before;
        }
    }
}
