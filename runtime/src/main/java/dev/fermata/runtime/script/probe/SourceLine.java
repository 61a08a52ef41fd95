package dev.fermata.runtime.script.probe;

import dev.fermata.runtime.file.Folders;
import java.nio.file.Path;

/** A line of a script, counted from 1. */
public record SourceLine(Path file, int line) {
    @Override
    public String toString() {
        return Folders.name(file) + ":" + line;
    }
}
