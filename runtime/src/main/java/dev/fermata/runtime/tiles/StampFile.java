package dev.fermata.runtime.tiles;

import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.value.Limits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The content of the file that holds a project's saved stamps. */
public record StampFile(List<SavedStamp> stamps) {
    public static final String ENDING = ".stamps.json";

    /** Its path in the project. */
    public static final String PATH = "project" + ENDING;

    private static final int MAX_STAMPS = 256;

    public static final StampFile EMPTY = new StampFile(List.of());

    public StampFile {
        Limits.require(stamps.size(), MAX_STAMPS, "stamps");
        stamps = List.copyOf(stamps);
    }

    /** A project that has no such file has no stamps. */
    public static StampFile read(Path file) {
        return Files.exists(file) ? Format.read(file, StampFile.class) : EMPTY;
    }

    /** The file's text, with a line for each stamp. */
    public String text() {
        return Format.text(this);
    }
}
