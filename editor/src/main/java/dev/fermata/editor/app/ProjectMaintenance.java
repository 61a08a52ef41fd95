package dev.fermata.editor.app;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Environment;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.viewport.GameControls;
import dev.fermata.runtime.document.Recovery;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.EngineWarmup;
import dev.fermata.runtime.workbench.Workbench;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What goes on beside the editing: recovery files, changes on disk, trust, and telling of the project's problems. */
final class ProjectMaintenance {
    /** Nanoseconds between looks at the files in use. */
    private static final long DISK_INTERVAL = 700_000_000;

    /** With the time that compiling takes, a saved script is running within a second. */
    private static final long SCRIPT_INTERVAL = 150_000_000;

    /** Listing a whole project costs more, so it is done on every so many looks, and whenever the window is focused. */
    private static final int LOOKS_PER_LISTING = 8;

    /** By then the window has been drawn, and the scripts compiled as a rule. */
    private static final int LOOKS_BEFORE_WARMUP = 4;

    private final Session session;
    private final Workbench bench;
    private final Notices notices;
    private final Recovery recovery;
    private final DraftRecovery drafts;
    private final PausepointStore pausepoints;
    private long lastLook;
    private int looks;
    private long lastScriptLook;

    ProjectMaintenance(Session session, Environment environment, Notices notices) {
        this.session = session;
        this.notices = notices;
        bench = session.bench();
        recovery = new Recovery(
                bench.document(),
                bench.playMode().pendingEdits()::includingCurrentPlay,
                environment.folders().recovery());
        bench.playMode().events().beginning.connect(recovery::writeNow);
        drafts = new DraftRecovery(session, environment.folders().recovery());
        pausepoints = new PausepointStore(session);
        if (session.settings().isTrusted(bench.project())
                || new SampleProjects(environment.samples(), environment.folders()).contains(bench.project())) {
            bench.scripts().trust();
        }
        session.actions()
                .bind(SharedActions.TRUST, this::trust)
                .enabledWhen(() -> !bench.scripts().isTrusted());
        bench.playMode().events().beginning.connect(this::trust);

        bench.document()
                .conflict()
                .connect(() -> notices.post(
                        Folders.name(bench.document().file())
                                + " has changed on disk, and you have unsaved edits. Undo brings yours back after a reload.",
                        bench.document()::hasConflict,
                        new Dialogs.Choice("Reload", bench.document()::reload),
                        new Dialogs.Choice("Keep mine", bench.document()::keepMine)));
    }

    void start() {
        Stream.concat(bench.sceneProblems().stream(), GameControls.unknown(bench))
                .forEach(bench.messages()::emit);
        if (!bench.scripts().isCompiling()) {
            bench.scriptProblems().forEach(bench.messages()::emit);
        }
        bench.playMode().receiveDebuggerCalls();
        for (Path leftover : recovery.leftovers()) {
            offer(
                    Recovery.isFromPlay(leftover)
                            ? "This scene with hand edits from a play"
                            : "Unsaved work on this scene",
                    leftover,
                    recovery::restore);
        }
        drafts.leftovers().forEach(leftover -> offer("Unsaved typing in a script", leftover, drafts::restore));
    }

    private void offer(String what, Path leftover, Consumer<Path> restore) {
        String when = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss")
                .format(FileStamp.of(leftover).modified().toInstant().atZone(ZoneId.systemDefault()));
        notices.post(
                what + " from " + when + " was found.",
                () -> true,
                new Dialogs.Choice("Recover", () -> restore.accept(leftover)),
                new Dialogs.Choice("Delete it", () -> Folders.delete(leftover)));
    }

    void pulse(long now) {
        recovery.pulse(now);
        session.attempt(() -> drafts.pulse(now));
        pausepoints.pulse();
        if (Math.abs(now - lastScriptLook) >= SCRIPT_INTERVAL) {
            lastScriptLook = now;
            bench.scripts().refresh();
        }
        if (Math.abs(now - lastLook) >= DISK_INTERVAL) {
            lastLook = now;
            bench.openProject().refresh();
            if (looks == LOOKS_BEFORE_WARMUP && bench.playMode().current().isEmpty()) {
                EngineWarmup.start(bench.document());
            }
            if (++looks % LOOKS_PER_LISTING == 0) {
                session.assets().rescan();
            }
            session.attempt(session.settings()::save);
        }
    }

    void checkDisk() {
        bench.openProject().refresh();
        session.assets().rescan();
    }

    void close() {
        session.attempt(recovery::close);
        session.attempt(drafts::close);
        session.attempt(session.settings()::save);
    }

    private void trust() {
        bench.scripts().trust();
        session.settings().trust(bench.project());
    }
}
