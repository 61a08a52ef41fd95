package dev.fermata.runtime.assets;

import dev.fermata.runtime.file.FileNames;
import dev.fermata.runtime.file.FileTransaction;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.PathCaseChecker;
import dev.fermata.runtime.levels.WorldMap;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.links.ScriptLiteral;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SpriteSheet;
import dev.fermata.runtime.tiles.StampFile;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules for what may be renamed, moved and deleted in a project. Paths are relative to it. */
public record AssetPaths(Project project) {
    private static final Pattern ENDING =
            Pattern.compile("(?i)(?<=.)(\\.(scene|prefab|tileset|rules|recording|save))?\\.\\w+$");

    private static final String FIXED_PLACE = "must stay where it is, since Fermata looks for it there";

    /** The end of a file's name that says its kind, such as {@code .scene.json}. A folder has none. */
    public String endingOf(String path) {
        Matcher ending = ENDING.matcher(Relocation.nameOf(path));
        return !Files.isDirectory(project.resolveExactly(path)) && ending.find() ? ending.group() : "";
    }

    /** The name without its ending. */
    public String stemOf(String path) {
        String name = Relocation.nameOf(path);
        return name.substring(0, name.length() - endingOf(path).length());
    }

    /** The move that gives a file or a folder another name, which keeps its ending. */
    public Relocation renaming(String path, String name) {
        String ending = endingOf(path);
        String whole = FileNames.checkTyped(name).endsWith(ending) ? name : name + ending;
        return check(Map.of(path, Relocation.join(Relocation.folderOf(path), whole)));
    }

    /** The moves into a folder, which is made if it is missing. What is there already stays. */
    public Relocation moving(List<String> paths, String folder) {
        if (!folder.isEmpty()) {
            List.of(folder.split("/", -1)).forEach(FileNames::checkTyped);
        }
        return check(topmost(paths).stream()
                .collect(Collectors.toMap(path -> path, path -> Relocation.join(folder, Relocation.nameOf(path)))));
    }

    /** Leaves out what lies in one of the other folders. */
    static List<String> topmost(List<String> paths) {
        Relocation all = Relocation.unmoved(paths);
        return all.moves().keySet().stream()
                .filter(path -> all.find(Relocation.folderOf(path)).isEmpty())
                .toList();
    }

    /** An image's sheet goes wherever the image does. */
    static Optional<Path> sheetOf(Path file) {
        return Optional.of(SpriteSheet.fileFor(file)).filter(Files::isRegularFile);
    }

    /** Refuses what the project can't do without. */
    public void checkChangeable(String path) {
        Path file = project.resolveExactly(path);
        if (!project.contains(file) || !Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw refusal(path, "isn't in the project");
        }
        if (List.of(
                        project.root(),
                        project.scripts(),
                        project.libraries(),
                        project.settingsFile().file())
                .contains(file)) {
            throw refusal(path, FIXED_PLACE);
        }
    }

    /** Returns the moves that change something, if all of them are possible. */
    Relocation check(Map<String, String> wanted) {
        Map<String, String> moves = new TreeMap<>(wanted);
        moves.entrySet().removeIf(move -> move.getKey().equals(move.getValue()));
        Set<String> targets = new HashSet<>();
        moves.forEach((from, to) -> {
            check(from, to);
            if (!targets.add(to.toLowerCase(Locale.ROOT))) {
                throw refusal(to, "would be the name of two files");
            }
        });
        return new Relocation(moves);
    }

    private void check(String from, String to) {
        checkChangeable(from);
        Path source = project.resolveExactly(from);
        Path target = project.resolveExactly(to);
        // A project can do without these two, so they may be deleted.
        if (List.of(WorldMap.FILE, StampFile.PATH).contains(project.relative(source))) {
            throw refusal(from, FIXED_PLACE);
        }
        FileNames.checkNew(target);
        if (target.startsWith(source)) {
            throw refusal(from, "can't be moved into itself");
        }
        if (FileTransaction.isTakenByAnother(source, target)) {
            throw refusal(to, "exists already");
        }
        new PathCaseChecker(project.root())
                .correction(to)
                .filter(other -> !other.equals(from))
                .ifPresent(other -> {
                    throw refusal(other, "exists already, and some systems ignore letter case");
                });
        Path owner = Project.of(target).root();
        if (!owner.equals(project.root()) && Files.exists(owner.resolve(Project.FILE))) {
            throw refusal(to, "would be in another project");
        }
        checkCode(from, source, target, project.scripts(), ".java");
        checkCode(from, source, target, project.libraries(), ".jar");
        if (ScriptLiteral.isScript(project, source) && !Folders.name(source).equals(Folders.name(target))) {
            throw refusal(
                    from,
                    "has the name of its class; rename that in your IDE, and Problems lists the entities that still have the old name");
        }
    }

    private void checkCode(String path, Path source, Path target, Path home, String ending) {
        boolean leaves = source.startsWith(home) && !target.startsWith(home);
        if (leaves
                && Stream.concat(Stream.of(source), Folders.files(source).stream())
                        .anyMatch(file -> Folders.name(file).endsWith(ending))) {
            throw refusal(path, "must stay under " + project.relative(home) + "/, or it wouldn't be compiled");
        }
    }

    private static BadInput refusal(String path, String reason) {
        return new BadInput((path.isEmpty() ? "The project's folder" : path) + " " + reason);
    }
}
