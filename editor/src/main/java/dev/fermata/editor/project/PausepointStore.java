package dev.fermata.editor.project;

import dev.fermata.editor.model.Settings;
import dev.fermata.runtime.debug.PausepointCodec;
import dev.fermata.runtime.debug.Pausepoints;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.script.compile.ScriptLibrary;

/** Remembers a project's pausepoints in the user's settings, so that they never show in its version control. */
final class PausepointStore {
    private final Pausepoints pausepoints;
    private final ScriptLibrary scripts;
    private final Settings settings;
    private final PausepointCodec codec;
    private final String key;
    private boolean restored;

    PausepointStore(Pausepoints pausepoints, OpenProject project, Settings settings) {
        this.pausepoints = pausepoints;
        this.settings = settings;
        scripts = project.scripts();
        codec = new PausepointCodec(pausepoints, project.folder());
        key = "pausepoints in " + project.folder().root();
    }

    /** Restores the pausepoints once the scripts have compiled, since their lines mean nothing before. Later it stores them. */
    void update() {
        if (restored) {
            settings.setValue(key, pausepoints.all().isEmpty() ? null : codec.write());
        } else if (!scripts.isCompiling() && !scripts.latest().failed()) {
            restored = true;
            codec.read(settings.value(key));
        }
    }
}
