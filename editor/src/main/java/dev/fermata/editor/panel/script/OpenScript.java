package dev.fermata.editor.panel.script;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import java.nio.file.Path;

/** A script's file and the text that is being edited. It is saved on request, and whenever the typing leaves it. */
final class OpenScript {
    final Path file;
    final CodeView code;

    private final Session session;
    private final Changed edited = new Changed();
    private FileStamp stamp;
    private String lineEnd = "\n";
    private String saved;
    private boolean unsaved;
    private boolean contested;

    OpenScript(Session session, Path file) {
        this.session = session;
        this.file = file;
        stamp = FileStamp.of(file);
        saved = read();
        code = new CodeView(saved, this::commit);
        code.focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                commit();
            }
        });
    }

    /** The text as it was last read or written. */
    String saved() {
        return saved;
    }

    boolean isUnsaved() {
        if (edited.since(code.revision(), saved)) {
            unsaved = !code.getText().equals(saved);
            if (unsaved) {
                session.scriptDesk().drafts().put(file, code.getText());
            } else {
                session.scriptDesk().drafts().remove(file);
            }
        }
        return unsaved;
    }

    /** Whether another program has changed the file under unsaved typing. Nothing is saved until the user decides. */
    boolean hasConflict() {
        return contested;
    }

    /** Takes up another program's change, unless there is typing to lose. */
    void checkDisk() {
        FileStamp current = FileStamp.of(file);
        if (!current.equals(stamp) && !current.equals(FileStamp.MISSING) && !contested) {
            contested = isUnsaved();
            if (!contested) {
                reload();
            }
        }
    }

    /** Undo brings back what was there. */
    void reload() {
        stamp = FileStamp.of(file);
        contested = false;
        session.attempt(() -> {
            saved = read();
            if (!saved.equals(code.getText())) {
                int caret = code.getCaretPosition();
                double scroll = code.getEstimatedScrollY();
                code.replaceText(saved);
                code.moveTo(Math.min(caret, code.getLength()));
                code.scrollYToPixel(scroll);
            }
        });
    }

    void commit() {
        checkDisk();
        if (isUnsaved() && !contested) {
            save();
        }
    }

    void save() {
        session.attempt(() -> {
            SafeFile.write(file, code.getText().replace("\n", lineEnd));
            saved = code.getText();
            stamp = FileStamp.of(file);
            contested = isUnsaved();
            // A quick second save may have the same size and time.
            session.bench().scripts().rebuild();
        });
    }

    private String read() {
        String text = TextFile.read(file);
        lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        return text.replaceAll("\r\n?", "\n");
    }
}
