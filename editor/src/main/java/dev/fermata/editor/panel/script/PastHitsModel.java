package dev.fermata.editor.panel.script;

import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.debug.LineHit;
import dev.fermata.runtime.debug.LineSurvey;
import dev.fermata.runtime.debug.PastHits;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.play.PastLines;
import dev.fermata.runtime.play.PlayMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableBooleanValue;

/** Has the recorded frames surveyed in each pause: for the hits of the pausepoints, and for the counts of the script that shows. */
final class PastHitsModel {
    /** A warning names at most this many ranges of frames. */
    private static final int MOST_NAMED = 3;

    private final PlayMode playMode;
    private final ScriptEditorModel editor;
    private final ObservableBooleanValue countsShow;
    private final Trigger changed = new Trigger();

    /** All that the rows depend on. */
    private List<Object> version = List.of();

    private List<HitRow> rows = List.of();

    /** The flag says whether anybody can see the gutter's counts. */
    PastHitsModel(PlayMode playMode, ScriptEditorModel editor, ObservableBooleanValue countsShow, Updates updates) {
        this.playMode = playMode;
        this.editor = editor;
        this.countsShow = countsShow;
        updates.add(this::refresh)
                .on(
                        playMode.events().pastLinesChanged,
                        playMode.pausepoints().changed(),
                        playMode.activeWorld().switched())
                .on(playMode.loop().stateChanged())
                .on(countsShow);
        updates.eachPulse(now -> survey());
    }

    Trigger changed() {
        return changed;
    }

    /** Whether there is a pause with pausepoints on lines. */
    boolean isShown() {
        return lines().isPresent() && !playMode.pausepoints().watchedLines().isEmpty();
    }

    boolean isCancelled() {
        return lines().filter(PastLines::isCancelled).isPresent();
    }

    void retry() {
        lines().ifPresent(PastLines::retry);
    }

    /** Names the frames whose hits aren't known. It is empty if there are none. */
    String warning() {
        List<FrameRange> skipped = known().map(LineSurvey::skipped).orElse(List.of());
        return skipped.isEmpty()
                ? ""
                : "Not searched: "
                        + skipped.stream()
                                .limit(MOST_NAMED)
                                .map(FrameRange::toString)
                                .collect(Collectors.joining(", "))
                        + (skipped.size() > MOST_NAMED ? " and more" : "")
                        + ". The code or a file has changed since, or some state isn't rewound. A retake runs them anew.";
    }

    /** A row for each pausepoint with its hits below it. It is the same list until they change. */
    List<HitRow> rows() {
        List<Object> current = new ArrayList<>(List.of(isCancelled()));
        for (Pausepoint.AtLine point : playMode.pausepoints().watchedLines()) {
            current.add(List.of(point, hitsOf(point), hitsOf(point).map(PastHits::count), unlistedAtPlayhead(point)));
        }
        if (!current.equals(version)) {
            version = current;
            HitRows describer = new HitRows(playMode.pausepoints().files());
            rows = playMode.pausepoints().watchedLines().stream()
                    .map(point -> group(point, describer))
                    .toList();
        }
        return rows;
    }

    private HitRow group(Pausepoint.AtLine point, HitRows describer) {
        String title = (point.place() + " " + point.options()).strip() + ": ";
        PastHits hits = hitsOf(point).orElse(null);
        if (hits == null || hits.count() == 0) {
            return HitRow.note(title + (hits != null ? "no hits" : isCancelled() ? "cancelled" : "searching…"));
        }
        List<HitRow> children = new ArrayList<>();
        hits.problem().ifPresent(problem -> children.add(HitRow.note(problem.text())));
        children.addAll(describer.ofPast(hits.listed()));
        if (hits.count() > hits.listed().size()) {
            children.add(HitRow.note("Later hits show here when the playhead is at their frame."));
            children.addAll(describer.ofPast(unlistedAtPlayhead(point)));
        }
        return HitRow.note(title + Texts.count(hits.count(), "hit", "hits")).withChildren(true, () -> children);
    }

    private List<LineHit> unlistedAtPlayhead(Pausepoint.AtLine point) {
        long frame = playMode.loop().state().frame();
        List<LineHit> all = lines().map(lines -> lines.hitsIn(point, frame)).orElse(List.of());
        int listed = hitsOf(point).map(hits -> hits.listedIn(frame).size()).orElse(0);
        return List.copyOf(all.subList(Math.min(listed, all.size()), all.size()));
    }

    private void survey() {
        if (lines().isEmpty() || !playMode.loop().isSettled()) {
            playMode.current().ifPresent(play -> play.queries().lines().rest());
        } else {
            lines().get()
                    .follow(
                            playMode.pausepoints().watchedLines(),
                            editor.active().filter(buffer -> countsShow.get()).map(ScriptBuffer::file));
        }
    }

    private void refresh() {
        long frame = playMode.loop().state().frame();
        editor.setCounts(known().filter(survey -> countsShow.get())
                .flatMap(survey -> survey.counts()
                        .map(counts -> ShownCounts.of(
                                counts,
                                frame,
                                survey.covers(frame),
                                survey.skipped().isEmpty()))));
        changed.emit();
    }

    private Optional<PastHits> hitsOf(Pausepoint.AtLine point) {
        return known().flatMap(survey -> survey.hitsOf(point));
    }

    private Optional<LineSurvey> known() {
        return lines().flatMap(PastLines::survey);
    }

    /** It is empty except in a pause. */
    private Optional<PastLines> lines() {
        return playMode.current()
                .filter(play -> playMode.loop().state().mode() == LoopState.Mode.PAUSED)
                .map(play -> play.queries().lines());
    }
}
