package dev.fermata.runtime.script.routine;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.GameTimer;
import dev.fermata.api.motion.Tween;
import dev.fermata.runtime.report.BadInput;
import java.util.function.BooleanSupplier;

/** What woven code calls in place of {@code Wait}. A routine that goes on calls its wait again, which then returns. */
public final class Waits {
    private Waits() {}

    public static void frames(int count) {
        Continuation continuation = enter("frames(I)V");
        if (!continuation.finishResuming() && count > 0) {
            continuation.routine.waitFrames(count, continuation.scheduler.frame());
            continuation.suspend();
        }
    }

    public static void seconds(double seconds) {
        Continuation continuation = enter("seconds(D)V");
        if (!continuation.finishResuming()) {
            GameTimer timer = requireNonNull(continuation.routine.script).game().timer(seconds);
            if (!timer.done()) {
                continuation.routine.waitFor(timer, continuation.scheduler.frame());
                continuation.suspend();
            }
        }
    }

    public static void until(BooleanSupplier condition) {
        Continuation continuation = enter("until(Ljava/util/function/BooleanSupplier;)V");
        if (!continuation.finishResuming() && !condition.getAsBoolean()) {
            continuation.routine.waitFor(condition, continuation.scheduler.frame());
            continuation.suspend();
        }
    }

    public static void until(Tween tween) {
        Continuation continuation = enter("until(Ldev/fermata/api/motion/Tween;)V");
        if (!continuation.finishResuming() && !tween.done()) {
            continuation.routine.waitFor(tween, continuation.scheduler.frame());
            continuation.suspend();
        }
    }

    private static Continuation enter(String call) {
        Continuation continuation = Continuation.enter(Waits.class, call);
        if (continuation != null) {
            return continuation;
        }
        String wait = "Wait." + call.substring(0, call.indexOf('('));
        throw new BadInput(
                Continuation.isInRoutine()
                        ? wait
                                + " can't wait under a method of the JDK's, such as forEach, or of a jar that has no waits itself,"
                                + " nor in a constructor or a synchronized block; use a plain loop or method"
                        : wait + " was called outside a routine; start one with game().start(() -> { ... })");
    }
}
