package dev.fermata.editor.project;

import dev.fermata.editor.model.Settings;
import dev.fermata.runtime.debug.PausepointCodec;
import dev.fermata.runtime.debug.Pausepoints;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.script.compile.ScriptLibrary;
import dev.fermata.runtime.value.Value;
import org.jspecify.annotations.Nullable;

/** Remembers a project's pausepoints in the user's settings, so that they never show in its version control. */
final class PausepointStore {
    private final Pausepoints pausepoints;
    private final ScriptLibrary scripts;
    private final Settings settings;
    private final PausepointCodec codec;
    private final String key;

    /** The setting as this document last read or wrote it. */
    private @Nullable Value known;

    /** This document's pausepoints at that time. */
    private Value taken = Value.NONE;

    PausepointStore(Pausepoints pausepoints, OpenProject project, Settings settings) {
        this.pausepoints = pausepoints;
        this.settings = settings;
        scripts = project.scripts();
        codec = new PausepointCodec(pausepoints, project.folder());
        key = "pausepoints in " + project.folder().root();
    }

    /**
     * Takes the stored pausepoints once the scripts have compiled, since their lines mean nothing before, and again when
     * another document has changed them. Otherwise it stores this document's.
     */
    void update() {
        Value stored = settings.value(key);
        if (stored.equals(known)) {
            Value present = present();
            if (!present.equals(taken)) {
                known = present;
                taken = present;
                settings.setValue(key, present.equals(Value.NONE) ? null : present);
            }
        } else if (!scripts.isCompiling() && !scripts.latest().failed()) {
            if (known != null) {
                pausepoints.removeIf(point -> true);
            }
            codec.read(stored);
            taken = known == null ? stored : present();
            known = stored;
            update();
        }
    }

    private Value present() {
        return pausepoints.all().isEmpty() ? Value.NONE : codec.write();
    }
}
