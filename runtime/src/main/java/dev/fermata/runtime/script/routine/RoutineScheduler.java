package dev.fermata.runtime.script.routine;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Script;
import dev.fermata.api.routine.Routine;
import dev.fermata.runtime.world.heap.WaitSite;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Starts routines, and lets those that are due go on. The list of waiting routines is script state like any other. */
public final class RoutineScheduler {
    /** The scripts that routines belong to. */
    public interface Owners {
        /** Oldest first. Without {@code create}, the list is empty and unmodifiable until a routine has waited. */
        List<RoutineState> waiting(boolean create);

        /** Whether the script is in the world, and isn't paused. */
        boolean runs(Script script);

        /** Whether the game has removed the script. One that the user has deleted may come back by undo. */
        boolean isGone(Script script);

        /** Runs work on the script's clock and in its name. What the work throws is reported as the script's error. */
        void call(Script script, Runnable work);

        /** As {@link #call}, but what the work throws goes to the caller. */
        void callNested(Script script, Runnable work);

        long frame();

        void warn(WaitSite place, String text);
    }

    private final Owners owners;
    private final WaitSites sites;

    public RoutineScheduler(Owners owners, WaitSites sites) {
        this.owners = owners;
        this.sites = sites;
    }

    /** Runs a new routine up to its first wait. */
    public Routine start(Script script, Runnable body) {
        RoutineState routine = new RoutineState(script, requireNonNull(body));
        // It is listed first, so that it counts as older than any routine that it starts.
        owners.waiting(true).add(routine);
        owners.callNested(script, () -> new Continuation(routine, this).run());
        return routine;
    }

    public void resumeDue() {
        List<RoutineState> waiting = owners.waiting(false);
        for (int i = 0, count = waiting.size(); i < count; i++) {
            RoutineState routine = waiting.get(i);
            if (!routine.ended
                    && !routine.waitsForRunningTimer()
                    && routine.script != null
                    && owners.runs(routine.script)) {
                owners.call(routine.script, () -> resumeIfDue(routine));
            }
        }
    }

    /** Call this when a frame ends. */
    public void removeEnded() {
        List<RoutineState> waiting = owners.waiting(false);
        boolean any = false;
        for (int i = 0; i < waiting.size(); i++) {
            RoutineState routine = waiting.get(i);
            if (routine.script == null || owners.isGone(routine.script)) {
                routine.end();
            }
            any |= routine.ended;
        }
        if (any) {
            waiting.removeIf(routine -> routine.ended);
        }
    }

    /** Call this when the routines were saved by other code. Those that don't fit this code restart or end. */
    public void fitToCode() {
        for (RoutineState routine : owners.waiting(false)) {
            Optional<WaitSite> place = routine.place();
            Optional<List<@Nullable Object>> fitted = sites.fit(routine.stack).filter(frames -> routine.body != null);
            if (fitted.isPresent()) {
                routine.stack.clear();
                routine.stack.addAll(fitted.get());
            } else if (routine.body != null) {
                routine.rewindToStart();
                warn(place, "its waits or variables have changed, so it starts again");
            } else if (!routine.ended) {
                routine.end();
                warn(place, "its code is gone, so it has ended");
            }
        }
    }

    void warn(Optional<WaitSite> place, String outcome) {
        place.ifPresent(site -> owners.warn(site, "a routine was waiting here, and " + outcome));
    }

    WaitSites sites() {
        return sites;
    }

    long frame() {
        return owners.frame();
    }

    private void resumeIfDue(RoutineState routine) {
        boolean due;
        try {
            due = routine.becomesDue(frame());
        } catch (RuntimeException | Error failure) {
            routine.end();
            throw failure;
        }
        if (due && !routine.ended) {
            new Continuation(routine, this).run();
        }
    }
}
