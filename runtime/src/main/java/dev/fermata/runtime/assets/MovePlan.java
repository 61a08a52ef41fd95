package dev.fermata.runtime.assets;

import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.file.FileTransaction;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.links.ProjectLinks;
import dev.fermata.runtime.links.Relinker;
import dev.fermata.runtime.links.ScriptLiteral;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SpriteSheet;
import dev.fermata.runtime.value.JsonWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** All that a move will do to a project's files. Any thread may work one out, and that changes nothing. */
final class MovePlan {
    /**
     * What is to be done.
     *
     * @param movesFiles false if the files are at their new places already, so that only their uses change
     * @param updatesScripts whether string literals in scripts get the new paths too
     */
    record Request(Relinker relinker, boolean movesFiles, boolean updatesScripts) {
        Request inverse() {
            return new Request(relinker.inverse(), movesFiles, updatesScripts);
        }
    }

    private final Request request;
    private final Project project;
    private final List<Path> openScenes;
    private final Map<Path, FileStamp> stamps;
    private final Map<Path, Rewrite> rewrites = new TreeMap<>();

    /** @throws BadInput if a file that may use the old paths can't be read */
    MovePlan(Request request, List<Path> openScenes) {
        this.request = request;
        this.openScenes = openScenes;
        project = request.relinker().links().project();
        stamps = stamps();
        stamps.keySet().parallelStream()
                .map(this::rewrite)
                .filter(rewrite -> !rewrite.after().equals(rewrite.before()))
                .toList()
                .forEach(this::put);
    }

    Request request() {
        return request;
    }

    /** The files that were searched. */
    Set<Path> searched() {
        return stamps.keySet();
    }

    Collection<Rewrite> rewrites() {
        return rewrites.values();
    }

    Optional<Rewrite> rewriteOf(Path file) {
        return Optional.ofNullable(rewrites.get(file));
    }

    void put(Rewrite rewrite) {
        rewrites.put(rewrite.file(), rewrite);
    }

    /** Where a file of the project will be. */
    Path placeOf(Path file) {
        return request.relinker().fileOf(file);
    }

    /** Whether a file has changed since the plan was made. */
    boolean isOutdated() {
        return !stamps.equals(stamps());
    }

    /** The files move first. If the editor is killed after that, they are found again by their content. */
    void carryOut(FileTransaction transaction) {
        if (request.movesFiles()) {
            request.relinker().relocation().moves().forEach((from, to) -> {
                Path source = project.resolveExactly(from);
                Path target = project.resolveExactly(to);
                transaction.move(source, target);
                AssetPaths.sheetOf(source).ifPresent(sheet -> transaction.move(sheet, SpriteSheet.fileFor(target)));
            });
            markProject(transaction);
        }
        Map<Path, String> texts = new TreeMap<>();
        rewrites.forEach((file, rewrite) -> texts.put(placeOf(file), rewrite.after()));
        transaction.write(texts);
    }

    /** Without a settings file, a scene in another folder would be a project of its own. */
    private void markProject(FileTransaction transaction) {
        Path settings = project.settingsFile().file();
        boolean sceneLeaves = searched().stream()
                .filter(file -> FileKind.SCENE.names(file) || openScenes.contains(file))
                .anyMatch(file -> !Objects.equals(placeOf(file).getParent(), file.getParent()));
        if (sceneLeaves && !Files.exists(settings)) {
            transaction.write(settings, JsonWriter.file(Format.header(), 1));
        }
    }

    private Rewrite rewrite(Path file) {
        try {
            String text = TextFile.read(file);
            return new Rewrite(file, text, rewrite(file, text));
        } catch (BadInput unreadable) {
            Message problem = unreadable.problem();
            throw new BadInput(problem.withText(
                    problem.text() + "; it may use the old path, so nothing is changed until it is mended"));
        }
    }

    private String rewrite(Path file, String text) {
        Relinker relinker = request.relinker();
        if (ScriptLiteral.isScript(project, file)) {
            return request.updatesScripts() ? relinker.rewriteScript(file, text) : text;
        }
        return relinker.rewrite(file, text);
    }

    private Map<Path, FileStamp> stamps() {
        Folders.Listing listing = Folders.list(project.root());
        if (!listing.complete()) {
            throw new BadInput(project.root(), 0, "it has too many files to search them all, so nothing is changed");
        }
        Map<Path, FileStamp> found = new TreeMap<>();
        for (Path file : request.relinker().links().ownFiles(listing.files())) {
            if (ProjectLinks.holdsLinks(file) || ScriptLiteral.isScript(project, file) || openScenes.contains(file)) {
                found.put(file, FileStamp.of(file));
            }
        }
        return found;
    }
}
