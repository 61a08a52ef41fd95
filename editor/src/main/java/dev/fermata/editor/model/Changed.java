package dev.fermata.editor.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Tells a panel whether any of the things that it shows is different from the last time that it asked. */
public final class Changed {
    private @Nullable Object @Nullable [] last;

    /** The things are compared by {@code equals}, after identity. */
    public boolean since(@Nullable Object... things) {
        boolean changed = !Arrays.equals(things, last);
        last = things;
        return changed;
    }
}
