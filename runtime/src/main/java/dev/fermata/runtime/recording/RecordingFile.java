package dev.fermata.runtime.recording;

import dev.fermata.runtime.file.FileNames;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonBinding;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Reads and writes {@code NAME.recording.json}. {@link RecordingJson} describes its content. */
public final class RecordingFile {
    /** The folder of a project that holds its recordings. */
    public static final String FOLDER = "recordings";

    /** The key of a bug report that names its project's folder. */
    private static final String GAME = "game";

    /** The keys that hold the results of a run. */
    private static final Set<String> RESULTS = Set.of("files", "checksums", "rules");

    /** Each goal, input, edit and file gets a line. */
    private static final int OPEN_LEVELS = 2;

    private RecordingFile() {}

    public static Recording read(Path file) {
        return read(file, List.of());
    }

    /**
     * A player's bug report may lie anywhere. Its scene is looked for in the project around it, and then in those with
     * its game's name among these and the one around the working folder.
     */
    public static Recording read(Path file, List<Project> known) {
        JsonText text = TextFile.json(file.toAbsolutePath().normalize());
        return text.read(value -> {
            Fields fields = AnyType.fieldsOf(value);
            Format.check(fields.get(Format.KEY));
            RecordingJson json = JsonBinding.read(text, RecordingJson.class);
            Recording recording = json.toRecording(folderOf(file));
            if (Files.isRegularFile(recording.scene())) {
                return recording;
            }
            Value game = fields.get(GAME);
            if (game == null) {
                throw new BadInput(
                        text.locate(Message.error("its scene is missing: " + recording.scene()), List.of("scene")));
            }
            String name = BadValue.under(GAME, () -> TextType.of(game));
            return projectsFor(file, name, known)
                    .map(project -> usualFolder(project).resolve(json.scene()))
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .map(recording::ofScene)
                    .orElseThrow(() -> new BadInput(text.locate(
                            Message.error("this is a report from the game \"" + name + "\", whose scene "
                                    + Folders.name(recording.scene())
                                    + " wasn't found; put the report into that project's folder"),
                            List.of("scene"))));
        });
    }

    /** Writes a recording that names its game and no folder of this machine. In {@link #FOLDER} it is like any other. */
    public static void writeReport(Path file, Recording recording) {
        Project project = Project.of(recording.scene());
        Fields fields = Format.header()
                .with(GAME, Value.of(nameOf(project)))
                .withAll(JsonBinding.toFields(RecordingJson.of(recording, usualFolder(project))));
        SafeFile.write(file, JsonWriter.file(fields, OPEN_LEVELS));
    }

    public static void write(Path file, Recording recording) {
        SafeFile.write(file, JsonWriter.file(Format.header().withAll(toFields(file, recording)), OPEN_LEVELS));
    }

    /** Replaces the rules, fingerprints and checksums in a file. Keys that this version doesn't know stay. */
    public static void update(Path file, Recording recording) {
        replace(file, toFields(file, recording).filter((key, value) -> RESULTS.contains(key)));
    }

    /** Replaces the input and the goals too. */
    public static void rewrite(Path file, Recording recording) {
        replace(file, toFields(file, recording));
    }

    private static void replace(Path file, Fields results) {
        SafeFile.write(
                file,
                JsonWriter.file(TextFile.json(file).read(AnyType::fieldsOf).withAll(results), OPEN_LEVELS));
    }

    private static Fields toFields(Path file, Recording recording) {
        return JsonBinding.toFields(RecordingJson.of(recording, folderOf(file)));
    }

    private static Project folderOf(Path file) {
        return new Project(
                Objects.requireNonNull(file.toAbsolutePath().normalize().getParent()));
    }

    private static Stream<Project> projectsFor(Path report, String game, List<Project> known) {
        return Stream.concat(
                Stream.of(Project.of(report)),
                Stream.concat(Stream.of(Project.of(Path.of(Project.FILE))), known.stream())
                        .filter(project -> nameOf(project).equals(game)));
    }

    private static String nameOf(Project project) {
        return FileNames.portable(Folders.name(project.root()));
    }

    private static Project usualFolder(Project project) {
        return new Project(project.resolve(FOLDER));
    }
}
