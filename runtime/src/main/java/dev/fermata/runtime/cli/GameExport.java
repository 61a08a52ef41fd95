package dev.fermata.runtime.cli;

import dev.fermata.runtime.file.FileNames;
import dev.fermata.runtime.file.FileTrees;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.script.compile.Precompiled;
import dev.fermata.runtime.value.JsonWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes a folder that plays without the editor or a compiler.
 *
 * @param scene where the game starts, as it is saved
 * @param folder the destination, which must be new or empty
 */
public record GameExport(Installation fermata, Path scene, Path folder) {
    /**
     * The jars that only the editor and the importers use. A jar that is missing from this list only makes the export
     * larger.
     */
    private static final Pattern EDITOR_ONLY_JARS = Pattern.compile(
            "(javafx-controls|controlsfx|bento-fx|atlantafx|ikonli|richtextfx|flowless|reactfx|undofx|wellbehavedfx|commonmark|aircompressor)-.*");

    /** Writes the export, and returns its launcher for this operating system. If it fails, the folder is left empty. */
    public Path write() {
        Project project = Project.of(scene);
        SceneFile.read(scene);
        String settings = settings(project);
        String scripts = Precompiled.compile(project.scripts(), project.libraries());
        checkFolder();
        try {
            Files.createDirectories(folder);
            try {
                writeGame(project, settings, scripts);
                writeEngine();
                writeLaunchers();
            } catch (IOException | BadInput failure) {
                FileTrees.empty(folder.toRealPath());
                throw failure;
            }
        } catch (IOException failure) {
            throw BadInput.of(folder, "can't be written", failure);
        }
        return folder.resolve(System.getProperty("os.name").startsWith("Windows") ? "play.bat" : "play");
    }

    /** Refuses a folder that has something in it, or that would end up in the game's next export. */
    public void checkFolder() {
        FileNames.checkNew(folder);
        Path existing = folder.toAbsolutePath().normalize();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        try (Stream<Path> entries = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            if (existing.toRealPath().startsWith(Project.of(scene).root().toRealPath())) {
                throw new BadInput(folder, 0, "it is inside the project; choose a folder outside");
            }
            if (Files.isRegularFile(folder) || entries.findAny().isPresent()) {
                throw new BadInput(folder, 0, "something is there already; choose a new or empty folder");
            }
        } catch (IOException failure) {
            throw BadInput.of(folder, "can't be read", failure);
        }
    }

    private String settings(Project project) {
        if (!Files.exists(project.settingsFile().file())) {
            // Otherwise, exporting a scene that lies in the home folder would copy the whole home folder.
            throw new BadInput(
                    project.root(),
                    0,
                    "everything in a game's folder is exported, so mark it with a " + Project.FILE + " that holds "
                            + JsonWriter.line(Format.header()));
        }
        return project.settingsFile().textWith(project.settings().withMain(project.relative(scene)));
    }

    /** The copy has the project's name, which is the title of the game's window. */
    private void writeGame(Project project, String settings, String scripts) throws IOException {
        Project copy = new Project(folder.resolve("game").resolve(Folders.name(project.root())));
        // The folder is created here, because SafeFile refuses names that Windows doesn't allow.
        Files.createDirectories(copy.root());
        SafeFile.write(copy.settingsFile().file(), settings);
        SafeFile.write(copy.scripts().resolve(Precompiled.FILE), scripts);
        List<Path> written =
                List.of(project.resolve(Project.FILE), project.scripts().resolve(Precompiled.FILE));
        FileTrees.copy(
                project.root(),
                copy.root(),
                file -> !written.contains(file) && !Folders.name(file).endsWith(".java"));
    }

    private void writeEngine() throws IOException {
        Path engine = folder.resolve("engine");
        for (String part : List.of("bin", "licenses", "jvm.options")) {
            FileTrees.copy(fermata.home().resolve(part), engine.resolve(part), file -> true);
        }
        SafeFile.write(engine.resolve("LICENSE"), resource("/META-INF/fermata/LICENSE"));
        for (Path code : fermata.code()) {
            if (Files.isDirectory(code)) {
                FileTrees.zip(code, Folders.unusedPath(engine.resolve("lib/fermata.jar")));
            } else if (!EDITOR_ONLY_JARS.matcher(Folders.name(code)).matches()) {
                FileTrees.copy(code, engine.resolve("lib").resolve(Folders.name(code)), file -> true);
            }
        }
        if (fermata.java().isPresent()) {
            FileTrees.copy(fermata.java().get(), folder.resolve("java"), file -> true);
        }
    }

    private void writeLaunchers() {
        for (String name : List.of("play", "play.bat")) {
            SafeFile.write(folder.resolve(name), resource("game/" + name));
        }
        for (String name : List.of("play", "engine/bin/fermata")) {
            folder.resolve(name).toFile().setExecutable(true, false);
        }
        SafeFile.write(
                folder.resolve("README.txt"),
                resource("game/README.txt")
                        .replace("SYSTEM", System.getProperty("os.name") + " (" + System.getProperty("os.arch") + ")")
                        .replace(
                                "NEEDS",
                                fermata.java().isPresent()
                                        ? "It brings its own Java."
                                        : "It needs Java " + Runtime.version().feature() + " or newer."));
    }

    private static String resource(String name) {
        return TextFile.resource(GameExport.class, name);
    }
}
