import dev.fermata.api.*;
import dev.fermata.api.routine.*;
import java.util.*;
import java.util.function.*;

/** Waits in each kind of statement. With {@code waits} off it runs the same code straight through. */
public class Waiter extends Script {
    public boolean waits = true;
    String log = "";
    int rounds;
    Routine current;
    long total;
    static int shared;

    interface Step {
        int take(int n);

        default int twice(int n) {
            return take(take(n));
        }

        static int thrice(Step step, int n) {
            return step.take(step.twice(n));
        }
    }

    class Base implements Step {
        @Override
        public int take(int n) {
            return pause(n) + 1;
        }
    }

    class Doubling extends Base {
        @Override
        public int take(int n) {
            return 2 * super.take(n) + pause(1);
        }
    }

    enum Move {
        HOP {
            @Override
            int make(Waiter waiter) {
                return waiter.pause(3);
            }
        },
        STAND;

        int make(Waiter waiter) {
            return 4;
        }
    }

    record Pair(Object first, int second) {}

    class Door implements AutoCloseable {
        @Override
        public void close() {
            note("closed" + pause(1));
        }
    }

    static class Stuck extends Exception {
        final int depth;

        Stuck(int depth) {
            super("stuck");
            this.depth = depth;
        }
    }

    @Override
    public void start() {
        current = game().start(this::everything);
    }

    @Override
    public void update(FrameInfo frame) {
        if (input().pressed("fire")) {
            game().start(() -> {
                Wait.seconds(0.1);
                entity().rotateBy(frame.number());
                Wait.until(() -> input().held("left"));
                entity().moveBy(0, log.length());
            });
        }
        if (input().pressed("jump") && game().random().nextInt(4) == 0) {
            current.cancel();
            start();
        }
    }

    private void everything() {
        List<Runnable> parts =
                new ArrayList<>(List.of(this::calls, this::loops, this::branches, this::handlers, this::operands));
        Collections.rotate(parts, rounds++);
        for (Runnable part : parts) {
            part.run();
        }
    }

    private void calls() {
        for (Step step : new Step[] {new Doubling(), n -> n + 7, this::pause}) {
            note(Step.thrice(step, 1));
        }
        int offset = 5;
        Function<Integer, String> boxing = n -> "n" + pause(n + offset);
        note(boxing.apply(2));
        note(
                new Supplier<String>() {
                    @Override
                    public String get() {
                        return "anonymous" + pause(offset);
                    }
                }.get());
        note(Move.HOP.make(this) + Move.STAND.make(this) + fibonacci(4) + locked());
    }

    private int fibonacci(int n) {
        return n < 2 ? pause(n) : fibonacci(n - 1) + fibonacci(n - 2);
    }

    private synchronized int locked() {
        synchronized (this) {
            total++;
        }
        return pause(2);
    }

    private void loops() {
        outer:
        for (int i = 0; pause(i) < 3; i++) {
            int j = 0;
            do {
                if (pause(j) > i) {
                    continue outer;
                }
                note(i + "" + j);
            } while (++j < 2);
        }
        Map<String, Integer> counts = new TreeMap<>(Map.of("a", 1, "b", 2));
        for (Map.Entry<String, Integer> entry : counts.entrySet()) {
            entry.setValue(pause(entry.getValue()) * 3);
        }
        List<Integer> numbers = new LinkedList<>(counts.values());
        for (Iterator<Integer> each = numbers.iterator(); each.hasNext(); ) {
            if (pause(each.next()) == 3) {
                each.remove();
            }
        }
        for (Iterable<?> items : List.<Iterable<?>>of(
                numbers, counts.keySet(), new ArrayDeque<>(numbers), EnumSet.allOf(Move.class), Set.of(9))) {
            for (Object item : items) {
                note(pause(0) + "" + item);
            }
        }
        for (char letter : "xy".toCharArray()) {
            note(letter + pause(1));
        }
    }

    private void branches() {
        switch ("b" + pause(1)) {
            case "b1":
                note(pause(2));
            // Falls through.
            default:
                note(pause(3));
        }
        note(1
                + switch (Move.values()[pause(0)]) {
                    case HOP -> {
                        try {
                            yield 1 / pause(0);
                        } catch (ArithmeticException failed) {
                            yield pause(8);
                        }
                    }
                    case STAND -> 0;
                });
        Object any = new Pair("p", 6);
        if (any instanceof Pair pair && pause(pair.second()) > 0 && pause(0) == 0) {
            note(pair);
        }
    }

    private void handlers() {
        try (Door door = new Door()) {
            fail(2);
        } catch (Stuck stuck) {
            note(pause(stuck.depth) + stuck.getMessage());
        } finally {
            note(overruled());
        }
    }

    private void fail(int depth) throws Stuck {
        try {
            if (pause(depth) == 0) {
                throw new Stuck(7);
            }
            fail(depth - 1);
        } finally {
            note("unwound" + pause(depth));
        }
    }

    private int overruled() {
        int result = 1;
        try {
            return result;
        } finally {
            result = pause(2);
        }
    }

    private void operands() {
        byte small = -3;
        boolean flag = true;
        char letter = 'q';
        float fraction = 0.5f;
        String none = null;
        long[] big = {1L << 40, pause(2)};
        big[pause(1)] += 2.5 * pause(4);
        total += pause(5);
        note(small + " " + flag + letter + fraction + none + pause(1) + Arrays.toString(big) + total);
        note(new Pair(new Pair(new ArrayList<>(List.of(1)), pause(2)), flag ? pause(3) : 0));
        note(new Pair(null, pause(1)) + "" + new Pair(new HashMap<>(), pause(1)));
        note(new StringBuilder("s").append(pause(1)).append(2f).append(pause(3)));
        note((flag ? new Base() : (Step) n -> n).take(pause(1)));
    }

    private int pause(int value) {
        if (waits) {
            Wait.frames(1);
        }
        entity().moveBy(value + shared++ % 2, 0);
        return value;
    }

    private void note(Object what) {
        log += what + " ";
    }
}
