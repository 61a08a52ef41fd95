package dev.fermata.runtime.script.guard;

import dev.fermata.runtime.script.track.ScriptContext;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Holds the methods that woven scripts call. A check compiles to nothing until a watchdog raises an alarm. */
public final class Guards {
    private static final MethodHandle NO_OP = MethodHandles.empty(MethodType.methodType(void.class));

    /** All games share this, since the JIT compiler drops a check only if its call site is a constant. */
    private static final MutableCallSite SITE = new MutableCallSite(NO_OP);

    private static final MethodHandle CHECK = SITE.dynamicInvoker();
    private static final MethodHandle THROW_ALARM = findThrowAlarm();
    private static final Map<Thread, Runaway> ALARMS = new ConcurrentHashMap<>();

    private Guards() {}

    /** Woven code calls this at the start of each method and before each backward jump. */
    public static void check() throws Throwable {
        CHECK.invokeExact();
    }

    /** Replaces {@code System.exit}. It quits the game, and unwinds the script, which doesn't expect the call to return. */
    @SuppressWarnings("DoNotCallSuggester")
    public static void exit(int status) {
        if (!ScriptContext.quit()) {
            throw new Runaway("it called exit(" + status + ") on a thread of its own, which can't end the game");
        }
        throw new Runaway("it called exit(" + status + ")", status != 0);
    }

    /** Replaces {@code Runtime.exit} and {@code halt}. */
    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    /** Each check on the thread throws from now on, so a script that catches the error still unwinds. */
    static synchronized void raise(Thread thread, Runaway alarm) {
        ALARMS.put(thread, alarm);
        SITE.setTarget(THROW_ALARM);
        MutableCallSite.syncAll(new MutableCallSite[] {SITE});
    }

    static synchronized void clear(Thread thread) {
        ALARMS.remove(thread);
        if (ALARMS.isEmpty()) {
            SITE.setTarget(NO_OP);
        }
    }

    static void throwAlarm() {
        Runaway alarm = ALARMS.get(Thread.currentThread());
        if (alarm != null) {
            throw alarm;
        }
    }

    private static MethodHandle findThrowAlarm() {
        try {
            return MethodHandles.lookup().findStatic(Guards.class, "throwAlarm", NO_OP.type());
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Guards.throwAlarm was renamed", impossible);
        }
    }
}
