package dev.fermata.runtime.engine;

import dev.fermata.api.GameTimer;
import dev.fermata.api.Phase;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The game's timers. A timer is a deadline on a clock, stored as a value in its script's field, so a running timer
 * costs nothing per frame. The world holds state only for timers that have been paused, until they are done.
 */
public final class TimerSystem implements EngineSystem {
    /**
     * The state of a timer that is paused or has been paused.
     *
     * @param ticks the remaining time while it is paused, and otherwise its new deadline
     */
    public record PauseState(long id, boolean unscaled, boolean paused, long ticks) {}

    /** The number of timers started so far, and the pause states sorted by id. */
    public record TimerState(long started, List<PauseState> holds) {
        public TimerState {
            holds = List.copyOf(holds);
        }
    }

    static final ComponentType<TimerState> STATE =
            ComponentType.state("timers", TimerState.class, new TimerState(0, List.of()));

    private final World world;

    public TimerSystem(World world) {
        this.world = world;
    }

    public GameTimer start(double seconds, boolean unscaled) {
        long deadline = world.global(Clock.TYPE).deadline(unscaled, seconds);
        TimerState state = world.global(STATE);
        world.setGlobal(STATE, new TimerState(state.started() + 1, state.holds()));
        return new Timer(this, state.started(), unscaled, deadline);
    }

    /** The timer that has this handle. */
    public GameTimer resolve(HeapValue.Handle handle) {
        Fields described = AnyType.fieldsOf(new JsonText(handle.detail(), null).parse());
        return new Timer(
                this,
                longField(described, "timer"),
                Value.of(true).equals(described.get("unscaled")),
                longField(described, "deadline"));
    }

    private static long longField(Fields fields, String name) {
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
        if (!world.global(STATE).holds().isEmpty()) {
            setPauseStates(pauseStates()
                    .filter(pauseState -> pauseState.paused() || pauseState.ticks() > now(pauseState.unscaled())));
        }
    }

    private long now(boolean unscaled) {
        return world.global(Clock.TYPE).read(unscaled);
    }

    private Stream<PauseState> pauseStates() {
        return world.global(STATE).holds().stream();
    }

    private void setPauseStates(Stream<PauseState> states) {
        world.setGlobal(
                STATE,
                new TimerState(
                        world.global(STATE).started(),
                        states.sorted(Comparator.comparingLong(PauseState::id)).toList()));
    }

    private record Timer(TimerSystem timers, long id, boolean unscaled, long deadline)
            implements GameTimer, GameObject {
        @Override
        public HeapValue.Handle handle() {
            return new HeapValue.Handle(
                    HeapValue.Handle.TIMER,
                    "",
                    "{\"timer\": " + id + ", \"unscaled\": " + unscaled + ", \"deadline\": " + deadline + "}");
        }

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
                replace(new PauseState(id, unscaled, true, ticksLeft()));
            }
        }

        @Override
        public void resume() {
            if (pauseState().paused()) {
                replace(new PauseState(id, unscaled, false, timers.now(unscaled) + ticksLeft()));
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

        @Override
        public String toString() {
            return "timer " + id;
        }

        private long ticksLeft() {
            PauseState pauseState = pauseState();
            return pauseState.paused() ? pauseState.ticks() : Math.max(0, pauseState.ticks() - timers.now(unscaled));
        }

        private PauseState pauseState() {
            for (PauseState pauseState : timers.world.global(STATE).holds()) {
                if (pauseState.id() == id) {
                    return pauseState;
                }
            }
            return new PauseState(id, unscaled, false, deadline);
        }

        private void replace(PauseState pauseState) {
            timers.setPauseStates(
                    Stream.concat(timers.pauseStates().filter(other -> other.id() != id), Stream.of(pauseState)));
        }
    }
}
