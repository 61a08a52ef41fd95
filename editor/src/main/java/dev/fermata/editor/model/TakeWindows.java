package dev.fermata.editor.model;

import dev.fermata.editor.ui.Theme;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.explore.TimingWindow;
import java.util.List;
import javafx.scene.paint.Color;

/** The timing windows of the take that shows, as far as they have been measured. */
public final class TakeWindows {
    private final Trigger changed = new Trigger();
    private List<TimingWindow> windows = List.of();

    /** Red for a window that is too tight, amber for one of which both ends were found, and green for the others. */
    public static Color colorOf(TimingWindow window) {
        return window.isTight() ? Theme.DANGER : window.isClosed() ? Theme.PAUSED : Theme.PLAYING;
    }

    public Trigger changed() {
        return changed;
    }

    public List<TimingWindow> all() {
        return windows;
    }

    public void set(List<TimingWindow> next) {
        if (!next.equals(windows)) {
            windows = next;
            changed.emit();
        }
    }
}
