package dev.fermata.runtime.file;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.report.BadInput;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Changes several files, all or none. Each operation notes how to reverse it, and those are run if a later one fails.
 * Reversing needs no free space, since a replaced file is kept under a hidden name until the end.
 */
public final class FileTransaction {
    /** Lets a test fail each operation on the disk in turn. */
    public interface Faults {
        Faults NONE = () -> {};

        void beforeOperation() throws IOException;
    }

    private interface Operation {
        void run() throws IOException;
    }

    private record Reversal(String need, Operation operation) {}

    private static final int PARALLEL_FLUSHES = 16;

    private final Faults faults;
    private final Deque<Reversal> reversals = new ArrayDeque<>();

    /** The files that are deleted once all has succeeded. */
    private final List<Path> discarded = new ArrayList<>();

    private FileTransaction(Faults faults) {
        this.faults = faults;
    }

    /** Runs the work. If that throws, the files are put back as they were. */
    public static void run(Faults faults, Consumer<FileTransaction> work) {
        FileTransaction transaction = new FileTransaction(faults);
        try {
            work.accept(transaction);
        } catch (BadInput failure) {
            String outcome = transaction.reverse();
            throw new BadInput(failure.problem().withText(failure.problem().text() + outcome));
        } catch (RuntimeException fault) {
            transaction.reverse();
            throw fault;
        }
        transaction.discarded.forEach(Folders::discard);
    }

    /** Creates the folder and those above it, where they are missing. */
    public void createFolder(Path folder) {
        if (!Files.isDirectory(folder)) {
            createFolder(requireNonNull(folder.getParent()));
            perform(folder, "can't be created", () -> Files.createDirectory(folder));
            reversals.push(new Reversal("delete " + folder, () -> Files.delete(folder)));
        }
    }

    /** Moves a file or a folder to a place that is free. */
    public void move(Path from, Path to) {
        createFolder(requireNonNull(to.getParent()));
        perform(from, "can't be moved", () -> {
            if (isTakenByAnother(from, to)) {
                throw new FileAlreadyExistsException(to.toString());
            }
            try {
                Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
                noteMove(from, to, StandardCopyOption.ATOMIC_MOVE);
            } catch (AtomicMoveNotSupportedException otherDrive) {
                moveToOtherDrive(from, to);
            }
        });
    }

    /** Whether something is at the target. On some systems a name in another letter case finds the source itself. */
    public static boolean isTakenByAnother(Path from, Path to) {
        return Files.exists(to, LinkOption.NOFOLLOW_LINKS)
                && !(from.toString().equalsIgnoreCase(to.toString())
                        && new PathCaseChecker(requireNonNull(to.getParent()))
                                .correction(Folders.name(to))
                                .isPresent());
    }

    /** Copies a file, or a folder with all that is in it. */
    public void copy(Path from, Path to) {
        if (Files.isDirectory(from, LinkOption.NOFOLLOW_LINKS)) {
            createFolder(to);
            entries(from).forEach(entry -> copy(entry, to.resolve(Folders.name(entry))));
        } else {
            perform(from, "can't be copied", () -> Files.copy(from, to, LinkOption.NOFOLLOW_LINKS));
            reversals.push(new Reversal("delete " + to, () -> Files.delete(to)));
        }
    }

    /** Creates or replaces a file. */
    public void write(Path file, String text) {
        write(Map.of(file, text));
    }

    /** Creates or replaces files. As in a {@link SafeFile}, each is at all times wholly old or wholly new. */
    public void write(Map<Path, String> texts) {
        Map<Path, Path> temporaries = new LinkedHashMap<>();
        texts.forEach((file, text) -> {
            createFolder(requireNonNull(file.getParent()));
            perform(file, "can't be saved", () -> {
                Path target = SafeFile.targetOf(file);
                Path temporary = TemporaryFiles.next(requireNonNull(target.getParent()));
                reversals.push(new Reversal("delete " + temporary, () -> Files.deleteIfExists(temporary)));
                Files.write(temporary, text.getBytes(StandardCharsets.UTF_8), StandardOpenOption.CREATE_NEW);
                temporaries.put(target, temporary);
            });
        });
        flush(temporaries);
        temporaries.forEach((target, temporary) -> perform(target, "can't be saved", () -> {
            if (Files.exists(target)) {
                keepBackup(target);
            } else {
                reversals.push(new Reversal("delete " + target, () -> Files.deleteIfExists(target)));
            }
            SafeFile.install(temporary, target, stage -> faults.beforeOperation());
        }));
        temporaries.keySet().stream().map(Path::getParent).distinct().forEach(SafeFile::flushFolder);
    }

    /** Each flush waits for the disk, which takes many at once in little more time than one. */
    private void flush(Map<Path, Path> temporaries) {
        ExecutorService threads = Executors.newFixedThreadPool(PARALLEL_FLUSHES);
        try {
            Map<Path, CompletableFuture<Optional<IOException>>> outcomes = new LinkedHashMap<>();
            temporaries.forEach((target, temporary) ->
                    outcomes.put(target, CompletableFuture.supplyAsync(() -> flush(temporary), threads)));
            // None may be open any more when a failure has them deleted.
            outcomes.values().forEach(CompletableFuture::join);
            outcomes.forEach((target, outcome) -> perform(target, "can't be saved", () -> {
                if (outcome.join().isPresent()) {
                    throw outcome.join().get();
                }
            }));
        } finally {
            threads.shutdown();
        }
    }

    private static Optional<IOException> flush(Path file) {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.force(true);
            return Optional.empty();
        } catch (IOException failure) {
            return Optional.of(failure);
        }
    }

    /** Deletes a file for good, once the transaction has succeeded. */
    public void discard(Path file) {
        discarded.add(file);
    }

    private void keepBackup(Path file) throws IOException {
        Path backup = TemporaryFiles.backupOf(file, Instant.now());
        try {
            Files.createLink(backup, file);
        } catch (IOException | UnsupportedOperationException noLinks) {
            Files.copy(file, backup, StandardCopyOption.COPY_ATTRIBUTES);
        }
        discarded.add(backup);
        reversals.push(new Reversal("move " + backup + " to " + file, () -> {
            Files.move(backup, file, StandardCopyOption.ATOMIC_MOVE);
            // Renaming does nothing while both names are links to one file.
            Files.deleteIfExists(backup);
        }));
    }

    private void moveToOtherDrive(Path from, Path to) throws IOException {
        if (Files.isDirectory(from, LinkOption.NOFOLLOW_LINKS)) {
            createFolder(to);
            entries(from).forEach(entry -> move(entry, to.resolve(Folders.name(entry))));
            Files.delete(from);
            reversals.push(new Reversal("create " + from, () -> Files.createDirectory(from)));
        } else {
            Files.move(from, to);
            noteMove(from, to);
        }
    }

    private void noteMove(Path from, Path to, CopyOption... options) {
        reversals.push(new Reversal("move " + to + " to " + from, () -> Files.move(to, from, options)));
    }

    private static List<Path> entries(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException failure) {
            throw BadInput.of(folder, "can't be read", failure);
        }
    }

    private void perform(Path file, String refusal, Operation operation) {
        try {
            faults.beforeOperation();
            operation.run();
        } catch (IOException failure) {
            throw BadInput.of(file, refusal, failure);
        }
    }

    /** Returns the end of the error message. */
    private String reverse() {
        List<String> left = new ArrayList<>();
        for (Reversal reversal : reversals) {
            try {
                reversal.operation().run();
            } catch (IOException stuck) {
                left.add(reversal.need());
            }
        }
        return left.isEmpty()
                ? "; nothing was changed"
                : "; not all could be put back, so " + String.join(", then ", left);
    }
}
