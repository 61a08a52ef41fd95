package dev.fermata.editor.panel.script;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.model.PausepointForm;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.debug.Pausepoints;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.LineMap;
import dev.fermata.runtime.script.ScriptLibrary;
import dev.fermata.runtime.script.probe.ProbedFile;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.value.EnumType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** A script's line numbers, and the marks on its lines: pausepoints, the compiler's problems, and where it paused. */
final class Gutter {
    private static final PseudoClass OFF = PseudoClass.getPseudoClass("off");
    private static final PseudoClass PICKY = PseudoClass.getPseudoClass("picky");

    private final Session session;
    private final OpenScript script;
    private final Pausepoints pausepoints;
    private final Changed changed = new Changed();

    /** By the line that each is on in the text as it is being edited. */
    private Map<Integer, List<Pausepoints.Entry>> points = Map.of();

    private Map<Integer, List<Message>> problems = Map.of();

    /** What a click wants done once the text has been compiled, since only then are its lines known. */
    private Optional<Runnable> waiting = Optional.empty();

    Gutter(Session session, OpenScript script) {
        this.session = session;
        this.script = script;
        pausepoints = session.bench().pausepoints();
    }

    /** The paused line is that of the text as it is being edited; 0 for none. */
    void refresh(int pausedLine) {
        ScriptLibrary scripts = session.bench().scripts();
        if (!scripts.isCompiling()) {
            waiting.ifPresent(session::attempt);
            waiting = Optional.empty();
        }
        if (!changed.since(script.code.revision(), pausepoints.all(), scripts.latest(), pausedLine)) {
            return;
        }
        String text = script.code.getText();
        LineMap fromBuild = new LineMap(compiled(), text);
        LineMap fromDisk = new LineMap(script.saved(), text);
        Map<Integer, List<Pausepoints.Entry>> found = new HashMap<>();
        for (Pausepoints.Entry entry : pausepoints.all()) {
            if (entry.point() instanceof Pausepoint.AtLine at
                    && at.place().file().equals(script.file)) {
                found.computeIfAbsent(fromBuild.follow(at.place().line()), line -> new ArrayList<>())
                        .add(entry);
            }
        }
        points = found;
        problems = scripts.latest().problems().stream()
                .filter(problem -> script.file.equals(problem.file()))
                .collect(Collectors.groupingBy(problem -> fromDisk.follow(problem.line())));
        script.code.setParagraphGraphicFactory(paragraph -> cell(paragraph + 1));
        for (int i = 0; i < script.code.getParagraphs().size(); i++) {
            List<String> style = i + 1 == pausedLine
                    ? List.of("paused-line")
                    : problems.getOrDefault(i + 1, List.of()).stream()
                            .map(problem -> EnumType.nameOf(problem.level()) + "-line")
                            .distinct()
                            .toList();
            if (!List.copyOf(script.code.getParagraph(i).getParagraphStyle()).equals(style)) {
                script.code.setParagraphStyle(i, style);
            }
        }
    }

    void toggle(int line) {
        List<Pausepoint> here = pointsOn(line);
        if (here.isEmpty()) {
            onceCompiled(line, pausepoints::add);
        } else {
            pausepoints.removeIf(here::contains);
        }
    }

    private void edit(int line) {
        pointsOn(line).stream()
                .findFirst()
                .map(Pausepoint.AtLine.class::cast)
                .ifPresentOrElse(
                        point -> new PausepointForm(
                                        session.dialogs(),
                                        session.bench().pausepoints(),
                                        session.context().world(),
                                        session.selection())
                                .show(point),
                        () -> onceCompiled(
                                line,
                                point -> new PausepointForm(
                                                session.dialogs(),
                                                session.bench().pausepoints(),
                                                session.context().world(),
                                                session.selection())
                                        .show(point)));
    }

    private void onceCompiled(int line, Consumer<Pausepoint.AtLine> use) {
        script.commit();
        String text = script.code.getText();
        waiting = Optional.of(() -> use.accept(Pausepoint.AtLine.of(
                pausepoints.lineWithCode(new SourceLine(script.file, new LineMap(text, compiled()).follow(line))),
                "")));
    }

    private List<Pausepoint> pointsOn(int line) {
        return points.getOrDefault(line, List.of()).stream()
                .map(Pausepoints.Entry::point)
                .toList();
    }

    private String compiled() {
        return Optional.ofNullable(pausepoints.files().get(script.file))
                .map(ProbedFile::text)
                .orElse(script.saved());
    }

    private Node cell(int line) {
        List<Pausepoints.Entry> here = points.getOrDefault(line, List.of());
        Region dot = Widgets.styled(new Region(), here.isEmpty() ? "no-dot" : "dot");
        dot.pseudoClassStateChanged(OFF, here.stream().noneMatch(Pausepoints.Entry::enabled));
        dot.pseudoClassStateChanged(
                PICKY,
                here.stream()
                        .anyMatch(entry ->
                                !((Pausepoint.AtLine) entry.point()).options().isEmpty()));
        Label cell = Widgets.label(String.format(Locale.ROOT, "%3d", line), "gutter");
        cell.setGraphic(dot);
        cell.setId("line-" + line);
        String notes = Stream.concat(
                        problems.getOrDefault(line, List.of()).stream().map(Message::text),
                        here.stream().map(entry -> entry.point().command()))
                .collect(Collectors.joining("\n"));
        if (!notes.isEmpty()) {
            Widgets.explain(cell, notes);
        }
        cell.setOnMousePressed(event -> {
            event.consume();
            if (event.isPrimaryButtonDown()) {
                toggle(line);
            } else if (event.isSecondaryButtonDown()) {
                edit(line);
            }
        });
        return cell;
    }
}
