package dev.fermata.runtime.pack;

import static java.util.Objects.requireNonNullElse;

import dev.fermata.runtime.file.FileNames;
import dev.fermata.runtime.file.FileTrees;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.recording.SourceFingerprints;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.script.compile.Precompiled;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.value.JsonWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The part of a project that its game needs, with the scripts compiled. */
final class GameContent {
    /** Files that no game reads. */
    private static final Pattern NEVER = Pattern.compile("(?i).*\\.(java|recording\\.json)|.*-(sources|javadoc)\\.jar");

    /** Files of the editor, of build tools and of other editors. A game reads one only if it names it. */
    private static final Pattern FOR_MAKERS = Pattern.compile(
            "(?i).*(\\.(save\\.json|stamps\\.json|class|iml|gradle|kts"
                    + "|tmx|tmj|tsx|tsj|ldtk|ldtkl|tiled-project|tiled-session|psd|xcf|kra|ora|svg|blend|aup3|bak|orig))|(pom\\.xml)");

    private final Project project;
    private final String settings;
    private final ScriptBuild build;
    private final CodeUse use;

    /** Throws {@link BadInput} if the scene can't be read or a script doesn't compile. */
    GameContent(Path scene) {
        project = Project.of(scene);
        SceneFile.read(scene);
        if (!Files.exists(project.settingsFile().file())) {
            // Otherwise, exporting a scene that lies in the home folder would copy the whole home folder.
            throw new BadInput(
                    project.root(),
                    0,
                    "everything in a game's folder is exported, so mark it with a " + Project.FILE + " that holds "
                            + JsonWriter.line(Format.header()));
        }
        settings = project.settingsFile().textWith(project.settings().withMain(project.relative(scene)));
        build = Precompiled.compile(project.scripts(), project.libraries());
        use = new CodeUse(build.classes().values(), build.libraries().jars());
    }

    /** The Java modules that the scripts and their jars use. */
    Set<String> modules() {
        return use.modules();
    }

    /** The copy has the project's name, which names the saved game and, without a title, the window. */
    void copyInto(Path folder, Target target, Consumer<Message> notes) throws IOException {
        String name = Folders.name(project.root());
        Project copy = new Project(folder.resolve(target.isWindows() ? FileNames.portable(name) : name));
        // The folder is created here, because SafeFile refuses names that Windows doesn't allow.
        Files.createDirectories(copy.root());
        SafeFile.write(copy.settingsFile().file(), settings);
        SafeFile.write(copy.scripts().resolve(Precompiled.FILE), Precompiled.text(project.scripts(), build));
        SourceFingerprints.write(project, copy);
        List<Path> unusedJars = use.unusedJars();
        unusedJars.stream()
                .filter(jar -> !NEVER.matcher(Folders.name(jar)).matches())
                .forEach(jar -> notes.accept(
                        Message.info("left out, since no script uses it").at(jar, 0)));
        Set<String> named = namedInScenes();
        Map<String, String> byLowerCase = new HashMap<>();
        FileTrees.copy(project.root(), copy.root(), file -> {
            String path = project.relative(file);
            boolean wanted = !List.of(Project.FILE, "scripts/" + Precompiled.FILE, SourceFingerprints.PATH)
                            .contains(path)
                    && !unusedJars.contains(file)
                    && isNeeded(file, named);
            if (wanted && target != Target.current()) {
                checkName(file, target, byLowerCase.put(path.toLowerCase(Locale.ROOT), path));
            }
            return wanted;
        });
    }

    /** A script may compute a file's name, so it need only mention the ending. */
    private boolean isNeeded(Path file, Set<String> namedInScenes) {
        String name = Folders.name(file);
        Matcher forMakers = FOR_MAKERS.matcher(name);
        if (forMakers.matches()) {
            return namedInScenes.contains(name) || use.scriptsMention(requireNonNullElse(forMakers.group(1), name));
        }
        return !NEVER.matcher(name).matches();
    }

    /** The last parts of the strings that look like paths, in all scenes and prefabs. */
    private Set<String> namedInScenes() {
        Pattern fileName = Pattern.compile("[\"/]([^\"/\\n]++)\"");
        return Folders.files(project.root()).stream()
                .filter(file -> FileKind.SCENE.names(file) || FileKind.PREFAB.names(file))
                .flatMap(file -> fileName.matcher(textOf(file)).results())
                .map(found -> found.group(1))
                .filter(name -> name.contains("."))
                .collect(Collectors.toSet());
    }

    private static String textOf(Path file) {
        try {
            return TextFile.read(file);
        } catch (BadInput unreadable) {
            // The project's check warns of it.
            return "";
        }
    }

    private void checkName(Path file, Target target, @Nullable String sameButForCase) {
        if (sameButForCase != null && (target.isWindows() || target.isMac())) {
            throw new BadInput(file, 0, target + " can't tell this from " + sameButForCase + "; rename one of them");
        }
        if (target.isWindows()) {
            for (Path step : project.root().relativize(file)) {
                FileNames.problem(step.toString()).ifPresent(problem -> {
                    throw new BadInput(file, 0, problem + "; rename it");
                });
            }
        }
    }
}
