package dev.fermata.runtime.script.guard;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What woven scripts call. Checks compile to nothing until some watchdog raises an alarm. */
public final class Guards {
    private static final MethodHandle QUIET = MethodHandles.empty(MethodType.methodType(void.class));

    /** Shared by all games, since the compiler drops a check only if it is a constant. Alarms go by thread. */
    private static final MutableCallSite SITE = new MutableCallSite(QUIET);

    private static final MethodHandle CHECK = SITE.dynamicInvoker();
    private static final MethodHandle ALERT = alert();
    private static final Map<Thread, Runaway> ALARMS = new ConcurrentHashMap<>();

    private Guards() {}

    /** Comes at the start of each method and before each jump backward. */
    public static void check() throws Throwable {
        CHECK.invokeExact();
    }

    /** Stands in for {@code System.exit}. */
    @SuppressWarnings("DoNotCallSuggester")
    public static void exit(int status) {
        throw new Runaway("it called exit(" + status + "), which would close the editor");
    }

    /** Stands in for {@code Runtime.exit} and {@code halt}. */
    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    /** Each check on the thread throws from now on, so a script that catches the error still unwinds. */
    static synchronized void raise(Thread thread, Runaway alarm) {
        ALARMS.put(thread, alarm);
        SITE.setTarget(ALERT);
        MutableCallSite.syncAll(new MutableCallSite[] {SITE});
    }

    static synchronized void clear(Thread thread) {
        ALARMS.remove(thread);
        if (ALARMS.isEmpty()) {
            SITE.setTarget(QUIET);
        }
    }

    static void throwAlarm() {
        Runaway alarm = ALARMS.get(Thread.currentThread());
        if (alarm != null) {
            throw alarm;
        }
    }

    private static MethodHandle alert() {
        try {
            return MethodHandles.lookup().findStatic(Guards.class, "throwAlarm", QUIET.type());
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Guards.throwAlarm was renamed", impossible);
        }
    }
}
