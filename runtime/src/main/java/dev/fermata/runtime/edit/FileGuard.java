package dev.fermata.runtime.edit;

import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** Keeps an undo or a redo from overwriting what someone else has put in a file since the edit wrote it. */
final class FileGuard {
    private final Path file;
    private final Consumer<Message> skipped;

    /** The file's text after the edit last wrote it. */
    private Optional<String> expected;

    FileGuard(Path file, Consumer<Message> skipped) {
        this.file = file;
        this.skipped = skipped;
        expected = text();
    }

    void run(Runnable write) {
        if (text().equals(expected)) {
            write.run();
            expected = text();
        } else {
            skipped.accept(Message.warning("it has changed since that edit, so it stays as it is")
                    .at(file, 0));
        }
    }

    private Optional<String> text() {
        try {
            return Optional.of(TextFile.read(file));
        } catch (BadInput unreadable) {
            return Optional.empty();
        }
    }
}
