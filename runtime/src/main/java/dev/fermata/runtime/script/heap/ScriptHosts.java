package dev.fermata.runtime.script.heap;

import dev.fermata.api.Script;
import dev.fermata.api.host.ScriptHost;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** Reaches the private fields that connect a script to its game. A setter would be in every script's view. */
public final class ScriptHosts {
    private static final Field HOST = Reflection.field(Script.class, "host");
    private static final Field ENTITY = Reflection.field(Script.class, "entity");

    private ScriptHosts() {}

    /** Null for a script that the user's own code has constructed. */
    public static @Nullable ScriptHost of(Script script) {
        return (ScriptHost) Reflection.get(HOST, script);
    }

    public static void attach(Script script, @Nullable ScriptHost host) {
        Reflection.set(HOST, script, host);
        Reflection.set(ENTITY, script, host == null ? null : host.entity());
    }
}
