package dev.fermata.editor.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The scripts that are open. Each document has a script panel, and they all show these. */
public final class ScriptTabs {
    private List<Path> files = List.of();
    private Optional<Path> active = Optional.empty();

    public List<Path> files() {
        return files;
    }

    public Optional<Path> active() {
        return active;
    }

    public void set(List<Path> open, Optional<Path> inFront) {
        files = List.copyOf(open);
        active = inFront;
    }
}
