package dev.fermata.runtime.script.compile;

import dev.fermata.runtime.background.BackgroundJob;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.CacheFolder;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.guard.Watchdog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A project's scripts, compiled in the background whenever their sources have changed. */
public final class ScriptLibrary {
    private final Path folder;
    private final Path libraries;
    private final Watchdog watchdog;
    private final BackgroundJob<ScriptBuild> compiling;
    private final Signal<ScriptBuild> built = new Signal<>();

    private final Trigger changed = new Trigger();
    private Map<Path, FileStamp> stamps = Map.of();

    private ScriptBuild latest = ScriptBuild.without(List.of());
    private ScriptClasses classes = ScriptClasses.none();
    private boolean trusted;

    /** The sources are under {@code folder}, and the jars that they may use are under {@code libraries}. */
    public ScriptLibrary(Path folder, Path libraries, Watchdog watchdog, Executor background) {
        this.folder = folder;
        this.libraries = libraries;
        this.watchdog = watchdog;
        compiling = new BackgroundJob<>(background);
    }

    /** Emitted from {@link #poll}, for each build. */
    public Signal<ScriptBuild> built() {
        return built;
    }

    /** Emitted when a build has started or been loaded, and when the project becomes trusted. */
    public Trigger changed() {
        return changed;
    }

    /** Starts a build if a source or a jar has changed since the last one began. */
    public void refresh() {
        build(false);
    }

    /** Starts a build whether anything has changed or not. */
    public void rebuild() {
        build(true);
    }

    private void build(boolean force) {
        List<Path> all = Folders.files(folder);
        List<Path> sources = ending(all, ".java");
        List<Path> jars = filesIn(libraries, ".jar");
        Map<Path, FileStamp> current = Stream.of(sources, jars, ending(all, Precompiled.FILE))
                .flatMap(List::stream)
                .collect(Collectors.toMap(file -> file, FileStamp::of));
        if (force || !current.equals(stamps)) {
            stamps = current;
            compiling.start(() -> wovenBuild(sources, jars));
            changed.emit();
        }
    }

    /** The problems that the scripts would have if these texts were saved. It changes nothing, and any thread may call it. */
    public List<Message> problemsWith(Map<Path, String> drafts) {
        try {
            return ScriptCompiler.compilePlain(filesIn(folder, ".java"), filesIn(libraries, ".jar"), drafts)
                    .problems();
        } catch (BadInput refused) {
            return List.of(refused.problem());
        }
    }

    /** Compiles and weaves the scripts, so that they are ready to run. */
    private ScriptBuild wovenBuild(List<Path> sources, List<Path> jars) {
        try {
            ScriptBuild plain = plainBuild(folder, sources, jars);
            return plain.failed() ? plain : Weaving.of(plain);
        } catch (BadInput refused) {
            return ScriptBuild.without(List.of(refused.problem()));
        }
    }

    static ScriptBuild plainBuild(Path folder, List<Path> sources, List<Path> jars) {
        if (sources.isEmpty()) {
            return Files.exists(folder.resolve(Precompiled.FILE))
                    ? Precompiled.read(folder, jars)
                    : ScriptBuild.without(List.of());
        }
        return CacheFolder.installed()
                .map(cache -> new BuildCache(cache, folder).compile(sources, jars))
                .orElseGet(() -> ScriptCompiler.compilePlain(sources, jars));
    }

    static List<Path> filesIn(Path place, String ending) {
        return ending(Folders.files(place), ending);
    }

    private static List<Path> ending(List<Path> files, String ending) {
        return files.stream()
                .filter(file -> Folders.name(file).endsWith(ending))
                .toList();
    }

    /** Loads a build that has finished. */
    public void poll() {
        compiling.poll().ifPresent(build -> {
            latest = build;
            classes = latest.failed() ? classes : load(latest);
            built.emit(latest);
            changed.emit();
        });
    }

    public boolean isCompiling() {
        return compiling.isPending();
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
        if (!trusted) {
            trusted = true;
            classes = load(classes.build());
            changed.emit();
        }
    }

    private ScriptClasses load(ScriptBuild build) {
        return trusted ? new ScriptClasses(build, watchdog) : ScriptClasses.inspecting(build);
    }
}
