package dev.fermata.runtime.workbench;

import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.world.Snapshot;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Keeps a scene's unsaved work in a file outside its project, for after a crash. */
public final class Recovery {
    /** Nanoseconds between two writes while the user goes on editing. */
    private static final long INTERVAL = 2_000_000_000;

    private final Workbench bench;
    private final Path folder;
    private final Executor background;

    /** Each editor has a file of its own, so that none overwrites what a crashed one left. */
    private final String owner = UUID.randomUUID().toString();

    private CompletableFuture<Optional<Message>> writing = CompletableFuture.completedFuture(Optional.empty());
    private @Nullable Path written;
    private boolean changed;
    private boolean complained;
    private long lastWrite;

    public Recovery(Workbench bench, Path folder, Executor background) {
        this.bench = bench;
        this.folder = folder;
        this.background = background;
        bench.document().stage().world().journal().follow((node, type, before, after, writer) -> changed = true);
        // A script may take the whole process down.
        bench.playMode().beginning().connect(() -> {
            bench.document().stage().world().journal().flush();
            update();
            finishWriting();
        });
    }

    /** What editors that didn't close left of this scene, newest first. */
    public List<Path> leftovers() {
        return Folders.files(folder).stream()
                .filter(file -> Folders.name(file).startsWith(prefix()) && !file.equals(written))
                .sorted(Comparator.comparing((Path file) -> FileStamp.of(file).modified())
                        .reversed())
                .toList();
    }

    /** Makes the scene as in a leftover, as a step of undo. The leftover goes once this editor's own file has it. */
    public void restore(Path leftover) {
        bench.replaceScene("Recover unsaved work", SceneFile.read(leftover).content());
        changed = true;
        update();
        if (finishWriting()) {
            Folders.delete(leftover);
        }
    }

    /** Call this on every pulse, with the wall time in nanoseconds. */
    public void pulse(long now) {
        if (writing.isDone() && Math.abs(now - lastWrite) >= INTERVAL) {
            lastWrite = now;
            finishWriting();
            update();
        }
    }

    /** Removes the file, when the scene is closed on purpose. */
    public void close() {
        finishWriting();
        if (written != null) {
            Folders.delete(written);
            written = null;
        }
    }

    private void update() {
        Path file = folder.resolve(prefix() + owner + Project.SCENE_ENDING);
        if (!bench.document().isUnsaved() || !file.equals(written)) {
            close();
        }
        if (bench.document().isUnsaved() && (changed || written == null)) {
            Snapshot scene = bench.document().stage().world().snapshot();
            written = file;
            writing = writing.thenApplyAsync(earlier -> write(file, scene), background);
        }
        changed = false;
    }

    private static Optional<Message> write(Path file, Snapshot scene) {
        try {
            SafeFile.write(file, SceneWriter.write(scene));
            return Optional.empty();
        } catch (BadInput failed) {
            return Optional.of(
                    Message.warning("the recovery file " + failed.problem().text())
                            .at(file, 0));
        }
    }

    /** Waits for the write under way, and says whether it worked. A failure is told of once, and tried again. */
    private boolean finishWriting() {
        Optional<Message> failure = writing.join();
        if (failure.isPresent()) {
            written = null;
            if (!complained) {
                bench.messages().emit(failure.get());
            }
        }
        complained = failure.isPresent();
        return failure.isEmpty();
    }

    private String prefix() {
        Path scene = bench.document().file();
        return UUID.nameUUIDFromBytes(scene.toString().getBytes(StandardCharsets.UTF_8)) + "_";
    }
}
