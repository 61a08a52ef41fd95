package dev.fermata.runtime.script.track;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The calls that weaving puts before a store. */
public final class Barrier {
    /** The container whose overrides are being passed over on this thread. */
    private static final ThreadLocal<@Nullable Object> BYPASSED = new ThreadLocal<>();

    private Barrier() {}

    /** A null target is left for the store itself to report. */
    public static void beforeStore(@Nullable Watched target) {
        ChangeFlag flag = target == null ? null : target.changeFlag();
        if (flag != null) {
            flag.raise();
        }
    }

    /** Comes before a field is read or written by reflection. */
    public static void beforeReflection(Field field, @Nullable Object target) {
        if (Modifier.isStatic(field.getModifiers())) {
            Statics.of(field.getDeclaringClass()).ifPresent(Statics::beforeStore);
        } else if (target instanceof Watched watched) {
            beforeStore(watched);
        }
    }

    /** Gives an object's identity hash, which is drawn when it is first asked for. */
    public static int identityHash(Watched owner, int known) {
        if (known != 0) {
            return known;
        }
        beforeStore(owner);
        return ScriptContext.nextIdentityHash();
    }

    /** While this is true, each override of a JDK method in the container's class only calls the JDK's. */
    public static boolean isBypassed(Object container) {
        return BYPASSED.get() == container;
    }

    /** Reads or fills a container of the user's own class without running the user's overrides. */
    public static <T> T bypassingOverrides(Object container, Supplier<T> work) {
        Object outer = BYPASSED.get();
        BYPASSED.set(container);
        try {
            return work.get();
        } finally {
            BYPASSED.set(outer);
        }
    }
}
