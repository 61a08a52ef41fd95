package dev.fermata.editor.app;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.runtime.debug.PausepointCodec;
import dev.fermata.runtime.debug.Pausepoints;
import dev.fermata.runtime.script.ScriptLibrary;
import java.util.List;

/** Remembers a project's pausepoints in the user's settings, so that they never show in its version control. */
final class PausepointStore {
    private final Session session;
    private final PausepointCodec memo;
    private final String key;
    private final Changed changed = new Changed();
    private boolean restored;

    PausepointStore(Session session) {
        this.session = session;
        memo = new PausepointCodec(
                session.bench().pausepoints(), session.bench().project());
        key = "pausepoints in " + session.bench().project().root();
    }

    /** Their lines mean nothing until the scripts have compiled, so they are restored only then. */
    void pulse() {
        ScriptLibrary scripts = session.bench().scripts();
        List<Pausepoints.Entry> all = session.bench().pausepoints().all();
        if (!restored && !scripts.isCompiling() && !scripts.latest().failed()) {
            restored = true;
            memo.read(session.settings().value(key));
        } else if (restored && changed.since(all, session.bench().pausepoints().files())) {
            session.settings().setValue(key, all.isEmpty() ? null : memo.write());
        }
    }
}
