package dev.fermata.runtime.engine;

import dev.fermata.api.GameTimer;
import dev.fermata.api.Phase;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The game's timers. A timer is a deadline on a clock and travels as a value in its script's field, so one that runs
 * costs nothing per frame. The world only notes those that have been paused, until they are done.
 */
public final class TimerSystem implements EngineSystem {
    /**
     * A timer that has been paused at some time.
     *
     * @param ticks what is left while it is paused, else its new deadline
     */
    public record Hold(long id, boolean unscaled, boolean paused, long ticks) {}

    /** How many timers have been started, and the holds by id. */
    public record Book(long started, List<Hold> holds) {
        public Book {
            holds = List.copyOf(holds);
        }
    }

    private static final ComponentType<Book> BOOK =
            ComponentType.register("timers", Book.class, new Book(0, List.of()));

    private final World world;

    public TimerSystem(World world) {
        this.world = world;
    }

    public GameTimer start(double seconds, boolean unscaled) {
        long deadline = world.global(Clock.TYPE).deadline(unscaled, seconds);
        Book book = world.global(BOOK);
        world.setGlobal(BOOK, new Book(book.started() + 1, book.holds()));
        return new Timer(this, book.started(), unscaled, deadline);
    }

    /** The timer as a value; none for a timer that the game didn't make. */
    public static Value describe(GameTimer timer) {
        return timer instanceof Timer own
                ? Fields.of("timer", Value.of(own.id))
                        .with("unscaled", Value.of(own.unscaled))
                        .with("deadline", Value.of(own.deadline))
                : Value.NONE;
    }

    /** The reverse of {@link #describe}. */
    public GameTimer resolve(Fields described) {
        return new Timer(
                this,
                whole(described, "timer"),
                Value.of(true).equals(described.get("unscaled")),
                whole(described, "deadline"));
    }

    private static long whole(Fields fields, String name) {
        return (Long) NumberType.LONG.toJava(fields.getOr(name, Value.of(0)), null, References.NONE);
    }

    @Override
    public String name() {
        return "timers";
    }

    @Override
    public Phase phase() {
        return Phase.TIMERS;
    }

    @Override
    public boolean canBeDisabled() {
        return false;
    }

    @Override
    public boolean runsInGamePause() {
        return true;
    }

    @Override
    public void update(Frame frame) {
        setHolds(holds().filter(hold -> hold.paused() || hold.ticks() > now(hold.unscaled())));
    }

    private long now(boolean unscaled) {
        return world.global(Clock.TYPE).read(unscaled);
    }

    private Stream<Hold> holds() {
        return world.global(BOOK).holds().stream();
    }

    private void setHolds(Stream<Hold> holds) {
        world.setGlobal(
                BOOK,
                new Book(
                        world.global(BOOK).started(),
                        holds.sorted(Comparator.comparingLong(Hold::id)).toList()));
    }

    private record Timer(TimerSystem timers, long id, boolean unscaled, long deadline) implements GameTimer {
        @Override
        public boolean done() {
            return ticksLeft() == 0;
        }

        @Override
        public double remaining() {
            return Clock.seconds(ticksLeft());
        }

        @Override
        public void pause() {
            if (!done()) {
                replace(new Hold(id, unscaled, true, ticksLeft()));
            }
        }

        @Override
        public void resume() {
            if (hold().paused()) {
                replace(new Hold(id, unscaled, false, timers.now(unscaled) + ticksLeft()));
            }
        }

        @Override
        public int hashCode() {
            return Long.hashCode(id);
        }

        @Override
        public boolean equals(@Nullable Object object) {
            return object instanceof Timer other && other.timers == timers && other.id == id;
        }

        private long ticksLeft() {
            Hold hold = hold();
            return hold.paused() ? hold.ticks() : Math.max(0, hold.ticks() - timers.now(unscaled));
        }

        private Hold hold() {
            for (Hold hold : timers.world.global(BOOK).holds()) {
                if (hold.id() == id) {
                    return hold;
                }
            }
            return new Hold(id, unscaled, false, deadline);
        }

        private void replace(Hold hold) {
            timers.setHolds(Stream.concat(timers.holds().filter(other -> other.id() != id), Stream.of(hold)));
        }
    }
}
