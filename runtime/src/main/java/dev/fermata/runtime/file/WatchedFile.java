package dev.fermata.runtime.file;

import java.nio.file.Path;

/** A file with the stamp that it had when its owner last looked, which shows whether another program has changed it. */
public final class WatchedFile {
    private final Path path;
    private FileStamp seen;

    /** Create this before reading the file, so that a change during the read is noticed. */
    public WatchedFile(Path path) {
        this.path = path;
        seen = FileStamp.of(path);
    }

    public Path path() {
        return path;
    }

    public boolean hasChanged() {
        return !FileStamp.of(path).equals(seen);
    }

    /** Like {@link #hasChanged}, but it reports each change only once. */
    public boolean pollChange() {
        FileStamp before = seen;
        seen = FileStamp.of(path);
        return !seen.equals(before);
    }
}
