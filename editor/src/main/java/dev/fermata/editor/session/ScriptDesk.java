package dev.fermata.editor.session;

import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.script.probe.SourceLine;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;

/** What the script panel shares with the rest of the window. */
public final class ScriptDesk {
    private final Signal<SourceLine> wanted = new Signal<>();
    private final Set<Path> drafts = new TreeSet<>();

    /** Shows a script, at a line unless that is 0. */
    public void open(Path file, int line) {
        wanted.emit(new SourceLine(file, line));
    }

    public Signal<SourceLine> wanted() {
        return wanted;
    }

    /** The scripts with typing that isn't in their files. */
    public Set<Path> drafts() {
        return drafts;
    }
}
