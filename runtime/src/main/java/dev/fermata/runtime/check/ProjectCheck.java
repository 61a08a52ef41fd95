package dev.fermata.runtime.check;

import dev.fermata.api.Hint;
import dev.fermata.runtime.aseprite.AsepriteFile;
import dev.fermata.runtime.background.Cancellation;
import dev.fermata.runtime.file.CacheFolder;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.links.ProjectLinks;
import dev.fermata.runtime.project.HostServices;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.script.compile.ScriptLibrary;
import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Lists what is broken in a project. It keeps what each file said, so a later check reads only those that have changed.
 * Any thread may run it, and an interrupt cancels that.
 */
public final class ProjectCheck {
    /** A scene as it is in the editor, which counts in place of its file. It is compared by identity. */
    public record OpenScene(Path file, SceneFile source, Snapshot content) {
        public static OpenScene of(ParsedScene scene) {
            return new OpenScene(
                    scene.file(), scene.source(), scene.editable().world().snapshot());
        }
    }

    /**
     * What a check can't read from the disk.
     *
     * @param build the latest, failed or not
     * @param classes of the latest build that didn't fail
     */
    public record Input(ScriptBuild build, ScriptClasses classes, Set<String> actions, List<OpenScene> open) {
        public static Input of(OpenProject project, List<OpenScene> open) {
            ScriptLibrary scripts = project.scripts();
            return new Input(
                    scripts.latest(),
                    scripts.classes(),
                    Set.copyOf(project.settings().input().keySet()),
                    open);
        }
    }

    /** The findings hold while the open scene is the same object, and the rest is equal. */
    private record Kept(@Nullable OpenScene open, List<?> version, Findings findings, List<FileStamp> tags) {}

    private final Project project;
    private final FileFaults faults;
    private final Map<Path, Kept> kept = new HashMap<>();

    public ProjectCheck(Project project, Optional<CacheFolder> cache) {
        this.project = new Project(project.root());
        faults = new FileFaults(this.project, cache);
    }

    /** Checks the whole project of a scene, and makes each problem a warning. */
    public static List<Message> warnings(Path scene) {
        OpenProject project = new OpenProject(Project.of(Project.sceneFor(scene)), HostServices.blocking());
        return new ProjectCheck(project.folder(), CacheFolder.installed())
                .ofProject(Input.of(project, List.of())).stream()
                        .map(problem -> problem.message().asWarning())
                        .toList();
    }

    /** Checks the scripts and every file, except those of a nested project. */
    public synchronized List<Problem> ofProject(Input input) {
        ProjectLinks links = new ProjectLinks(project, input.classes());
        Set<Path> files = new TreeSet<>(links.ownFiles(Folders.files(project.root())));
        files.removeIf(file -> !ProjectLinks.holdsLinks(file));
        input.open().forEach(open -> files.add(open.file()));
        kept.keySet().retainAll(files);
        return check(input, files, true);
    }

    /** Checks one scene, with the scripts and the settings. */
    public synchronized List<Problem> ofScene(Input input, Path scene) {
        return check(input, Set.of(scene), false);
    }

    /** Says that the settings name a main scene which is missing, and which file may be meant. */
    public synchronized Optional<Message> missingMainScene() {
        faults.begin(ScriptClasses.none());
        try {
            String main = project.settings().main();
            if (Files.exists(project.resolve(main))) {
                return Optional.empty();
            }
            Path settings = project.settingsFile().file();
            return Findings.ofJson(new ProjectLinks(project, ScriptClasses.none()), settings).uses().stream()
                    .filter(use -> use.kind() == Hint.Asset.SCENE)
                    .findFirst()
                    .flatMap(use -> faults.of(use.path(), use.kind())
                            .map(fault -> use.place().apply(Message.error(fault.text()))));
        } catch (BadInput unreadable) {
            // Opening the project says so.
            return Optional.empty();
        }
    }

    private List<Problem> check(Input input, Set<Path> files, boolean whole) {
        faults.begin(input.classes());
        Set<Problem> problems = new LinkedHashSet<>();
        input.build().problems().forEach(problem -> problems.add(Problem.of(problem)));
        try {
            project.settingsFile().warnings().forEach(warning -> problems.add(Problem.of(warning)));
            project.settings();
        } catch (BadInput broken) {
            problems.add(Problem.of(broken.problem()));
        }
        Map<Path, FileStamp> prefabs =
                files.stream().filter(FileKind.PREFAB::names).collect(Collectors.toMap(file -> file, FileStamp::of));
        for (Path file : files) {
            Cancellation.check();
            problemsOf(findingsOf(file, input, prefabs)).stream()
                    .sorted(Comparator.comparingInt(problem -> problem.message().line()))
                    .forEach(problems::add);
        }
        if (whole) {
            files.stream()
                    .map(kept::get)
                    .filter(Objects::nonNull)
                    .forEach(each -> each.findings().outsideLinks().forEach((problem, id) -> {
                        if (kept.values().stream()
                                .noneMatch(other -> other.findings().entities().contains(id))) {
                            problems.add(problem);
                        }
                    }));
            problems.addAll(wrongArrivals(files));
            problems.addAll(problemsOf(new Findings(List.of(), ScriptFindings.uses(project, input.classes()))));
        }
        faults.end(whole);
        return List.copyOf(problems);
    }

    /** A scene that is missing or can't be read is reported as that. */
    private List<Problem> wrongArrivals(Set<Path> files) {
        Map<String, Set<String>> names = new HashMap<>();
        kept.forEach((file, each) -> each.findings().names().ifPresent(own -> names.put(project.relative(file), own)));
        return files.stream()
                .map(kept::get)
                .filter(Objects::nonNull)
                .flatMap(each -> each.findings().arrivals().stream())
                .flatMap(arrival -> Optional.ofNullable(names.get(arrival.scene())).flatMap(arrival::check).stream())
                .toList();
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two scenes would take as long as checking one.
    private Findings findingsOf(Path file, Input input, Map<Path, FileStamp> prefabs) {
        OpenScene open = input.open().stream()
                .filter(each -> each.file().equals(file))
                .findFirst()
                .orElse(null);
        List<?> version =
                List.of(FileStamp.of(file), input.classes(), input.build().failed(), input.actions(), prefabs);
        Kept known = kept.get(file);
        if (known == null
                || known.open() != open
                || !known.version().equals(version)
                || !known.tags().equals(tagStamps(known.findings()))) {
            Findings findings = read(file, open, input);
            known = new Kept(open, version, findings, tagStamps(findings));
            // An interrupt makes reading fail, and that mustn't be remembered.
            if (!Thread.currentThread().isInterrupted()) {
                kept.put(file, known);
            }
        }
        return known.findings();
    }

    /** The stamps of the Aseprite files in use, whose tags decide which names of clips are right. */
    private List<FileStamp> tagStamps(Findings findings) {
        try {
            return findings.uses().stream()
                    .map(FileUse::path)
                    .filter(AsepriteFile::isNamed)
                    .map(path -> FileStamp.of(project.resolve(path)))
                    .toList();
        } catch (BadInput notAPath) {
            // That is reported with the use.
            return List.of();
        }
    }

    private Findings read(Path file, @Nullable OpenScene open, Input input) {
        try {
            ProjectLinks links = new ProjectLinks(project, input.classes());
            if (open != null) {
                return FileKind.TILESET.names(file)
                        ? Findings.ofJson(links, file, SceneWriter.write(open.content(), file))
                        : SceneFindings.ofOpen(open, input);
            }
            return ProjectLinks.holdsLinks(file) && !ProjectLinks.isScene(file)
                    ? Findings.ofJson(links, file)
                    : SceneFindings.ofFile(project, file, input);
        } catch (BadInput unreadable) {
            return Findings.ofUnreadable(file, unreadable);
        }
    }

    private List<Problem> problemsOf(Findings findings) {
        List<Problem> problems = new ArrayList<>(findings.problems());
        for (FileUse use : findings.uses()) {
            faults.of(use.path(), use.kind()).ifPresent(fault -> {
                Message.Level level = fault.unreadable() ? use.level() : Message.Level.WARNING;
                problems.add(new Problem(use.place().apply(Message.of(level, fault.text())), fault.mend()));
            });
        }
        return problems;
    }
}
