package dev.fermata.runtime.check;

import dev.fermata.api.Hint;
import dev.fermata.runtime.audio.AudioData;
import dev.fermata.runtime.file.CacheFolder;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.PathCaseChecker;
import dev.fermata.runtime.links.RecordFile;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.links.Use;
import dev.fermata.runtime.prefab.PrefabLibrary;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.text.FontFile;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Tells what is wrong with a file that something uses, and looks for the file that was meant. */
final class FileFaults {
    /** What is wrong with a path. The text starts with it. */
    record Fault(String text, boolean unreadable, Optional<Mend> mend) {}

    private final Project project;
    private final KnownContents contents;

    /** What each tileset and each file of rules uses. */
    private final FileCache<List<Use>> records;

    /** Only whether each file can be read is kept, and not its content. */
    private final Map<Hint.Asset, FileCache<?>> readers = new EnumMap<>(Hint.Asset.class);

    private final Map<List<?>, Optional<Fault>> found = new HashMap<>();
    private final Set<String> used = new HashSet<>();
    private PathCaseChecker letterCase;
    private PrefabLibrary prefabs;
    private @Nullable List<String> files;

    FileFaults(Project project, Optional<CacheFolder> cache) {
        this.project = project;
        contents = new KnownContents(project, cache);
        records = new FileCache<>(
                project::resolveExactly,
                file -> RecordFile.of(Folders.name(file))
                        .orElse(RecordFile.TILESET)
                        .read(file));
        readers.put(Hint.Asset.TILESET, records);
        readers.put(Hint.Asset.IMAGE, reader(ImageFile::read));
        readers.put(Hint.Asset.SOUND, reader(AudioData::read));
        readers.put(Hint.Asset.FONT, reader(FontFile::read));
        readers.put(Hint.Asset.SCENE, reader(SceneFile::read));
        letterCase = new PathCaseChecker(project.root());
        prefabs = new PrefabLibrary(project, ScriptClasses::none, note -> {});
    }

    /** Looks at the disk anew. */
    void begin(ScriptClasses classes) {
        readers.values().forEach(FileCache::refresh);
        // A prefab may be broken by another that it holds, so its own stamp isn't enough.
        prefabs = new PrefabLibrary(project, () -> classes, note -> {});
        readers.put(Hint.Asset.PREFAB, reader(file -> prefabs.read(project.relative(file))));
        letterCase = new PathCaseChecker(project.root());
        files = null;
        found.clear();
        used.clear();
    }

    /** Stores what the used files hold. After a check of the whole project, the others are forgotten. */
    void end(boolean whole) {
        if (whole) {
            contents.retain(used);
        }
        contents.save();
    }

    /** A tileset or a file of rules has the fault of a file that it can't do without, too. */
    Optional<Fault> of(String path, Hint.Asset declared) {
        boolean record = declared == Hint.Asset.RULES
                || (declared == Hint.Asset.FILE && RecordFile.of(path).isPresent());
        Hint.Asset kind = record ? Hint.Asset.TILESET : declared;
        List<?> key = List.of(path, kind);
        Optional<Fault> fault = found.get(key);
        if (fault == null) {
            fault = own(path, kind);
            // It is noted first, in case the file names itself.
            found.put(key, fault);
            if (fault.isEmpty() && kind == Hint.Asset.TILESET) {
                fault = records.get(path).stream()
                        .flatMap(List::stream)
                        .filter(use -> use.asset() != Hint.Asset.FILE)
                        .flatMap(use -> of(use.target(), use.asset()).stream())
                        .findFirst();
                found.put(key, fault);
            }
        }
        return fault;
    }

    private Optional<Fault> own(String path, Hint.Asset kind) {
        used.add(path);
        contents.remember(path);
        String quoted = "\"" + path + "\" ";
        Optional<String> problem = readers.computeIfAbsent(kind, any -> reader(FileFaults::requireExisting))
                .problem(path);
        Optional<String> actual = letterCase.correction(path);
        if (actual.isPresent()) {
            return Optional.of(new Fault(
                    quoted + "is \"" + actual.get() + "\" on disk; a path in the wrong letter case fails on Linux",
                    problem.isPresent(),
                    Optional.of(new Mend.Relink(path, actual.get(), false))));
        }
        return problem.map(
                why -> exists(path) ? new Fault(quoted + why, true, Optional.empty()) : missing(path, quoted + why));
    }

    private Fault missing(String path, String text) {
        String name = Relocation.nameOf(path);
        String ending = name.substring(Math.max(0, name.indexOf('.')));
        List<String> alike = files().stream()
                .filter(file -> file.endsWith(ending) || !name.contains("."))
                .toList();
        Optional<String> copy = contents.copiesOf(path, alike).stream()
                .min(Comparator.comparing(
                                (String file) -> !Relocation.nameOf(file).equals(name))
                        .thenComparing(contents::isKnown));
        if (copy.isPresent()) {
            return relinking(text + "; its content is now in " + copy.get(), new Mend.Relink(path, copy.get(), true));
        }
        List<String> named = alike.stream()
                .filter(file -> Relocation.nameOf(file).equals(name))
                .toList();
        return named.stream()
                .findFirst()
                .filter(only -> named.size() == 1)
                .or(() -> misspelt(path, ending, alike))
                .map(guess -> relinking(text + "; did you mean " + guess + "?", new Mend.Relink(path, guess, false)))
                .orElseGet(() -> new Fault(text, true, Optional.of(new Mend.Locate(path))));
    }

    /** Only the names in the same folder are compared, since a long common folder and ending make any two look alike. */
    private static Optional<String> misspelt(String path, String ending, List<String> alike) {
        String folder = Relocation.folderOf(path);
        UnaryOperator<String> stem = file -> Relocation.nameOf(file).replaceFirst("\\..*", "");
        List<String> stems = alike.stream()
                .filter(file -> Relocation.folderOf(file).equals(folder))
                .map(stem)
                .toList();
        return Suggestions.closest(stem.apply(path), stems)
                .map(found -> Relocation.join(folder, found + ending))
                .filter(alike::contains);
    }

    private static Fault relinking(String text, Mend mend) {
        return new Fault(text, true, Optional.of(mend));
    }

    private List<String> files() {
        if (files == null) {
            files = Folders.files(project.root()).stream()
                    .map(project::relative)
                    .toList();
        }
        return files;
    }

    private boolean exists(String path) {
        try {
            return Files.exists(project.resolveExactly(path));
        } catch (BadInput notAPath) {
            return false;
        }
    }

    private static void requireExisting(Path file) {
        if (!Files.exists(file)) {
            throw BadInput.of(file, "can't be read", new NoSuchFileException(file.toString()));
        }
    }

    private FileCache<Boolean> reader(Consumer<Path> read) {
        return new FileCache<>(project::resolveExactly, file -> {
            read.accept(file);
            return true;
        });
    }
}
