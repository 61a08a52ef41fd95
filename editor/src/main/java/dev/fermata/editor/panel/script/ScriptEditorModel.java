package dev.fermata.editor.panel.script;

import dev.fermata.editor.model.OpenScripts;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.ScriptTabs;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.debug.Pausepoints;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.links.Relinker;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.compile.ScriptLibrary;
import dev.fermata.runtime.script.probe.LineMap;
import dev.fermata.runtime.script.probe.ProbedFile;
import dev.fermata.runtime.script.probe.SourceLine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The open scripts, which of them shows, and the markers on that one's lines. */
final class ScriptEditorModel {
    /** A line at which the game has paused, with the compiled text that it is counted in. */
    record PausedLine(SourceLine place, String text) {}

    private final Project project;
    private final ScriptLibrary scripts;
    private final Pausepoints pausepoints;
    private final OpenScripts openScripts;
    private final Reporter reporter;
    private final TypingCheck check;
    private final Map<Path, ScriptBuffer> buffers = new LinkedHashMap<>();
    private final Trigger changed = new Trigger();
    private final Signal<SourceLine> shown = new Signal<>();
    private final Trigger focusRequested = new Trigger();
    private final Updates.Update update;
    private @Nullable ScriptBuffer active;
    private Optional<PausedLine> paused = Optional.empty();
    private Optional<ShownCounts> counts = Optional.empty();
    private LineMarkers markers = LineMarkers.NONE;

    /** What a click in the gutter has asked for. It waits for the compiler, since only that knows which lines have code. */
    private @Nullable Runnable afterCompiling;

    ScriptEditorModel(PlayMode playMode, OpenScripts openScripts, Reporter reporter, Updates updates) {
        this.openScripts = openScripts;
        this.reporter = reporter;
        project = playMode.document().project().folder();
        scripts = playMode.document().project().scripts();
        pausepoints = playMode.pausepoints();
        updates.add(() -> buffers.values().forEach(ScriptBuffer::checkDisk)).on(scripts.changed());
        Executor background = playMode.document().project().services().background();
        check = new TypingCheck(scripts, openScripts.drafts(), background, updates);
        update = updates.add(this::refresh).on(scripts.changed(), pausepoints.changed(), check.changed());
        updates.listen(
                openScripts.openRequested(),
                place -> reporter.attempt(() -> {
                    show(place);
                    focusRequested.emit();
                }));
        updates.listen(playMode.document().project().relinked(), this::followMove);
        updates.listen(openScripts.recovered(), draft -> {
            ScriptBuffer buffer = show(new SourceLine(draft.file(), 0));
            buffer.replace(draft.text());
            buffer.commit();
        });
    }

    Trigger changed() {
        return changed;
    }

    /** Emitted when a script has been brought to the front, with the line to scroll to or 0. */
    Signal<SourceLine> shown() {
        return shown;
    }

    /** Emitted after {@link #shown} if the user asked for the script, and not a pausepoint. */
    Trigger focusRequested() {
        return focusRequested;
    }

    /** They are in the order in which they were opened. */
    List<ScriptBuffer> buffers() {
        return List.copyOf(buffers.values());
    }

    Optional<ScriptBuffer> active() {
        return Optional.ofNullable(active);
    }

    String pathOf(ScriptBuffer buffer) {
        return project.relative(buffer.file());
    }

    /** Opens the script if it isn't open, and makes it the active one. */
    ScriptBuffer show(SourceLine place) {
        ScriptBuffer buffer = buffers.computeIfAbsent(place.file(), this::load);
        active = buffer;
        update.request();
        shown.emit(place);
        return buffer;
    }

    /** Opens and closes scripts to match another document's panel. Those with unsaved typing stay. */
    void follow(ScriptTabs tabs) {
        buffers.values().removeIf(buffer -> !buffer.isUnsaved() && !tabs.files().contains(buffer.file()));
        tabs.files().stream()
                .filter(Files::exists)
                .forEach(file -> reporter.attempt(
                        () -> buffers.computeIfAbsent(file, this::load).checkDisk()));
        active = tabs.active()
                .map(buffers::get)
                .or(() -> buffers.values().stream().findFirst())
                .orElse(null);
        update.request();
    }

    /** A script that can't be saved stays open and comes to the front, where it says why. */
    void close(ScriptBuffer buffer) {
        buffer.commit();
        if (buffer.isUnsaved()) {
            active = buffer;
        } else {
            buffers.remove(buffer.file());
            if (active == buffer) {
                active = buffers.values().stream()
                        .reduce((earlier, later) -> later)
                        .orElse(null);
            }
        }
        update.request();
    }

    /** The markers of the active script. */
    LineMarkers markers() {
        return markers;
    }

    void setPausedLine(Optional<PausedLine> line) {
        if (!line.equals(paused)) {
            paused = line;
            update.request();
        }
    }

    /** The counts are by the lines of the compiled text. */
    void setCounts(Optional<ShownCounts> next) {
        if (!next.equals(counts)) {
            counts = next;
            update.request();
        }
    }

    /** The compiler's first error in the active script, or else in another. It is empty if there is none. */
    String errorText() {
        return firstError().map(error -> error.show(project.scripts())).orElse("");
    }

    void goToError() {
        firstError().ifPresent(error -> openScripts.open(Objects.requireNonNull(error.file()), error.line()));
    }

    void togglePausepoint(int line) {
        List<Pausepoint> here = markers.pausepointsOn(line).stream()
                .map(Pausepoints.Entry::point)
                .toList();
        if (here.isEmpty()) {
            withNewPausepoint(line, pausepoints::add);
        } else {
            pausepoints.removeIf(here::contains);
        }
    }

    /** Hands the line's pausepoint to the form, or a new one that hasn't been added. */
    void editPausepoint(int line, Consumer<Pausepoint.AtLine> form) {
        markers.pausepointsOn(line).stream()
                .map(entry -> (Pausepoint.AtLine) entry.point())
                .findFirst()
                .ifPresentOrElse(form, () -> withNewPausepoint(line, form));
    }

    private void withNewPausepoint(int line, Consumer<Pausepoint.AtLine> use) {
        active().ifPresent(buffer -> {
            buffer.commit();
            String text = buffer.text();
            afterCompiling = () -> {
                SourceLine compiled =
                        new SourceLine(buffer.file(), new LineMap(text, compiledText(buffer)).follow(line));
                use.accept(Pausepoint.AtLine.of(pausepoints.lineWithCode(compiled), ""));
            };
            update.request();
        });
    }

    /** A script that has moved is opened at its new place, with any typing that isn't saved. */
    private void followMove(Relinker relinker) {
        for (ScriptBuffer old : buffers()) {
            Path file = relinker.fileOf(old.file());
            if (!file.equals(old.file())) {
                reporter.attempt(() -> {
                    ScriptBuffer moved = load(file);
                    if (old.isUnsaved()) {
                        moved.replace(old.text());
                        old.replace(old.saved());
                    }
                    buffers.remove(old.file());
                    buffers.put(file, moved);
                    active = active == old ? moved : active;
                    update.request();
                });
            }
        }
    }

    private ScriptBuffer load(Path file) {
        // A quick second save may leave the file's size and time as they were, so each save forces a build.
        ScriptBuffer buffer = new ScriptBuffer(file, openScripts.drafts(), scripts::rebuild, reporter);
        buffer.changed().connect(update::request);
        return buffer;
    }

    private void refresh() {
        Runnable waiting = afterCompiling;
        if (waiting != null && !scripts.isCompiling()) {
            afterCompiling = null;
            reporter.attempt(waiting);
        }
        markers = active().map(this::markersOf).orElse(LineMarkers.NONE);
        changed.emit();
    }

    private LineMarkers markersOf(ScriptBuffer buffer) {
        LineMap fromCompiled = new LineMap(compiledText(buffer), buffer.text());
        Map<Integer, List<Pausepoints.Entry>> points = new HashMap<>();
        for (Pausepoints.Entry entry : pausepoints.all()) {
            if (entry.point() instanceof Pausepoint.AtLine at
                    && at.place().file().equals(buffer.file())) {
                points.computeIfAbsent(fromCompiled.follow(at.place().line()), line -> new ArrayList<>())
                        .add(entry);
            }
        }
        LineMap fromChecked = new LineMap(check.checkedText(buffer), buffer.text());
        return new LineMarkers(
                points,
                check.problems().stream()
                        .filter(problem -> buffer.file().equals(problem.file()))
                        .collect(Collectors.groupingBy(problem -> fromChecked.follow(problem.line()))),
                paused.filter(line -> line.place().file().equals(buffer.file()))
                        .map(line -> new LineMap(line.text(), buffer.text())
                                .follow(line.place().line()))
                        .orElse(0),
                counts.filter(shown -> shown.file().equals(buffer.file())).map(shown -> shown.following(fromCompiled)));
    }

    private String compiledText(ScriptBuffer buffer) {
        return Optional.ofNullable(pausepoints.files().get(buffer.file()))
                .map(ProbedFile::text)
                .orElse(buffer.saved());
    }

    private Optional<Message> firstError() {
        return check.problems().stream()
                .filter(problem -> problem.level() == Message.Level.ERROR && problem.file() != null)
                .min(Comparator.comparing(
                        error -> active == null || !active.file().equals(error.file())));
    }
}
