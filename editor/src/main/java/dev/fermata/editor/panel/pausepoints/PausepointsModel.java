package dev.fermata.editor.panel.pausepoints;

import dev.fermata.editor.model.OpenScripts;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.debug.Pausepoints;
import dev.fermata.runtime.engine.Trigger;
import java.util.List;

/** The pausepoints, and what can be done with each. */
final class PausepointsModel {
    private final Pausepoints pausepoints;
    private final OpenScripts scripts;

    PausepointsModel(Pausepoints pausepoints, OpenScripts scripts) {
        this.pausepoints = pausepoints;
        this.scripts = scripts;
    }

    Trigger changed() {
        return pausepoints.changed();
    }

    List<Pausepoints.Entry> entries() {
        return pausepoints.all();
    }

    void setEnabled(Pausepoint point, boolean enabled) {
        pausepoints.replace(point, new Pausepoints.Entry(point, enabled));
    }

    void showLine(Pausepoint.AtLine point) {
        scripts.open(point.place().file(), point.place().line());
    }

    void remove(Pausepoint point) {
        pausepoints.removeIf(point::equals);
    }

    void removeAll() {
        pausepoints.removeIf(point -> true);
    }
}
