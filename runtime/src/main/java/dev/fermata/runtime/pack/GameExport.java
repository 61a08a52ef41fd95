package dev.fermata.runtime.pack;

import dev.fermata.runtime.file.FileNames;
import dev.fermata.runtime.file.FileTrees;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes a game that plays without the editor or a compiler.
 *
 * @param scene where the game starts, as it is saved
 * @param destination a new file that ends in {@code .zip}, or else a new or empty folder
 */
public record GameExport(Bundler bundler, Path scene, Path destination) {
    /** The jars that only the editor, the importers and packing use. One that is missing here only makes a game larger. */
    private static final Pattern EDITOR_ONLY_JARS = Pattern.compile(
            "(javafx-controls|controlsfx|bento-fx|atlantafx|ikonli|richtextfx|flowless|reactfx|undofx|wellbehavedfx|commonmark"
                    + "|aircompressor|java-diff-utils|jspecify|commons-(compress|codec|io|lang3))-.*|javafx-[a-z]+-[0-9.]+\\.jar");

    /** What a game doesn't need of Fermata's own jars: the API's sources, and the editor's panels and tools. */
    private static final Pattern EDITOR_ONLY_ENTRIES =
            Pattern.compile(".*\\.java|/dev/fermata/editor/(panel|tool)/.+\\.class");

    /** The game's title, or else its folder's name, as a name that any system takes for a file. */
    public static String nameOf(Project project) {
        String title = project.settings().window().title().strip();
        return FileNames.portable(title.isEmpty() ? Folders.name(project.root()) : title);
    }

    public static String zipName(Project project, Target target) {
        return nameOf(project) + "-" + target.word() + Zip.ENDING;
    }

    public static boolean isZip(Path destination) {
        return Folders.name(destination).toLowerCase(Locale.ROOT).endsWith(Zip.ENDING);
    }

    /** Returns the zip, or the folder's launcher. If it fails, there is no zip, and a folder is left empty. */
    public Path write(Consumer<Message> notes) {
        GameContent content = new GameContent(scene);
        check();
        Project project = Project.of(scene);
        Optional<Icons> icons = Optional.of(project.settings().window().icon())
                .filter(icon -> !icon.isEmpty() && isZip(destination))
                .map(icon -> Icons.read(project.resolve(icon)));
        GameLaunchers launchers = new GameLaunchers(nameOf(project), icons, bundler.target(), bundler.bundlesJava());
        if (isZip(destination)) {
            Zip.write(destination, launchers.name(), folder -> {
                writeContent(content, folder.resolve(launchers.contentFolder()), notes);
                launchers.writeNamed(folder);
            });
            return destination;
        }
        try {
            Files.createDirectories(destination);
            try {
                writeContent(content, destination, notes);
                return launchers.writePlain(destination);
            } catch (IOException | BadInput failure) {
                FileTrees.empty(destination.toRealPath());
                throw failure;
            }
        } catch (IOException failure) {
            throw BadInput.of(destination, "can't be written", failure);
        }
    }

    /** Refuses a Java that can't run the scripts, and a destination that is taken or would end up in the next export. */
    public void check() {
        bundler.checkJavaIsAtLeast(Runtime.version().feature());
        FileNames.checkNew(destination);
        Path existing = destination.toAbsolutePath().normalize();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        try (Stream<Path> entries = Files.isDirectory(destination) ? Files.list(destination) : Stream.empty()) {
            if (existing.toRealPath().startsWith(Project.of(scene).root().toRealPath())) {
                throw new BadInput(destination, 0, "it is inside the project; choose a folder outside");
            }
            if (isZip(destination)) {
                Zip.checkNew(destination);
            } else if (Files.isRegularFile(destination) || entries.findAny().isPresent()) {
                throw new BadInput(destination, 0, "something is there already; choose a new or empty folder");
            }
        } catch (IOException failure) {
            throw BadInput.of(destination, "can't be read", failure);
        }
    }

    private void writeContent(GameContent content, Path folder, Consumer<Message> notes) throws IOException {
        content.copyInto(folder.resolve("game"), bundler.target(), notes);
        Path engine = folder.resolve("engine");
        bundler.copyEngine(
                engine, jar -> !EDITOR_ONLY_JARS.matcher(Folders.name(jar)).matches());
        for (Path jar : Folders.files(engine.resolve("lib"))) {
            if (Folders.name(jar).startsWith("fermata")) {
                trim(jar);
            }
        }
        bundler.copyJava(folder.resolve("java"), content.modules(), notes);
    }

    private static void trim(Path jar) throws IOException {
        // The copy of a read-only installation's jar is read-only too.
        jar.toFile().setWritable(true);
        try (FileSystem inside = FileSystems.newFileSystem(jar);
                Stream<Path> entries = Files.walk(inside.getPath("/"))) {
            for (Path entry : entries.toList()) {
                if (EDITOR_ONLY_ENTRIES.matcher(entry.toString()).matches()) {
                    Files.delete(entry);
                }
            }
        }
    }
}
