package dev.fermata.runtime.game;

import dev.fermata.api.Clip;
import dev.fermata.runtime.animation.Clips;
import dev.fermata.runtime.file.PathCaseChecker;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.levels.WorldMap;
import dev.fermata.runtime.prefab.Prefab;
import dev.fermata.runtime.prefab.PrefabLibrary;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.rules.CompiledRules;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.LoadedScene;
import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The scenes, prefabs, tilesets, clips and texts that a game loads. Each is read once and kept, so that a retake and a ghost path load the
 * same content. Any thread may use it.
 */
public final class GameFiles {
    private final Project project;
    private final String first;

    private final Map<String, Snapshot> scenes = new ConcurrentHashMap<>();
    private final Map<String, Prefab> prefabs = new ConcurrentHashMap<>();
    private final Map<String, Optional<Tileset>> tilesets = new ConcurrentHashMap<>();
    private final Map<String, String> tilesetProblems = new ConcurrentHashMap<>();
    private final Map<String, Optional<CompiledRules>> rules = new ConcurrentHashMap<>();
    private final Map<String, Optional<List<Clip>>> clips = new ConcurrentHashMap<>();
    private final Map<String, String> texts = new ConcurrentHashMap<>();
    private final GameFonts fonts;

    /** The texts that scripts have asked for. A game may go on without one, so the missing ones count too. */
    private final Set<String> requestedTexts = ConcurrentHashMap.newKeySet();

    private volatile ScriptClasses classes;
    private volatile @Nullable WorldMap worldMap;

    /** The game starts in this content of the first scene, which may have unsaved edits. */
    public GameFiles(Path first, Snapshot content, ScriptClasses classes) {
        this(Project.of(first), first, content, classes);
    }

    /** A game that is given an open project's own folder finds the files that are moved while it runs. */
    public GameFiles(Project project, Path first, Snapshot content, ScriptClasses classes) {
        this.classes = classes;
        this.project = project;
        this.first = project.relative(first);
        fonts = new GameFonts(project);
        scenes.put("", content);
    }

    /** Reads the first scene from its file. */
    public static GameFiles of(Path first, ScriptBuild build) {
        ScriptClasses classes = new ScriptClasses(build, Watchdog.disabled());
        return new GameFiles(first, read(first, classes), classes);
    }

    private static Snapshot read(Path file, ScriptClasses classes) {
        return ParsedScene.readUpdated(file, classes, note -> {})
                .editable()
                .world()
                .snapshot();
    }

    /** Files that are read from now on are read with these classes. */
    public void reload(ScriptClasses reloaded) {
        classes = reloaded;
    }

    /** Returns the key that {@link LoadedScene} uses for the scene at this path. The first scene's is empty. */
    String keyOf(String path) {
        if (!path.endsWith(".json") && Files.isRegularFile(project.resolve(path + ".scene.json"))) {
            throw new BadInput("a scene is named by its whole path; did you mean " + path + ".scene.json?");
        }
        return project.resolve(path).equals(project.resolve(first))
                ? ""
                : project.relative(project.resolveExactly(path));
    }

    /** The path of the scene that the game starts in, relative to the project. */
    String first() {
        return first;
    }

    /** The reverse of {@link #keyOf}. */
    String pathOf(String key) {
        return key.isEmpty() ? first : key;
    }

    public Snapshot scene(String key) {
        return scenes.computeIfAbsent(key, unused -> Watchdog.uncounted(() -> read(project.resolve(key), classes)));
    }

    Prefab prefab(String file) {
        return prefabs.computeIfAbsent(
                file,
                unused -> Watchdog.uncounted(() -> new PrefabLibrary(project, () -> classes, note -> {}).read(file)));
    }

    /** The prefabs that have been spawned, as they were read. */
    public Map<String, Prefab> prefabsRead() {
        return Map.copyOf(prefabs);
    }

    Optional<Tileset> tileset(String file) {
        Optional<Tileset> known = tilesets.get(file);
        return known != null ? known : tilesets.computeIfAbsent(file, this::readTileset);
    }

    Optional<CompiledRules> rules(String file) {
        return rules.computeIfAbsent(file, unused -> new Tilesets(project::resolve).rules(file));
    }

    /** It counts among the files that the game has used even if it is missing, since adding it would change the game. */
    WorldMap worldMap() {
        WorldMap known = worldMap;
        return known != null ? known : readWorldMap();
    }

    private synchronized WorldMap readWorldMap() {
        requestedTexts.add(WorldMap.FILE);
        WorldMap known = Objects.requireNonNullElseGet(worldMap, () -> WorldMap.read(project));
        worldMap = known;
        return known;
    }

    /** The world's file as it was read, if the game has asked for it. */
    public Optional<WorldMap> worldMapRead() {
        return Optional.ofNullable(worldMap);
    }

    /** Whether two paths lead to one file, also if it has been moved in this play. */
    boolean isSameFile(String path, String other) {
        return path.equals(other)
                || (!project.moved().isEmpty() && project.resolve(path).equals(project.resolve(other)));
    }

    Optional<String> tilesetProblem(String file) {
        return Optional.ofNullable(tilesetProblems.get(file));
    }

    /** The tilesets that have been asked for, as they were read. */
    public Map<String, Optional<Tileset>> tilesetsRead() {
        return Map.copyOf(tilesets);
    }

    Optional<List<Clip>> clips(String file) {
        Optional<List<Clip>> known = clips.get(file);
        return known != null ? known : clips.computeIfAbsent(file, new Clips(project::resolve)::inFile);
    }

    /** The clips of the Aseprite files that have been asked for, as they were read. */
    public Map<String, Optional<List<Clip>>> clipsRead() {
        return Map.copyOf(clips);
    }

    private Optional<Tileset> readTileset(String file) {
        Tilesets onDisk = new Tilesets(project::resolve);
        onDisk.problem(file).ifPresent(why -> tilesetProblems.put(file, why));
        return onDisk.get(file);
    }

    /** Returns the paths of the scenes, prefabs, texts and fonts read so far, of the scenes' tilesets, and of the files with clips. */
    private Stream<String> used() {
        Stream<String> ofLayers = scenes.values().stream()
                .flatMap(scene -> scene.entities().stream())
                .flatMap(entity -> entity.getOrInitial(Components.TILES).tilesets().stream());
        return Stream.of(
                        clips.keySet().stream(),
                        scenes.keySet().stream().map(this::pathOf),
                        prefabs.values().stream().flatMap(Prefab::files),
                        requestedTexts.stream(),
                        fonts.used(),
                        ofLayers)
                .flatMap(each -> each)
                .distinct();
    }

    /** The fingerprints of the files that the game has used so far, with its scripts and jars, by their paths. */
    public Map<String, String> fingerprints(ScriptBuild build) {
        Stream<Path> code = Stream.concat(build.files().keySet().stream(), build.libraries().jars().stream());
        return Stream.concat(used(), code.map(project::relative))
                .distinct()
                .collect(Collectors.toMap(file -> file, file -> Recording.fingerprint(project.resolve(file))));
    }

    GameFonts fonts() {
        return fonts;
    }

    /** Line ends become {@code \n}, since version control changes them. A path that would fail once exported is refused. */
    String text(String path) {
        Path file = project.resolve(path);
        if (!project.contains(file)) {
            throw new BadInput("\"" + path + "\" is outside the project");
        }
        if (Path.of(path).isAbsolute()) {
            throw new BadInput("\"" + path + "\" must be relative to the project");
        }
        return texts.computeIfAbsent(project.relative(file), this::readText);
    }

    private String readText(String path) {
        if (path.startsWith(".") || path.contains("/.") || path.endsWith(".java")) {
            throw new BadInput(
                    "\"" + path + "\" can't be read: an exported game has no hidden files and no .java files");
        }
        new PathCaseChecker(project.root()).correction(path).ifPresent(actual -> {
            throw new BadInput(
                    "\"" + path + "\" is spelled \"" + actual + "\", and letter case counts on some systems");
        });
        requestedTexts.add(path);
        return TextFile.read(project.resolve(path)).replaceAll("\r\n?", "\n");
    }
}
