package dev.fermata.editor.panel.script;

import dev.fermata.editor.model.Reporter;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import java.nio.file.Path;
import java.util.Map;

/** The text of an open script. It is saved on request, and whenever the focus leaves it. */
final class ScriptBuffer {
    private final Path file;
    private final Map<Path, String> drafts;
    private final Runnable afterSave;
    private final Reporter reporter;
    private final Trigger changed = new Trigger();
    private final Trigger replaced = new Trigger();
    private FileStamp stamp;
    private String lineEnd = "\n";
    private String saved;
    private String text;
    private boolean conflict;
    private boolean focused;

    /** While the text differs from the file's it is kept in the drafts, for recovery after a crash. */
    ScriptBuffer(Path file, Map<Path, String> drafts, Runnable afterSave, Reporter reporter) {
        this.file = file;
        this.drafts = drafts;
        this.afterSave = afterSave;
        this.reporter = reporter;
        stamp = FileStamp.of(file);
        saved = read();
        text = saved;
    }

    /** Emitted when the text, or whether it is saved or in conflict, has changed. */
    Trigger changed() {
        return changed;
    }

    /** Emitted when the text has changed by other means than {@link #type}. */
    Trigger replaced() {
        return replaced;
    }

    Path file() {
        return file;
    }

    /** The file's name, with a dot while there is unsaved typing. */
    String title() {
        return Folders.name(file) + (isUnsaved() ? " ●" : "");
    }

    /** Its lines end in {@code \n}, whatever the file's do. */
    String text() {
        return text;
    }

    /** The text as it was last read or written. */
    String saved() {
        return saved;
    }

    /** Takes the whole text after the user has changed it. */
    void type(String typed) {
        text = typed;
        publish();
    }

    void replace(String other) {
        type(other);
        replaced.emit();
    }

    boolean isUnsaved() {
        return !text.equals(saved);
    }

    boolean isBeingTyped() {
        return focused && isUnsaved();
    }

    void setFocused(boolean hasFocus) {
        focused = hasFocus;
        if (!focused) {
            commit();
        }
    }

    /** Whether another program has changed the file while there was unsaved typing. Nothing is saved until the user decides. */
    boolean hasConflict() {
        return conflict;
    }

    /** Loads another program's change, unless typing would be lost. */
    void checkDisk() {
        FileStamp current = FileStamp.of(file);
        if (current.equals(stamp) || current.equals(FileStamp.MISSING) || conflict) {
            return;
        }
        if (isUnsaved()) {
            conflict = true;
            publish();
        } else {
            reload();
        }
    }

    void reload() {
        stamp = FileStamp.of(file);
        conflict = false;
        reporter.attempt(() -> {
            saved = read();
            replace(saved);
        });
        publish();
    }

    /** Saves, unless there is nothing to save or a conflict. */
    void commit() {
        checkDisk();
        if (isUnsaved() && !conflict) {
            save();
        }
    }

    /** Overwrites the file, even in a conflict. */
    void save() {
        reporter.attempt(() -> {
            SafeFile.write(file, text.replace("\n", lineEnd));
            saved = text;
            stamp = FileStamp.of(file);
            conflict = false;
            publish();
            afterSave.run();
        });
    }

    private void publish() {
        if (isUnsaved()) {
            drafts.put(file, text);
        } else {
            drafts.remove(file);
        }
        changed.emit();
    }

    private String read() {
        String content = TextFile.read(file);
        lineEnd = content.contains("\r\n") ? "\r\n" : "\n";
        return content.replaceAll("\r\n?", "\n");
    }
}
