package dev.fermata.runtime.script.compile;

import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.probe.ProbedFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * The outcome of compiling a project's scripts. It holds no loaded class.
 *
 * @param classes bytecode by binary name; empty if there were errors
 * @param sources the file of each class, by binary name
 * @param libraries the project's jars
 * @param fields what the source says of each field, by {@code binaryName.field}
 */
public record ScriptBuild(
        Map<String, byte[]> classes,
        Map<String, Path> sources,
        Map<Path, ProbedFile> files,
        Libraries libraries,
        WovenClasses woven,
        Map<String, FieldNote> fields,
        List<Message> problems) {
    /** A build that hasn't been woven. */
    ScriptBuild(
            Map<String, byte[]> classes,
            Map<String, Path> sources,
            Map<Path, ProbedFile> files,
            Libraries libraries,
            Map<String, FieldNote> fields,
            List<Message> problems) {
        this(classes, sources, files, libraries, new WovenClasses(classes, libraries), fields, problems);
    }

    /** Where a field is declared, and its Javadoc. */
    public record FieldNote(int line, String doc) {}

    static ScriptBuild without(List<Message> problems) {
        return new ScriptBuild(Map.of(), Map.of(), Map.of(), Libraries.NONE, Map.of(), problems);
    }

    /** Whether the scripts compiled to the same classes as the other's, with the same jars by name. */
    public boolean hasCodeOf(ScriptBuild other) {
        return classes.size() == other.classes.size()
                && classes.entrySet().stream()
                        .allMatch(each -> Arrays.equals(each.getValue(), other.classes.get(each.getKey())))
                && libraries.jars().equals(other.libraries.jars());
    }

    public boolean failed() {
        return problems.stream().anyMatch(problem -> problem.level() == Message.Level.ERROR);
    }
}
