package dev.fermata.runtime.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;

/** A file's time and size, which show cheaply that it has changed. */
public record FileStamp(FileTime modified, long size) {
    public static final FileStamp MISSING = new FileStamp(FileTime.fromMillis(0), -1);

    public static FileStamp of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileStamp(attributes.lastModifiedTime(), attributes.size());
        } catch (IOException gone) {
            return MISSING;
        }
    }

    boolean isOlderThan(Duration age) {
        return modified.toInstant().isBefore(Instant.now().minus(age));
    }
}
