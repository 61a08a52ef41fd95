package dev.fermata.runtime.file;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Caches files by their paths in a scene. Each is read on first use, and again after it has changed. */
public final class FileCache<T> {
    private record Loaded<T>(FileStamp stamp, Optional<T> content, Optional<BadInput> failure) {}

    private final Function<String, Path> locate;
    private final Function<Path, T> read;
    private final Map<String, Loaded<T>> files = new HashMap<>();

    /** Either function may throw {@link BadInput}. */
    public FileCache(Function<String, Path> locate, Function<Path, T> read) {
        this.locate = locate;
        this.read = read;
    }

    /** The file's content, or nothing if it can't be read. */
    public Optional<T> get(String path) {
        return load(path).content();
    }

    /** Why the file can't be read, as in "can't be read: permission denied". */
    public Optional<String> problem(String path) {
        return load(path).failure().map(failure -> describe(failure.problem()));
    }

    /**
     * Returns the content that the file has now, without waiting for a {@link #refresh}.
     *
     * @throws BadInput if it can't be read
     */
    public T getCurrent(String path) {
        Loaded<T> cached = files.get(path);
        if (cached != null && (cached.failure().isPresent() || !cached.stamp().equals(stamp(path)))) {
            forget(path);
        }
        Loaded<T> loaded = load(path);
        return loaded.content().orElseThrow(() -> loaded.failure().orElseThrow());
    }

    public void forget(String path) {
        files.remove(path);
    }

    /** Forgets the files that have changed, and says whether there were any. */
    public boolean refresh() {
        return files.entrySet()
                .removeIf(each -> !stamp(each.getKey()).equals(each.getValue().stamp()));
    }

    private Loaded<T> load(String path) {
        return files.computeIfAbsent(path, unused -> {
            FileStamp stamp = stamp(path);
            try {
                return new Loaded<>(stamp, Optional.of(read.apply(locate.apply(path))), Optional.empty());
            } catch (BadInput unreadable) {
                return new Loaded<>(stamp, Optional.empty(), Optional.of(unreadable));
            }
        });
    }

    private FileStamp stamp(String path) {
        try {
            return FileStamp.of(locate.apply(path));
        } catch (BadInput notAPath) {
            return FileStamp.MISSING;
        }
    }

    private static String describe(Message problem) {
        return problem.line() > 0 ? "is broken in line " + problem.line() + ": " + problem.text() : problem.text();
    }
}
