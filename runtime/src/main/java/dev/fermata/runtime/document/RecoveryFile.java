package dev.fermata.runtime.document;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One recovery file, written in the background. */
final class RecoveryFile {
    private final Executor background;
    private final Consumer<Message> out;
    private CompletableFuture<Optional<Message>> writing = CompletableFuture.completedFuture(Optional.empty());
    private @Nullable Path file;
    private @Nullable Object version;
    private boolean complained;

    RecoveryFile(Executor background, Consumer<Message> out) {
        this.background = background;
        this.out = out;
    }

    boolean isIdle() {
        return writing.isDone();
    }

    /** Writes the scene unless this version of it is there already. The finishing touch runs in the background too. */
    void keep(Path target, Object wanted, Supplier<Snapshot> scene, UnaryOperator<Snapshot> touch) {
        if (!target.equals(file)) {
            remove();
        }
        if (!finish() || !wanted.equals(version)) {
            file = target;
            version = wanted;
            Snapshot content = scene.get();
            writing = CompletableFuture.supplyAsync(() -> write(target, touch.apply(content)), background);
        }
    }

    void remove() {
        finish();
        if (file != null && Files.exists(file)) {
            Folders.delete(file);
        }
        file = null;
        version = null;
    }

    /** Waits for the write under way, and says whether it worked. A run of failures is told of once. */
    boolean finish() {
        Optional<Message> failure = writing.join();
        if (!complained) {
            failure.ifPresent(out);
        }
        complained = failure.isPresent();
        return failure.isEmpty();
    }

    private static Optional<Message> write(Path target, Snapshot scene) {
        try {
            SafeFile.write(target, SceneWriter.write(scene));
            return Optional.empty();
        } catch (BadInput failed) {
            return Optional.of(
                    Message.warning("the recovery file " + failed.problem().text())
                            .at(target, 0));
        }
    }
}
