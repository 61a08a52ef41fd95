package dev.fermata.runtime.document;

import dev.fermata.runtime.background.BackgroundJob;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One recovery file, written in the background. */
final class RecoveryFile {
    private final BackgroundJob<Path> writing;
    private final Consumer<Message> out;
    private @Nullable Path file;
    private @Nullable Object version;
    private boolean lastWriteFailed;

    RecoveryFile(Executor background, Consumer<Message> out) {
        writing = new BackgroundJob<>(background);
        this.out = out;
    }

    boolean isIdle() {
        return !writing.isPending() || writing.isDone();
    }

    /**
     * Writes the scene, unless the file already has this version of it.
     *
     * @param adjust changes the scene before it is written, in the background
     */
    void update(Path target, Object newVersion, Supplier<Snapshot> scene, UnaryOperator<Snapshot> adjust) {
        if (!target.equals(file)) {
            remove();
        }
        if (!awaitWrite() || !newVersion.equals(version)) {
            file = target;
            version = newVersion;
            Snapshot content = scene.get();
            writing.start(() -> {
                SafeFile.write(target, SceneWriter.write(adjust.apply(content), target));
                return target;
            });
        }
    }

    void remove() {
        awaitWrite();
        if (file != null && Files.exists(file)) {
            Folders.delete(file);
        }
        file = null;
        version = null;
    }

    /** Waits for the latest write, and returns whether it worked. Of failures in a row, only the first is reported. */
    boolean awaitWrite() {
        try {
            writing.await().ifPresent(written -> lastWriteFailed = false);
        } catch (BadInput failed) {
            if (!lastWriteFailed) {
                out.accept(
                        Message.warning("the recovery file " + failed.problem().text())
                                .at(file, 0));
            }
            lastWriteFailed = true;
        }
        return !lastWriteFailed;
    }
}
