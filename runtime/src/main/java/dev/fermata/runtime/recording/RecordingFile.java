package dev.fermata.runtime.recording;

import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonBinding;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.JsonWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Reads and writes {@code NAME.recording.json}. {@link RecordingJson} describes its content. */
public final class RecordingFile {
    /** The keys that hold the results of a run. */
    private static final Set<String> RESULTS = Set.of("files", "checksums", "rules");

    /** Each goal, input, edit and file gets a line. */
    private static final int OPEN_LEVELS = 2;

    private RecordingFile() {}

    public static Recording read(Path file) {
        JsonText text = TextFile.json(file.toAbsolutePath().normalize());
        Recording recording = text.read(value -> {
            Format.check(AnyType.fieldsOf(value).get(Format.KEY));
            return JsonBinding.read(text, RecordingJson.class).toRecording(folderOf(file));
        });
        if (!Files.isRegularFile(recording.scene())) {
            throw new BadInput(
                    text.locate(Message.error("its scene is missing: " + recording.scene()), List.of("scene")));
        }
        return recording;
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
}
