package dev.fermata.runtime.script.routine;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.world.heap.WaitSite;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One run of a routine from a wait to the next, as its woven methods see it.
 *
 * <p>A method takes part only if a method that takes part has called it directly. The caller announces each call with
 * {@link #expect}, and the callee checks that with {@link #enter}. So a frame of the JDK's in between breaks the chain,
 * and a wait below it fails with a clear message.
 */
public final class Continuation {
    /** What {@link #resumeAt} gives to a method that starts from its beginning. */
    private static final int FROM_THE_START = -1;

    private static final ThreadLocal<@Nullable Continuation> CURRENT = new ThreadLocal<>();

    /** Unwinds a routine whose calls no longer lead to its saved frames, as when a reload has added an override. */
    private static final class Diverged extends Error {
        private static final long serialVersionUID = 1;
    }

    final RoutineState routine;
    final RoutineScheduler scheduler;

    private @Nullable Object expectedReceiver;
    private @Nullable String expectedCall;
    private @Nullable Object[] resumedValues = {};
    private boolean resuming;
    private boolean suspending;

    Continuation(RoutineState routine, RoutineScheduler scheduler) {
        this.routine = routine;
        this.scheduler = scheduler;
        resuming = !routine.stack.isEmpty();
    }

    /**
     * Null for a method that doesn't take part.
     *
     * @param receiver for a static method, its class
     * @param call the method's name and descriptor
     */
    public static @Nullable Continuation enter(Object receiver, String call) {
        Continuation current = CURRENT.get();
        if (current == null || !call.equals(current.expectedCall) || !current.expects(receiver)) {
            return null;
        }
        current.expectedCall = null;
        return current;
    }

    public static void expect(@Nullable Continuation continuation, @Nullable Object receiver, String call) {
        if (continuation != null) {
            continuation.expectedReceiver = receiver;
            continuation.expectedCall = call;
        }
    }

    /** The index of the call at which the method that has just entered goes on. */
    public static int resumeAt(@Nullable Continuation continuation, String method) {
        return continuation == null || !continuation.resuming ? FROM_THE_START : continuation.popFrame(method);
    }

    /** Asked after each call that may wait. If true, the method saves its frame and returns. */
    public static boolean isSuspending(@Nullable Continuation continuation) {
        if (continuation == null) {
            return false;
        }
        continuation.expectedCall = null;
        if (continuation.resuming) {
            throw continuation.diverged();
        }
        return continuation.suspending || continuation.routine.ended;
    }

    /** The variables of the frame that {@link #resumeAt} has taken up. */
    public @Nullable Object[] resumedValues() {
        return resumedValues;
    }

    /** The site is named as {@link WaitSites#key} does. */
    public void saveFrame(String site, @Nullable Object[] values) {
        routine.stack.add(scheduler.sites().get(site));
        routine.stack.addAll(Arrays.asList(values));
    }

    static boolean isInRoutine() {
        return CURRENT.get() != null;
    }

    /** True, once, for the wait at which the routine goes on. */
    boolean finishResuming() {
        if (resuming && !routine.stack.isEmpty()) {
            throw diverged();
        }
        boolean was = resuming;
        resuming = false;
        return was;
    }

    void suspend() {
        suspending = true;
    }

    /** Runs the routine up to its next wait, or to its end. */
    void run() {
        Optional<WaitSite> place = routine.place();
        Continuation outer = CURRENT.get();
        CURRENT.set(this);
        try {
            Runnable body = requireNonNull(routine.body);
            expect(this, body, "run()V");
            body.run();
        } catch (Diverged diverged) {
            scheduler.warn(place, "its calls lead elsewhere now, so it has ended");
        } finally {
            CURRENT.set(outer);
            if (!suspending || routine.ended) {
                routine.end();
            }
        }
    }

    /** A static method may be called through a subclass's name. */
    private boolean expects(Object receiver) {
        return receiver == expectedReceiver
                || (receiver instanceof Class<?> owner
                        && expectedReceiver instanceof Class<?> named
                        && owner.isAssignableFrom(named));
    }

    private Diverged diverged() {
        resuming = false;
        routine.end();
        return new Diverged();
    }

    /** The outermost frame was saved last. */
    private int popFrame(String method) {
        List<@Nullable Object> stack = routine.stack;
        int start = stack.size() - 1;
        while (start >= 0 && !(stack.get(start) instanceof WaitSite)) {
            start--;
        }
        if (start < 0
                || !(stack.get(start) instanceof WaitSite site)
                || !site.method().equals(method)) {
            throw diverged();
        }
        resumedValues = stack.subList(start + 1, stack.size()).toArray();
        stack.subList(start, stack.size()).clear();
        return site.index();
    }
}
