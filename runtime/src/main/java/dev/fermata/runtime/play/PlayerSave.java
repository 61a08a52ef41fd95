package dev.fermata.runtime.play;

import dev.fermata.runtime.engine.LaunchState;
import dev.fermata.runtime.engine.StoredTexts;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.SaveFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Keeps the storage of a game that runs without the editor in the player's file. */
public final class PlayerSave {
    /** A game that stores something in every frame is written only this often. */
    private static final long NANOS_BETWEEN_WRITES = 1_000_000_000;

    private final PlayMode playMode;
    private final Path file;
    private final Executor background;
    private final Consumer<Message> out;

    /** The storage after the last whole frame. */
    private volatile StoredTexts latest;

    /** What the file holds. */
    private volatile StoredTexts written;

    /** Where a file that couldn't be read goes before the first write. */
    private Optional<Path> backup = Optional.empty();

    private CompletableFuture<Optional<Message>> writing = CompletableFuture.completedFuture(Optional.empty());
    private Optional<Message> reported = Optional.empty();
    private long nextWrite = Long.MIN_VALUE;

    /**
     * Reads the game's file, and makes the play begin with it.
     *
     * @param folder holds the files of all of this user's games
     * @param background writes the file, so that no frame waits for the disk
     */
    public PlayerSave(PlayMode playMode, Path folder, long unseededSeed, Executor background) {
        this.playMode = playMode;
        this.background = background;
        out = playMode.document().messages()::emit;
        file = folder.resolve(nameOf(playMode.document().project()) + "-player" + SaveFile.ENDING);
        written = read();
        latest = written;
        playMode.launchWith(new LaunchState(written, unseededSeed));
    }

    /** Call this after each pulse of the game, with the wall time in nanoseconds. */
    public void pulse(long now) {
        playMode.current().ifPresent(play -> latest = play.storage());
        if (writing.isDone()) {
            report(writing.join());
            if (latest != written && now >= nextWrite) {
                nextWrite = now + NANOS_BETWEEN_WRITES;
                writing = CompletableFuture.supplyAsync(this::write, background);
            }
        }
    }

    /** Writes what is still unwritten. Call it when the game has ended. */
    public void finish() {
        report(write());
    }

    /** Writes the storage of the last pulse if the file lacks it, and returns the failure if any. Any thread may call this. */
    public synchronized Optional<Message> write() {
        StoredTexts texts = latest;
        try {
            if (!texts.equals(written)) {
                moveUnreadableFile();
                SaveFile.write(file, texts);
            }
            written = texts;
            return Optional.empty();
        } catch (BadInput unwritable) {
            return Optional.of(unwritable.problem());
        }
    }

    /** A project's folder may have characters in its name that a new file may not. */
    private static String nameOf(OpenProject project) {
        String given = project.settings().saveName();
        return (given.isEmpty() ? Folders.name(project.folder().root()) : given)
                .replaceAll("[\\\\/:*?\"<>|.\\p{Cntrl}]", "_");
    }

    private StoredTexts read() {
        try {
            return Files.exists(file) ? SaveFile.read(file) : StoredTexts.EMPTY;
        } catch (BadInput unreadable) {
            Path keptAs = Folders.unusedPath(file.resolveSibling(Folders.stem(file) + "-damaged" + SaveFile.ENDING));
            backup = Optional.of(keptAs);
            Message problem = unreadable.problem();
            out.accept(Message.warning(problem.text() + "; the game begins without it, and renames it to "
                            + Folders.name(keptAs) + " before it saves")
                    .at(file, problem.line()));
            return StoredTexts.EMPTY;
        }
    }

    private void moveUnreadableFile() {
        try {
            if (backup.isPresent() && Files.exists(file)) {
                Files.move(file, backup.get());
            }
            backup = Optional.empty();
        } catch (IOException failure) {
            throw BadInput.of(file, "can't be renamed, so the game isn't saved", failure);
        }
    }

    /** A write that fails is tried again, and the same failure is reported only once. */
    private void report(Optional<Message> failure) {
        if (!failure.equals(reported)) {
            reported = failure;
            failure.ifPresent(out);
        }
    }
}
