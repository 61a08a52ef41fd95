package dev.fermata.runtime.script.routine;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.GameSystem;
import dev.fermata.api.GameTimer;
import dev.fermata.api.Script;
import dev.fermata.api.motion.Tween;
import dev.fermata.api.routine.Routine;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.SlotNames;
import dev.fermata.runtime.world.heap.WaitSite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A routine: its code, what it waits for, and its saved frames. */
public final class RoutineState implements Routine {
    /** The names of the first values of {@link #state}. The saved frames follow them. */
    public static final List<String> STATE =
            List.of(SlotNames.SCRIPT, "$body", "done", "$since", "framesLeft", "until");

    @Nullable
    Script script;

    @Nullable
    Runnable body;

    boolean ended;

    /** Each frame is a {@code WaitSite} and then its variables. The innermost comes first. */
    final List<@Nullable Object> stack = new ArrayList<>();

    /** The frame in which it began to wait. It goes on in a later one at the earliest. */
    private long since;

    private int framesLeft;

    /** A timer, a tween or a condition. */
    private @Nullable Object until;

    /** One for {@link #restore} to fill. */
    public RoutineState() {}

    RoutineState(Script script, Runnable body) {
        this.script = script;
        this.body = body;
    }

    @Override
    public boolean done() {
        return ended
                || !(script instanceof GameSystem
                        || (script != null && script.entity().exists()));
    }

    @Override
    public void cancel() {
        end();
    }

    @Override
    public String toString() {
        return "routine";
    }

    public @Nullable Object[] state() {
        List<@Nullable Object> state = new ArrayList<>(Arrays.asList(script, body, ended, since, framesLeft, until));
        state.addAll(stack);
        return state.toArray();
    }

    public void restore(@Nullable Object[] state) {
        script = (Script) state[0];
        body = (Runnable) state[1];
        ended = (Boolean) requireNonNull(state[2]);
        since = (Long) requireNonNull(state[3]);
        framesLeft = (Integer) requireNonNull(state[4]);
        until = state[5];
        stack.clear();
        stack.addAll(Arrays.asList(state).subList(STATE.size(), state.length));
    }

    /** The innermost line at which it waits. */
    Optional<WaitSite> place() {
        for (Object each : stack) {
            if (each instanceof WaitSite site && site.line() > 0) {
                return Optional.of(site);
            }
        }
        return Optional.empty();
    }

    void waitFrames(int count, long frame) {
        since = frame;
        framesLeft = count;
    }

    void waitFor(Object timerOrCondition, long frame) {
        since = frame;
        until = timerOrCondition;
    }

    /** Whether it is certain not to be due, which is quicker to find out than whether its script runs. */
    boolean waitsForRunningTimer() {
        return until instanceof GameObject && until instanceof GameTimer timer && !timer.done();
    }

    /** Call this once in each frame in which its script runs. */
    boolean becomesDue(long frame) {
        if (frame == since || (until instanceof Tween tween && !tween.done())) {
            return false;
        }
        if (until instanceof GameTimer timer
                ? !timer.done()
                : until instanceof BooleanSupplier condition
                        ? !condition.getAsBoolean()
                        : until == null && --framesLeft > 0) {
            return false;
        }
        stopWaiting();
        return true;
    }

    /** Has it begin again from its first line when it next runs. */
    void rewindToStart() {
        stack.clear();
        stopWaiting();
    }

    void end() {
        rewindToStart();
        ended = true;
        body = null;
    }

    private void stopWaiting() {
        framesLeft = 0;
        until = null;
    }
}
