package dev.fermata.runtime.script.compile;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.probe.ProbedFile;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A successful build as JSON, before it is woven.
 *
 * @param folder the scripts' folder, to which the sources' names are relative
 */
record BuildFile(Path folder) {
    /** Returns the class files, which are all that an exported game needs. */
    Fields classesOf(ScriptBuild build) {
        Map<String, Value> classes = new TreeMap<>();
        build.classes()
                .forEach((name, code) -> classes.put(
                        name,
                        Fields.of("file", nameOf(requireNonNull(build.sources().get(name))))
                                .with("code", Value.of(Base64.getEncoder().encodeToString(code)))));
        return Format.header().with("classes", Fields.of(classes)).with("checksum", checksum(Fields.of(classes)));
    }

    /** Adds the sources, the fields' notes and the warnings, which the editor shows. */
    Fields allOf(ScriptBuild build) {
        Map<String, Value> texts = new TreeMap<>();
        build.files().forEach((file, source) -> texts.put(TextType.of(nameOf(file)), Value.of(source.text())));
        Map<String, Value> fields = new TreeMap<>();
        build.fields().forEach((name, note) -> fields.put(name, note(note.line(), note.doc())));
        Value warnings = Value.Items.of(build.problems().stream()
                .map(each ->
                        note(each.line(), each.text()).with("file", each.file() == null ? null : nameOf(each.file()))));
        return classesOf(build)
                .with("texts", Fields.of(texts))
                .with("fields", Fields.of(fields))
                .with("warnings", warnings);
    }

    /** Throws {@code BadValue} or {@code IllegalArgumentException} if it is damaged. */
    ScriptBuild read(Fields all, List<Path> libraries) {
        Format.check(all.get(Format.KEY));
        // The first release's exports have no checksum.
        Value stored = all.get("checksum");
        if (stored != null && !stored.equals(checksum(all.fields("classes")))) {
            throw new BadValue("its classes are damaged");
        }
        Map<String, byte[]> classes = new TreeMap<>();
        Map<String, Path> sources = new HashMap<>();
        Map<Path, ProbedFile> files = new TreeMap<>();
        all.fields("classes").forEach((name, each) -> {
            Path file = folder.resolve(text(each, "file"));
            classes.put(name, Base64.getDecoder().decode(text(each, "code")));
            sources.put(name, file);
            files.put(file, unprobed(""));
        });
        all.fields("texts").forEach((name, text) -> files.put(folder.resolve(name), unprobed(TextType.of(text))));
        Map<String, ScriptBuild.FieldNote> fields = new HashMap<>();
        all.fields("fields")
                .forEach((name, note) -> fields.put(name, new ScriptBuild.FieldNote(line(note), text(note, "text"))));
        List<Message> warnings = new ArrayList<>();
        for (Value note : ListType.itemsOf(all.getOr("warnings", Value.Items.EMPTY))) {
            Path file = AnyType.fieldsOf(note).get("file") == null ? null : folder.resolve(text(note, "file"));
            warnings.add(Message.warning(text(note, "text")).at(file, line(note)));
        }
        return new ScriptBuild(classes, sources, files, new Libraries(libraries), fields, warnings);
    }

    /** A damaged class may load, and fail only later and in any way. */
    private static Value checksum(Fields classes) {
        return Value.of(HexFormat.of().toHexDigits(Hashes.of(classes)));
    }

    private Value nameOf(Path file) {
        return Value.of(folder.relativize(file).toString().replace(File.separatorChar, '/'));
    }

    private static ProbedFile unprobed(String text) {
        return new ProbedFile(text, new TreeSet<>(), "");
    }

    private static Fields note(int line, String text) {
        return Fields.of("line", Value.of(line)).with("text", Value.of(text));
    }

    private static int line(Value note) {
        return (int) NumberType.of(AnyType.fieldsOf(note).getOr("line", Value.NONE));
    }

    private static String text(Value fields, String name) {
        return TextType.of(AnyType.fieldsOf(fields).getOr(name, Value.NONE));
    }
}
