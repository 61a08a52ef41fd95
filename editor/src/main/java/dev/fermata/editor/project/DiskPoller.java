package dev.fermata.editor.project;

import dev.fermata.editor.model.AssetIndex;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.project.OpenProject;

/** Checks now and then what other programs have changed in the project. */
final class DiskPoller {
    /** Nanoseconds between checks of the files in use. */
    private static final long FILE_INTERVAL = 700_000_000;

    /** Nanoseconds between checks of the scripts. With the time that compiling takes, a saved one runs within a second. */
    private static final long SCRIPT_INTERVAL = 150_000_000;

    /** Listing a whole project costs more, so only one check in this many does that. */
    private static final int CHECKS_PER_LISTING = 8;

    private final OpenProject project;
    private final AssetIndex assets;
    private final Signal<Integer> checked = new Signal<>();
    private long lastCheck;
    private long lastScriptCheck;
    private int checks;

    DiskPoller(OpenProject project, AssetIndex assets) {
        this.project = project;
        this.assets = assets;
    }

    /** Emitted after each periodic check of the files, with the number of checks so far. */
    Signal<Integer> checked() {
        return checked;
    }

    /** Call this in every pulse, with the wall time in nanoseconds. */
    void pulse(long now) {
        if (Math.abs(now - lastCheck) >= FILE_INTERVAL) {
            lastCheck = now;
            lastScriptCheck = now;
            project.refresh();
            if (++checks % CHECKS_PER_LISTING == 0) {
                assets.rescan();
            }
            checked.emit(checks);
        } else if (Math.abs(now - lastScriptCheck) >= SCRIPT_INTERVAL) {
            lastScriptCheck = now;
            project.scripts().refresh();
        }
    }

    void checkAll() {
        project.refresh();
        assets.rescan();
    }
}
