package dev.fermata.runtime.document;

import dev.fermata.runtime.audio.AudioFeature;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.PathCaseChecker;
import dev.fermata.runtime.prefab.Prefab;
import dev.fermata.runtime.project.Assets;
import dev.fermata.runtime.project.HostServices;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.script.compile.ScriptClass;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.script.compile.ScriptField;
import dev.fermata.runtime.script.compile.ScriptLibrary;
import dev.fermata.runtime.value.AssetPath;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.ScriptEntry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Finds faults that opening a scene doesn't reveal: in files that scripts' fields name, in letter case, and in the
 * project's other scenes and prefabs. All are warnings. It runs none of the project's code.
 */
public final class ProjectCheck {
    private final Document document;
    private final ScriptLibrary scripts;
    private final Assets assets;
    private final Project project;
    private final ScriptClasses classes;
    private final PathCaseChecker letterCase;
    private final FileCache<SceneFile> scenes;
    private final FileCache<Prefab> prefabs;
    private final Map<ScriptClass, Map<String, String>> defaults = new HashMap<>();

    /** The project's scripts must have been compiled. */
    public ProjectCheck(Document document) {
        this.document = document;
        project = document.project().folder();
        scripts = document.project().scripts();
        assets = document.project().assets();
        classes = scripts.classes();
        letterCase = new PathCaseChecker(project.root());
        scenes = new FileCache<>(project::resolve, SceneFile::read);
        prefabs = new FileCache<>(project::resolve, file -> document.prefabs().read(project.relative(file)));
    }

    /**
     * Checks the letter case of the main scene's name. It needs no open scene, since that name may be why none opens.
     */
    public static Optional<Message> ofSettings(Project project) {
        return wrongCase(new PathCaseChecker(project.root()), project.settings().main())
                .map(text -> Message.warning("main: " + text)
                        .at(project.settingsFile().file(), 0));
    }

    /** Checks the whole project of a scene. Any thread may call this. */
    public static List<Message> warnings(Path scene) {
        ParsedScene parsed = ParsedScene.read(Project.sceneFor(scene));
        OpenProject project = new OpenProject(Project.of(parsed.file()), HostServices.blocking());
        ProjectCheck check = new ProjectCheck(new Document(project, parsed));
        return Stream.of(
                        ofSettings(project.folder()).stream().toList(),
                        project.settingsProblems(),
                        check.ofFile(parsed.file()),
                        check.ofOtherFiles())
                .flatMap(List::stream)
                .toList();
    }

    /** Checks the paths in the open scene, which {@link Document#sceneProblems} doesn't. */
    public List<Message> ofOpenScene() {
        return paths(document.parsed());
    }

    /** Checks every other scene and prefab, except those of a nested project. */
    public List<Message> ofOtherFiles() {
        return Folders.files(project.root()).stream()
                .filter(file -> FileKind.SCENE.names(file) || FileKind.PREFAB.names(file))
                .filter(file ->
                        !file.equals(document.file()) && Project.of(file).equals(project))
                .flatMap(file -> ofFile(file).stream())
                .distinct()
                .toList();
    }

    private List<Message> ofFile(Path file) {
        List<Message> found = new ArrayList<>();
        try {
            boolean prefab = FileKind.PREFAB.names(file);
            Set<Message> notes = new LinkedHashSet<>();
            ParsedScene scene = prefab ? ParsedScene.read(file) : ParsedScene.readUpdated(file, classes, notes::add);
            found.addAll(scene.source().warnings());
            found.addAll(notes);
            // A prefab's joint or camera may name an entity of the scene that it is spawned in.
            SceneCheck.components(scene, assets).stream()
                    .filter(problem -> !prefab || problem.level() == Message.Level.ERROR)
                    .forEach(found::add);
            if (!scripts.latest().failed()) {
                found.addAll(SceneCheck.scripts(scene, classes));
            }
            found.addAll(paths(scene));
            if (prefab) {
                document.prefabs().read(project.relative(file));
            }
        } catch (BadInput unreadable) {
            found.add(unreadable.problem());
        }
        return found.stream()
                .map(problem -> problem.file() == null ? problem.at(file, 0) : problem)
                .map(Message::asWarning)
                .toList();
    }

    private List<Message> paths(ParsedScene scene) {
        SceneCheck check = new SceneCheck(scene);
        check.each(Message.Level.WARNING, Components.SPRITE, "image", sprite -> wrongCase(letterCase, sprite.image()));
        check.each(Message.Level.WARNING, AudioFeature.SOUND, "file", sound -> wrongCase(letterCase, sound.file()));
        check.each(Message.Level.WARNING, Components.PREFAB, "file", link -> wrongCase(letterCase, link.file()));
        check.each(
                Message.Level.WARNING,
                Components.TILES,
                "tilesets",
                layer -> layer.tilesets().stream()
                        .flatMap(this::withImages)
                        .flatMap(file -> wrongCase(letterCase, file).stream())
                        .findFirst());
        for (EntityNode node : scene.editable().world().with(Components.SCRIPTS)) {
            for (ScriptEntry entry : node.scripts().entries()) {
                classes.find(entry.className()).ifPresent(type -> checkFields(check, node, entry, type));
            }
        }
        return check.found();
    }

    private Stream<String> withImages(String tileset) {
        return Stream.concat(
                Stream.of(tileset), assets.tilesets().get(tileset).stream().flatMap(each -> each.images().stream()));
    }

    private void checkFields(SceneCheck check, EntityNode node, ScriptEntry entry, ScriptClass type) {
        Map<String, String> texts = defaults.computeIfAbsent(type, unused -> type.textDefaults(classes.build()));
        String index = String.valueOf(node.scripts().indexOf(entry.key()));
        for (ScriptField field : type.fields()) {
            Value value = entry.fields().getOr(field.name(), Value.of(texts.getOrDefault(field.name(), "")));
            assetPaths(field.type(), value)
                    .flatMap(asset -> problem(asset).stream())
                    .forEach(text -> check.add(
                            Message.Level.WARNING,
                            node,
                            entry.key() + "." + field.name(),
                            List.of("scripts", index, "fields", field.name()),
                            text));
        }
    }

    /** Returns the asset paths in a value. A value of the wrong type has none, and {@link SceneCheck} reports it. */
    private static Stream<AssetPath> assetPaths(FieldType field, Value value) {
        try {
            return AssetPath.in(field, field.type().check(value));
        } catch (BadValue wrongType) {
            return Stream.empty();
        }
    }

    private Optional<String> problem(AssetPath asset) {
        Function<String, Optional<String>> unreadable = switch (asset.kind()) {
            case IMAGE -> assets.images()::problem;
            case SOUND -> assets.sounds()::problem;
            case TILESET -> assets.tilesets()::problem;
            case SCENE -> scenes::problem;
            case PREFAB -> prefabs::problem;
            case FILE -> path -> Optional.of("is missing").filter(unused -> !Files.exists(project.resolve(path)));
            case NONE -> path -> Optional.empty();
        };
        return wrongCase(letterCase, asset.path()).or(() -> SceneCheck.unreadable(asset.path(), unreadable));
    }

    private static Optional<String> wrongCase(PathCaseChecker letterCase, String path) {
        return letterCase
                .correction(path)
                .map(actual -> "\"" + path + "\" is \"" + actual
                        + "\" on disk; a path in the wrong letter case fails on Linux");
    }
}
