package dev.fermata.runtime.recording;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import java.nio.file.Files;
import java.util.Map;
import java.util.TreeMap;

/** The fingerprints of the scripts' sources, which an exported game keeps in their place for its bug reports. */
public final class SourceFingerprints {
    public static final String PATH = "scripts/fingerprints.json";

    private static final String FILES = "files";

    private SourceFingerprints() {}

    public static void write(Project project, Project exported) {
        Map<String, Value> files = new TreeMap<>();
        of(project).forEach((path, fingerprint) -> files.put(path, Value.of(fingerprint)));
        SafeFile.write(exported.resolve(PATH), JsonWriter.file(Format.header().with(FILES, Fields.of(files)), 2));
    }

    /** By path. They are those of the project's sources, or else those that it was exported with. */
    public static Map<String, String> of(Project project) {
        Map<String, String> found = new TreeMap<>();
        Folders.files(project.scripts()).stream()
                .filter(file -> Folders.name(file).endsWith(".java"))
                .forEach(file -> found.put(project.relative(file), Recording.fingerprint(file)));
        if (found.isEmpty() && Files.exists(project.resolve(PATH))) {
            return TextFile.json(project.resolve(PATH)).read(value -> {
                AnyType.fieldsOf(value)
                        .fields(FILES)
                        .forEach((path, text) -> found.put(
                                path, BadValue.under(FILES, () -> BadValue.under(path, () -> TextType.of(text)))));
                return found;
            });
        }
        return found;
    }
}
