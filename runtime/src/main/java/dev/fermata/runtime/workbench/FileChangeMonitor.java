package dev.fermata.runtime.workbench;

import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import java.nio.file.Files;

/**
 * Takes up what other programs change in a project. It compares the stamps of the few files in use when asked, since
 * a project may be any folder, even a home folder, and too large to watch whole.
 */
public final class FileChangeMonitor {
    private final Workbench bench;
    private final Trigger conflict = new Trigger();
    private FileStamp settingsStamp;

    public FileChangeMonitor(Workbench bench) {
        this.bench = bench;
        settingsStamp = settingsStamp();
    }

    /** Emitted when the scene's file has changed while there are unsaved edits. They stay, unless the user reloads. */
    public Trigger conflict() {
        return conflict;
    }

    public void check() {
        bench.scripts().refresh();
        bench.images().refresh();
        bench.sounds().refresh();
        bench.tilesets().refresh();
        bench.updateInstancesUnlessPlaying();
        try {
            if (!settingsStamp.equals(settingsStamp())) {
                settingsStamp = settingsStamp();
                bench.rereadSettings();
            }
            checkScene();
        } catch (BadInput broken) {
            bench.messages().emit(broken.problem());
        }
    }

    /** Makes the authored scene as its file is. Undo brings back what was there. */
    public void reload() {
        bench.document().reload(bench.authoredEdits());
        bench.updateInstances();
        bench.messages()
                .emit(Message.info("reloaded, because it changed on disk")
                        .at(bench.document().file(), 0));
        bench.sceneProblems().forEach(bench.messages()::emit);
    }

    private void checkScene() {
        Document document = bench.document();
        if (!document.noticeChange()) {
            return;
        }
        boolean edited = document.hasEdits();
        document.drift();
        if (edited && Files.exists(document.file())) {
            conflict.emit();
        } else {
            reload();
        }
    }

    private FileStamp settingsStamp() {
        return FileStamp.of(bench.project().settingsFile().file());
    }
}
