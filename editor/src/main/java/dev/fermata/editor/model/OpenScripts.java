package dev.fermata.editor.model;

import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.script.probe.SourceLine;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** What the script panel shares with the rest of the window. */
public final class OpenScripts {
    /** A text that is typed but not saved. */
    public record Draft(Path file, String text) {}

    private final Signal<Draft> recovered = new Signal<>();
    private final Signal<SourceLine> openRequested = new Signal<>();
    private final Map<Path, String> drafts = new TreeMap<>();

    /** Shows a script, at a line unless that is 0. */
    public void open(Path file, int line) {
        openRequested.emit(new SourceLine(file, line));
    }

    public Signal<SourceLine> openRequested() {
        return openRequested;
    }

    /** Emitted with typing from before a crash, to put it back. */
    public Signal<Draft> recovered() {
        return recovered;
    }

    /** The texts of the scripts with typing that isn't in their files. */
    public Map<Path, String> drafts() {
        return drafts;
    }
}
