package dev.fermata.runtime.assets;

import dev.fermata.runtime.edit.EditLog;
import dev.fermata.runtime.file.FileNames;
import dev.fermata.runtime.file.FileTransaction;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.PathCaseChecker;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.links.ScriptLiteral;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SpriteSheet;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Creates, copies and deletes a project's files and folders. Each method is one step of undo, and all or nothing. Whatever
 * an undo takes away goes to the trash, since the user may have changed it. Paths are relative to the project.
 */
public final class AssetEdits {
    private final OpenProject project;
    private final Project folder;
    private final AssetPaths paths;
    private final Trash trash;
    private final Supplier<EditLog> undoLog;
    private final FileTransaction.Faults faults;

    public AssetEdits(OpenProject project, Trash trash, Supplier<EditLog> undoLog, FileTransaction.Faults faults) {
        this.project = project;
        this.trash = trash;
        this.undoLog = undoLog;
        this.faults = faults;
        folder = project.folder();
        paths = new AssetPaths(folder);
    }

    /** Returns the new folder's path. */
    public String createFolder(String parent, String name) {
        String path = Relocation.join(parent, FileNames.checkTyped(name));
        Path created = folder.resolveExactly(path);
        FileNames.checkNew(created);
        if (Files.exists(created)
                || new PathCaseChecker(folder.root()).correction(path).isPresent()) {
            throw new BadInput(path + " exists already");
        }
        change(transaction -> transaction.createFolder(created));
        addCreation("Create " + name, List.of(created));
        return path;
    }

    /** Copies each beside itself, and returns the copies' paths. */
    public List<String> duplicate(List<String> chosen) {
        List<String> originals = AssetPaths.topmost(chosen);
        originals.forEach(paths::checkChangeable);
        List<Path> copies = new ArrayList<>();
        change(transaction -> originals.forEach(path -> copies.add(copy(transaction, folder.resolveExactly(path)))));
        addCreation("Duplicate " + describe(originals), copies);
        return copies.stream().map(folder::relative).toList();
    }

    public void delete(List<String> chosen) {
        List<String> deleted = AssetPaths.topmost(chosen);
        deleted.forEach(paths::checkChangeable);
        Removal removal =
                new Removal(deleted.stream().map(folder::resolveExactly).toList());
        removal.remove();
        undoLog.get().addProjectEdit("Delete " + describe(deleted), removal::remove, removal::restore);
        project.messages().emit(Message.info(describe(deleted) + " went to the trash, in " + trash.folder()));
    }

    /** Replaces a file's text. Undo and redo leave the file alone if something else has changed it since. */
    public void replaceText(String label, Path file, String text) {
        String before = TextFile.read(file);
        change(transaction -> transaction.write(file, text));
        undoLog.get().addProjectEdit(label, () -> swapText(file, before, text), () -> swapText(file, text, before));
    }

    /** Names one file, or counts several. */
    public static String describe(Collection<String> paths) {
        return paths.size() == 1 ? Relocation.nameOf(paths.iterator().next()) : paths.size() + " items";
    }

    private void swapText(Path file, String expected, String text) {
        if (Files.isRegularFile(file) && TextFile.read(file).equals(expected)) {
            change(transaction -> transaction.write(file, text));
        } else {
            warn(file, "it has changed since that edit, so it stays as it is");
        }
    }

    private Path copy(FileTransaction transaction, Path file) {
        if (ScriptLiteral.isScript(folder, file)) {
            return copyScript(transaction, file);
        }
        if (Folders.files(file).stream().anyMatch(inner -> ScriptLiteral.isScript(folder, inner))) {
            throw new BadInput(file, 0, "a copy would have the same classes; duplicate the scripts one by one");
        }
        Path copy = Folders.unusedPath(file);
        transaction.copy(file, copy);
        AssetPaths.sheetOf(file).ifPresent(sheet -> transaction.write(SpriteSheet.fileFor(copy), TextFile.read(sheet)));
        return copy;
    }

    /** The copy's class has the copy's name, or it wouldn't compile. */
    private static Path copyScript(FileTransaction transaction, Path file) {
        String name = Folders.stem(file);
        int number = 2;
        while (Files.exists(file.resolveSibling(name + number + ".java"))) {
            number++;
        }
        Path copy = file.resolveSibling(name + number + ".java");
        String wordOutsideText = "(?<![\\w$\"/.])" + Pattern.quote(name) + "(?![\\w$\"])";
        transaction.write(
                copy, TextFile.read(file).replaceAll(wordOutsideText, Matcher.quoteReplacement(name + number)));
        return copy;
    }

    private void addCreation(String label, List<Path> files) {
        Removal removal = new Removal(files);
        undoLog.get().addProjectEdit(label, removal::restore, removal::remove);
    }

    private void change(Consumer<FileTransaction> work) {
        FileTransaction.run(faults, work);
        project.refreshAll();
    }

    private void warn(Path file, String text) {
        project.messages().emit(Message.warning(text).at(file, 0));
    }

    /** Moves files to the trash and back. */
    private final class Removal {
        private final List<Path> files;

        /** Each file's place in the trash. */
        private Map<Path, Path> trashed = Map.of();

        Removal(List<Path> files) {
            this.files = files;
        }

        void remove() {
            Map<Path, Path> places = new LinkedHashMap<>();
            change(transaction -> files.stream()
                    .flatMap(file -> Stream.concat(Stream.of(file), AssetPaths.sheetOf(file).stream()))
                    .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                    .forEach(file -> places.put(file, trash.put(transaction, file))));
            trashed = places;
        }

        void restore() {
            change(transaction -> trashed.forEach((file, place) -> {
                if (!Files.exists(place, LinkOption.NOFOLLOW_LINKS)) {
                    warn(file, "it is no longer in the trash");
                } else if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                    warn(file, "another file has this name now, so the deleted one stays in the trash");
                } else {
                    trash.restore(transaction, place, file);
                }
            }));
            trashed = Map.of();
        }
    }
}
