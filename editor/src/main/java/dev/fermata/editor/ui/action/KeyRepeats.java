package dev.fermata.editor.ui.action;

import dev.fermata.editor.ui.OperatingSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * Runs a shortcut once for a key that is held down.
 *
 * <p>While Cmd is down, macOS reports no releases, and JavaFX makes one up after every press. A repeat then looks like
 * another tap. So a further press of the same key waits for a moment, and is dropped if more follow it at once.
 */
final class KeyRepeats {
    /** This gap, in nanoseconds, is longer than that between two repeats and shorter than that between two taps. */
    private static final long REPEAT_GAP = 130_000_000;

    private final OperatingSystem system;
    private final List<Runnable> waiting = new ArrayList<>();
    private @Nullable KeyCode held;
    private OptionalLong quietSince = OptionalLong.empty();

    KeyRepeats(OperatingSystem system) {
        this.system = system;
    }

    /** Give this every press and release, before {@link #runOnce}. */
    void observe(KeyEvent event) {
        boolean goesOn =
                event.getCode() == held && (event.getEventType() == KeyEvent.KEY_PRESSED || hidesReleases(event));
        if (!goesOn) {
            releaseAll();
        }
    }

    void runOnce(KeyEvent press, Runnable action) {
        if (held != press.getCode()) {
            held = press.getCode();
            action.run();
        } else if (hidesReleases(press)) {
            waiting.add(action);
            quietSince = OptionalLong.empty();
        }
    }

    void pulse(long now) {
        if (quietSince.isEmpty()) {
            quietSince = OptionalLong.of(now);
        } else if (now - quietSince.getAsLong() > REPEAT_GAP) {
            runLoneTap();
        }
    }

    void releaseAll() {
        held = null;
        runLoneTap();
    }

    private void runLoneTap() {
        List<Runnable> presses = List.copyOf(waiting);
        waiting.clear();
        if (presses.size() == 1) {
            presses.get(0).run();
        }
    }

    private boolean hidesReleases(KeyEvent event) {
        return system == OperatingSystem.MAC && event.isMetaDown();
    }
}
