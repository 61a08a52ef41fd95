package dev.fermata.runtime.script;

import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.file.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** A project's scripts, compiled in the background whenever their sources have changed. */
public final class ScriptLibrary {
    private final Path folder;
    private final Executor background;
    private final Signal<ScriptBuild> built = new Signal<>();

    private Map<Path, FileStamp> stamps = Map.of();
    private @Nullable CompletableFuture<ScriptBuild> compiling;
    private ScriptBuild latest = ScriptBuild.without(List.of());
    private ScriptClasses classes = ScriptClasses.none();
    private boolean trusted;

    public ScriptLibrary(Path folder, Executor background) {
        this.folder = folder;
        this.background = background;
    }

    /** Emitted from {@link #poll}, for each build. */
    public Signal<ScriptBuild> built() {
        return built;
    }

    /** Starts a build if a source has changed since the last one began. */
    public void refresh() {
        Map<Path, FileStamp> current = new TreeMap<>();
        Folders.files(folder).stream()
                .filter(file -> Folders.name(file).endsWith(".java"))
                .forEach(file -> current.put(file, FileStamp.of(file)));
        if (!current.equals(stamps)) {
            stamps = current;
            compiling = CompletableFuture.supplyAsync(
                    () -> ScriptCompiler.compile(List.copyOf(current.keySet())), background);
        }
    }

    /** Takes up a build that has finished. */
    public void poll() {
        CompletableFuture<ScriptBuild> finished = compiling;
        if (finished != null && finished.isDone()) {
            compiling = null;
            latest = finished.join();
            classes = latest.failed() ? classes : new ScriptClasses(latest);
            built.emit(latest);
        }
    }

    public boolean isCompiling() {
        return compiling != null;
    }

    /** The last build, failed or not. */
    public ScriptBuild latest() {
        return latest;
    }

    /** The classes of the last build that didn't fail. */
    public ScriptClasses classes() {
        return classes;
    }

    /** Whether the user has allowed this project's code to run. */
    public boolean isTrusted() {
        return trusted;
    }

    public void trust() {
        trusted = true;
    }
}
