package dev.fermata.runtime.debug;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.script.probe.LineMap;
import dev.fermata.runtime.script.probe.ProbedFile;
import dev.fermata.runtime.script.probe.SourceLine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The user's pausepoints. They outlast plays, and their line numbers refer to the scripts' last successful build. */
public final class Pausepoints {
    /** A pausepoint, and whether it is switched on. */
    public record Entry(Pausepoint point, boolean enabled) {}

    private final Trigger changed = new Trigger();
    private Map<Path, ProbedFile> files = Map.of();
    private List<Entry> entries = List.of();

    /** Returns an immutable list, which is the same object until something changes. */
    public List<Entry> all() {
        return entries;
    }

    /** The line pausepoints that are switched on, without the options that only decide whether a hit pauses. */
    public List<Pausepoint.AtLine> watchedLines() {
        return entries.stream()
                .filter(Entry::enabled)
                .flatMap(entry ->
                        entry.point() instanceof Pausepoint.AtLine at ? Stream.of(at.everyHit()) : Stream.empty())
                .distinct()
                .toList();
    }

    /** Emitted when the pausepoints or their files have changed. */
    public Trigger changed() {
        return changed;
    }

    /** Returns the source files of the build that the line numbers refer to. */
    public Map<Path, ProbedFile> files() {
        return files;
    }

    /** The script whose path ends like this, with or without {@code .java}. */
    public Path file(String name) {
        String ending = "/" + name.replace('\\', '/').replaceFirst("^/", "").replaceFirst("\\.java$", "") + ".java";
        List<Path> matches = files.keySet().stream()
                .filter(file -> ("/" + file).replace('\\', '/').endsWith(ending))
                .toList();
        if (matches.size() != 1) {
            throw new BadInput(
                    matches.isEmpty()
                            ? "there is no compiled script " + name
                                    + Suggestions.hint(
                                            name,
                                            files.keySet().stream()
                                                    .map(Folders::name)
                                                    .toList())
                            : name + " is ambiguous; it matches "
                                    + matches.stream().map(Path::toString).collect(Collectors.joining(", ")));
        }
        return matches.get(0);
    }

    /** Returns this line if it has code, or else the next line that has. */
    public SourceLine lineWithCode(SourceLine wanted) {
        return nextLineWithCode(wanted)
                .orElseThrow(() -> new BadInput(
                        wanted.file(),
                        wanted.line(),
                        files.containsKey(wanted.file())
                                ? "there is no code on this line or after it"
                                : "a pausepoint needs a script that compiles"));
    }

    /** Adds a pausepoint, or enables it if it exists already. */
    public void add(Pausepoint point) {
        if (entries.stream().anyMatch(entry -> entry.point().equals(point))) {
            replace(point, new Entry(point, true));
        } else {
            set(Stream.concat(entries.stream(), Stream.of(new Entry(point, true))));
        }
    }

    public void replace(Pausepoint old, Entry next) {
        set(entries.stream().map(entry -> entry.point().equals(old) ? next : entry));
    }

    public void removeIf(Predicate<Pausepoint> unwanted) {
        set(entries.stream().filter(entry -> !unwanted.test(entry.point())));
    }

    /** Moves each pausepoint to its line in a new build. Returns those that were dropped because their code is gone. */
    public List<Pausepoint> follow(Map<Path, ProbedFile> next) {
        Map<Path, ProbedFile> before = files;
        files = next;
        List<Pausepoint> lost = new ArrayList<>();
        List<Entry> moved = new ArrayList<>();
        for (Entry entry : entries) {
            if (!(entry.point() instanceof Pausepoint.AtLine point)) {
                moved.add(entry);
                continue;
            }
            Path file = point.place().file();
            Optional.ofNullable(next.get(file))
                    .map(now -> new LineMap(requireNonNull(before.get(file)).text(), now.text())
                            .follow(point.place().line()))
                    .flatMap(line -> nextLineWithCode(new SourceLine(file, line)))
                    .ifPresentOrElse(
                            place -> moved.add(new Entry(point.at(place), entry.enabled())), () -> lost.add(point));
        }
        set(moved.stream());
        return lost;
    }

    private Optional<SourceLine> nextLineWithCode(SourceLine wanted) {
        return Optional.ofNullable(files.get(wanted.file()))
                .map(file -> file.lines().ceiling(wanted.line()))
                .map(line -> new SourceLine(wanted.file(), line));
    }

    private void set(Stream<Entry> next) {
        entries = next.distinct().toList();
        changed.emit();
    }
}
