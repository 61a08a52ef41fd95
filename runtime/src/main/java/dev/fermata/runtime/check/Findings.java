package dev.fermata.runtime.check;

import dev.fermata.api.Hint;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.links.ProjectLinks;
import dev.fermata.runtime.links.RecordFile;
import dev.fermata.runtime.links.Use;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.JsonText;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * What one file of the project says, which holds until that file or the scripts change.
 *
 * @param problems those that depend on no other file
 * @param entities a scene's ids
 * @param outsideLinks a prefab's links to entities that it lacks, with their ids. Each holds unless a scene has that entity.
 * @param names those of a scene's entities; empty for another file, or one that can't be read
 */
record Findings(
        List<Problem> problems,
        List<FileUse> uses,
        Set<String> entities,
        Map<Problem, String> outsideLinks,
        Optional<Set<String>> names,
        List<Arrival> arrivals) {
    Findings(List<Problem> problems, List<FileUse> uses) {
        this(problems, uses, Set.of(), Map.of(), Optional.empty(), List.of());
    }

    /** Reads a tileset, rules, a recording or the settings. */
    static Findings ofJson(ProjectLinks links, Path file) {
        RecordFile.of(Folders.name(file)).ifPresent(kind -> kind.read(file));
        String text = TextFile.read(file);
        Findings found = ofJson(links, file, text);
        return RecordFile.of(Folders.name(file)).equals(Optional.of(RecordFile.WORLD))
                ? new Findings(WorldFindings.problems(links.project(), file, text), found.uses())
                : found;
    }

    static Findings ofJson(ProjectLinks links, Path file, String text) {
        JsonText json = new JsonText(text, file);
        Map<String, FileUse> uses = new LinkedHashMap<>();
        for (Use use : links.in(file, text)) {
            if (use.asset() != Hint.Asset.NONE) {
                String path = links.pathOf(file, use);
                UnaryOperator<Message> place = message -> json.locate(
                        message.withText(use.field() + ": " + message.text()),
                        use.link().steps());
                uses.putIfAbsent(path, new FileUse(path, use.asset(), Message.Level.WARNING, place));
            }
        }
        return new Findings(List.of(), List.copyOf(uses.values()));
    }

    static Findings ofUnreadable(Path file, BadInput failure) {
        Message problem = failure.problem();
        return new Findings(List.of(Problem.of(problem.file() == null ? problem.at(file, 0) : problem)), List.of());
    }
}
