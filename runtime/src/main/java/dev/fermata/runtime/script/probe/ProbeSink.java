package dev.fermata.runtime.script.probe;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hears of an armed line just before it runs. It must not change the game. */
public interface ProbeSink {
    /** The locals are in the order of their declarations, {@code this} among them. */
    void reached(SourceLine line, Map<String, @Nullable Object> locals);

    /** A sink that doesn't need a line's locals gets an empty map, which is several times faster. */
    default boolean needsLocals(SourceLine line) {
        return true;
    }
}
