package dev.fermata.editor.panel.script;

import dev.fermata.runtime.debug.HitReader;
import dev.fermata.runtime.debug.LineHit;
import dev.fermata.runtime.debug.ValueChange;
import dev.fermata.runtime.debug.WhyAnswer;
import dev.fermata.runtime.script.probe.ProbedFile;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Describes hits as rows. The variables that a hit's line names come first, since they are what it computes with. */
final class HitRows {
    private static final Pattern NAME = Pattern.compile("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*");

    /** A field that tells the {@code FrameInfo} of an update, which only repeats the frame's number and time. */
    private static final String FRAME_INFO = "unscaledDeltaTime";

    private final Map<Path, ProbedFile> files;
    private final Map<SourceLine, List<String>> names = new HashMap<>();

    /** The files are as they were compiled when the hits happened. */
    HitRows(Map<Path, ProbedFile> files) {
        this.files = files;
    }

    /** The hits of the frame that has paused. */
    List<HitRow> ofPause(List<LineHit> hits) {
        return hits.stream()
                .map(hit -> HitRow.of(
                                hit, () -> hit.entityName() + ", " + hit.point().place() + ", frame " + hit.frame())
                        .withChildren(
                                hit == hits.get(0), () -> details(hit, variables(hit), List.of(), hits.size() == 1)))
                .toList();
    }

    /** One row for each of a line's hits. The variables that differ between the hits come first, fields among them. */
    List<HitRow> ofPast(List<LineHit> hits) {
        Set<List<String>> differing = new HashSet<>();
        for (int i = 1; i < hits.size(); i++) {
            LineHit hit = hits.get(i);
            LineHit before = hits.get(i - 1);
            hit.locals().forEach((name, value) -> {
                if (!value.equals(before.locals().get(name))) {
                    differing.add(List.of(name));
                }
            });
            hit.fields().forEach((name, value) -> {
                if (!value.equals(before.fields().get(name))) {
                    differing.add(List.of(HitReader.THIS, name));
                }
            });
        }
        return hits.stream()
                .map(hit -> HitRow.of(hit, () -> summary(hit, differing))
                        .withChildren(false, () -> details(hit, variables(hit, differing), List.of(), false)))
                .toList();
    }

    private String summary(LineHit hit, Set<List<String>> differing) {
        return hit.frame() + " " + hit.entityName() + "  "
                + variables(hit, differing).stream()
                        .filter(steps ->
                                !(valueOf(hit, steps) instanceof Fields fields && fields.get(FRAME_INFO) != null))
                        .map(steps -> last(steps) + " = " + brief(valueOf(hit, steps)))
                        .collect(Collectors.joining(", "));
    }

    private List<List<String>> variables(LineHit hit, Set<List<String>> differing) {
        Stream<List<String>> otherFields = hit.fields().names().stream()
                .map(name -> List.of(HitReader.THIS, name))
                .filter(differing::contains);
        return Stream.concat(variables(hit).stream(), otherFields)
                .distinct()
                .sorted(Comparator.comparing(steps -> !differing.contains(steps)))
                .toList();
    }

    private static String brief(Value value) {
        return value instanceof Value.Num ? JsonWriter.brief(value) : LineHit.show(value);
    }

    List<HitRow> ofAnswer(WhyAnswer answer) {
        if (answer.writes().isEmpty()) {
            return List.of(HitRow.note("It hasn't changed since frame " + answer.since() + "."));
        }
        Optional<WhyAnswer.Write> opened = answer.writes().stream()
                .filter(write -> !write.calls().isEmpty())
                .findFirst();
        return answer.writes().stream()
                .map(write -> ofWrite(write, write == answer.writes().get(0), write == opened.orElse(null)))
                .toList();
    }

    private HitRow ofWrite(WhyAnswer.Write write, boolean isLast, boolean open) {
        ValueChange change = write.change();
        String text = (isLast ? "frame " + change.frame() + ": " : "before that: ") + change.describe();
        List<LineHit> calls = write.calls();
        if (calls.isEmpty()) {
            return HitRow.note(text).at(change.frame(), change.line());
        }
        // A line that goes on after a wait has no values of its own in this frame, but its callers may.
        boolean hasValues =
                change.line().equals(Optional.of(calls.get(0).point().place()));
        return HitRow.of(calls.get(0), () -> text)
                .at(change.frame(), change.line())
                .withChildren(
                        open,
                        () -> hasValues
                                ? details(calls.get(0), variables(calls.get(0)), calls, true)
                                : calls.stream().map(this::ofCaller).toList());
    }

    /** The callers are those calls of the stack whose own variables are known. */
    private List<HitRow> details(LineHit hit, List<List<String>> variables, List<LineHit> callers, boolean open) {
        List<HitRow> rows = new ArrayList<>(variableRows(hit, variables));
        List<LineHit.Call> stack = hit.stack();
        rows.add(HitRow.of(hit, () -> "Call stack")
                .withChildren(
                        open,
                        () -> IntStream.range(0, stack.size())
                                .mapToObj(i -> callers.stream()
                                        .filter(caller ->
                                                i > 0 && caller.stack().size() == stack.size() - i)
                                        .findFirst()
                                        .map(this::ofCaller)
                                        .orElseGet(() -> HitRow.of(hit, () -> describe(stack.get(i)))
                                                .at(
                                                        hit.frame(),
                                                        Optional.of(stack.get(i).place()))))
                                .toList()));
        rows.addAll(fieldsGroup(hit, open));
        return rows;
    }

    private HitRow ofCaller(LineHit caller) {
        return HitRow.of(caller, () -> describe(caller.stack().get(0)))
                .withChildren(
                        false,
                        () -> Stream.concat(
                                        variableRows(caller, variables(caller)).stream(),
                                        fieldsGroup(caller, false).stream())
                                .toList());
    }

    private static List<HitRow> fieldsGroup(LineHit hit, boolean open) {
        return hit.fields().size() == 0
                ? List.of()
                : List.of(HitRow.of(hit, () -> "Fields")
                        .withChildren(open, () -> members(hit, List.of(HitReader.THIS), hit.fields())));
    }

    private static List<HitRow> variableRows(LineHit hit, List<List<String>> variables) {
        return variables.stream()
                .map(steps -> member(hit, steps, valueOf(hit, steps)))
                .toList();
    }

    /** The steps to the locals and fields that the line names, in its order, and then to the other locals. */
    private List<List<String>> variables(LineHit hit) {
        return Stream.concat(
                        names.computeIfAbsent(hit.point().place(), this::namesOn).stream(),
                        hit.locals().names().stream())
                .distinct()
                .filter(name -> hit.locals().get(name) != null || hit.fields().get(name) != null)
                .map(name -> hit.locals().get(name) != null ? List.of(name) : List.of(HitReader.THIS, name))
                .toList();
    }

    private List<String> namesOn(SourceLine place) {
        return Optional.ofNullable(files.get(place.file())).stream()
                .flatMap(file -> file.text().lines().skip(place.line() - 1L).limit(1))
                .flatMap(line -> NAME.matcher(line).results().map(MatchResult::group))
                .toList();
    }

    private static Value valueOf(LineHit hit, List<String> steps) {
        return (steps.size() == 1 ? hit.locals() : hit.fields()).getOr(last(steps), Value.NONE);
    }

    private static List<HitRow> members(LineHit hit, List<String> steps, Value value) {
        if (value instanceof Fields fields) {
            return IntStream.range(0, fields.size())
                    .mapToObj(i -> member(hit, then(steps, fields.name(i)), fields.value(i)))
                    .toList();
        }
        return value instanceof Value.Items list
                ? IntStream.range(0, list.items().size())
                        .mapToObj(i -> member(
                                hit,
                                then(steps, String.valueOf(i)),
                                list.items().get(i)))
                        .toList()
                : List.of();
    }

    /** A local itself has no history, but the object that it refers to may. */
    private static HitRow member(LineHit hit, List<String> steps, Value value) {
        HitRow row = HitRow.of(hit, () -> last(steps) + " = " + LineHit.show(value))
                .withField(steps.size() > 1 ? steps : List.of());
        boolean unfolds = (value instanceof Fields fields && fields.size() > 0)
                || (value instanceof Value.Items list && !list.items().isEmpty());
        return unfolds ? row.withChildren(false, () -> members(hit, steps, value)) : row;
    }

    private static String describe(LineHit.Call call) {
        return call.method() + "  " + call.place();
    }

    private static List<String> then(List<String> steps, String step) {
        return Stream.concat(steps.stream(), Stream.of(step)).toList();
    }

    private static String last(List<String> steps) {
        return steps.get(steps.size() - 1);
    }
}
