package dev.fermata.runtime.script.guard;

import dev.fermata.runtime.value.JsonWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Ends scripts that take too long. Another thread samples the guarded thread's stack, and counts the time
 * only while a script is on it and no debugger holds it. So calling a script costs nothing extra.
 */
public final class Watchdog {
    /** The name of the class loaders whose code is watched. */
    public static final String LOADER_NAME = "scripts";

    /** A longer gap between two samples means that the whole process was suspended. */
    private static final long MAX_GAP = 100_000_000;

    /** After one script has been ended, the rest of the frame gets this share of the limit for each further one. */
    private static final double GRACE = 0.1;

    private static final Sampler SAMPLER = new Sampler();

    private final LongSupplier clock;
    private final DoubleSupplier limitSeconds;
    private @Nullable Thread guarded;
    private double limit;
    private OptionalLong lastSample = OptionalLong.empty();
    private double secondsSpent;

    /** The stack frames that all samples have in common, innermost first. The innermost one holds the loop. */
    private List<StackTraceElement> commonFrames = List.of();

    private volatile @Nullable Runaway alarm;
    private int alarms;

    public Watchdog(LongSupplier clock, DoubleSupplier limitSeconds) {
        this.clock = clock;
        this.limitSeconds = limitSeconds;
    }

    /** A watchdog that never raises an alarm, for classes that are only inspected. */
    public static Watchdog disabled() {
        return new Watchdog(() -> 0, () -> 1);
    }

    /** Runs work whose scripts share one time limit. Guards may be nested. */
    public void guard(Runnable work) {
        boolean outermost = begin();
        try {
            work.run();
        } finally {
            if (outermost) {
                end();
            }
        }
    }

    /**
     * Runs work of the engine's that a script has asked for, that is done only once and that always ends, such as reading a
     * scene. Its time doesn't count, except for that of scripts which it calls in turn.
     */
    public static <T> T uncounted(Supplier<T> work) {
        return work.get();
    }

    /** Whether a script is being ended. A script that catches the interruption of its sleep may still return normally. */
    public boolean isAlarmed() {
        return alarm != null;
    }

    /** How many scripts it has ended so far. */
    public synchronized int alarms() {
        return alarms;
    }

    /** Call this once a script has unwound, so that others can run. Returns the alarm if it was ended. */
    public synchronized Optional<Runaway> clearAlarm() {
        Optional<Runaway> raised = Optional.ofNullable(alarm);
        if (raised.isPresent()) {
            alarm = null;
            secondsSpent = limit * (1 - GRACE);
            commonFrames = List.of();
            Guards.clear(Thread.currentThread());
            Thread.interrupted();
        }
        return raised;
    }

    private synchronized boolean begin() {
        if (guarded != null) {
            return false;
        }
        guarded = Thread.currentThread();
        limit = limitSeconds.getAsDouble();
        lastSample = OptionalLong.empty();
        commonFrames = List.of();
        secondsSpent = 0;
        SAMPLER.add(this);
        return true;
    }

    private synchronized void end() {
        clearAlarm();
        guarded = null;
        SAMPLER.remove(this);
    }

    synchronized void sample() {
        Thread thread = guarded;
        if (thread == null) {
            return;
        }
        long now = clock.getAsLong();
        long gap = Math.min(now - lastSample.orElse(now), MAX_GAP);
        lastSample = OptionalLong.of(now);
        if (alarm == null && gap > 0) {
            charge(thread, gap);
        }
        if (alarm != null
                && (thread.getState() == Thread.State.WAITING || thread.getState() == Thread.State.TIMED_WAITING)) {
            thread.interrupt();
        }
    }

    private void charge(Thread thread, long gap) {
        List<StackTraceElement> stack = List.of(thread.getStackTrace());
        if (!hasScript(stack) || isWarmingUp(stack) || isUncounted(stack) || isHeldByDebugger(thread)) {
            return;
        }
        List<StackTraceElement> shared = commonSuffix(commonFrames, stack);
        commonFrames = hasScript(shared) ? shared : stack;
        secondsSpent += gap / 1e9;
        if (secondsSpent >= limit) {
            Runaway raised = new Runaway("it was stopped here after " + JsonWriter.number(limit)
                    + " s in one frame; is this an endless loop or a long wait?");
            raised.setStackTrace(commonFrames.toArray(StackTraceElement[]::new));
            alarm = raised;
            alarms++;
            Guards.raise(thread, raised);
        }
    }

    private static boolean hasScript(List<StackTraceElement> stack) {
        return stack.stream().anyMatch(call -> LOADER_NAME.equals(call.getClassLoaderName()));
    }

    /** Loading classes and linking lambdas can take seconds in the first frame on a busy machine, and always ends. */
    private static boolean isWarmingUp(List<StackTraceElement> stack) {
        return stack.stream()
                .anyMatch(call -> call.getMethodName().equals("loadClass")
                        || call.getClassName().equals("java.lang.invoke.MethodHandleNatives"));
    }

    /** The stack begins with its innermost frame. */
    static boolean isUncounted(List<StackTraceElement> stack) {
        return stack.stream()
                .takeWhile(call -> !LOADER_NAME.equals(call.getClassLoaderName()))
                .anyMatch(call -> call.getClassName().equals(Watchdog.class.getName())
                        && call.getMethodName().equals("uncounted"));
    }

    /** Returns the outermost frames of the newer stack that are in the same methods as the older stack's. */
    private static List<StackTraceElement> commonSuffix(List<StackTraceElement> older, List<StackTraceElement> newer) {
        int count = 0;
        while (count < Math.min(older.size(), newer.size())) {
            StackTraceElement was = older.get(older.size() - 1 - count);
            StackTraceElement is = newer.get(newer.size() - 1 - count);
            if (!was.getClassName().equals(is.getClassName())
                    || !was.getMethodName().equals(is.getMethodName())) {
                break;
            }
            count++;
        }
        return newer.subList(newer.size() - count, newer.size());
    }

    private static boolean isHeldByDebugger(Thread thread) {
        ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(thread.getId());
        return info != null && info.isSuspended();
    }
}
