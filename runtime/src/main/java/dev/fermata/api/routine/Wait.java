package dev.fermata.api.routine;

import dev.fermata.api.motion.Tween;
import java.util.function.BooleanSupplier;

/**
 * Makes a routine wait. Waits work in nested calls, in loops and in {@code try} blocks.
 *
 * <pre>{@code
 * game().start(() -> {
 *     door.open();
 *     Wait.seconds(2);
 *     Wait.until(() -> !door.blocked());
 *     door.close();
 * });
 * }</pre>
 *
 * <p>Fermata rewrites each call of these methods in a project's scripts and jars. A wait fails outside a routine,
 * under a method of the JDK's such as {@code forEach}, in a constructor and in a {@code synchronized} block.
 */
@SuppressWarnings("DoNotCallSuggester")
public final class Wait {
    private Wait() {}

    /** A wait that begins in frame N ends in frame N + count. Frames in which the script is paused don't count. */
    public static void frames(int count) {
        throw outsideScripts();
    }

    /** Ends when a timer of this many seconds would, on the script's clock. */
    public static void seconds(double seconds) {
        throw outsideScripts();
    }

    /** Asks at once, and then in each frame after all scripts have been updated. */
    public static void until(BooleanSupplier condition) {
        throw outsideScripts();
    }

    /** Ends in the frame in which the tween is done. */
    public static void until(Tween tween) {
        throw outsideScripts();
    }

    private static IllegalStateException outsideScripts() {
        return new IllegalStateException("Wait works only in a routine of a project's scripts");
    }
}
