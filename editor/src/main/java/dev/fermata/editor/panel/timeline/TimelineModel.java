package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.debug.Curve;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayEvents;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the timeline shows of the current play. A position along it is a fraction, from 0 at the left to 1 at the right. */
final class TimelineModel {
    /** A tooltip lists at most this many marks. */
    private static final int MOST_DESCRIBED = 5;

    private final PlayMode playMode;
    private final Trigger changed = new Trigger();
    private final Updates.Update update;

    /** It is null while the whole take shows. */
    private @Nullable VisibleRange zoomed;

    private long lastPlayhead;
    private List<String> usedActions = List.of();

    /** The input changes that {@link #usedActions} was found in: how many, and the last. Most frames add none. */
    private List<Object> scannedInput = List.of();

    TimelineModel(PlayMode playMode, Updates updates) {
        this.playMode = playMode;
        PlayEvents events = playMode.events();
        ActiveWorld world = playMode.activeWorld();
        updates.listen(world.switched(), () -> zoomed = null);
        update = updates.add(this::refresh)
                .on(
                        world.editsChanged(),
                        events.historyChanged,
                        events.queriesChanged,
                        playMode.plots().changed());
    }

    Trigger changed() {
        return changed;
    }

    Optional<Play> play() {
        return playMode.current();
    }

    VisibleRange range() {
        return zoomed != null ? zoomed : whole();
    }

    /** The input actions that the take has, in the order of their first use. Each gets a lane. */
    List<String> usedActions() {
        return usedActions;
    }

    /** The labels of the lanes that fit. The last one counts those that don't. */
    List<String> laneLabels(int room) {
        return IntStream.range(0, Math.min(room, usedActions.size()))
                .mapToObj(i -> usedActions.get(i)
                        + (i == room - 1 && usedActions.size() > room ? "  +" + (usedActions.size() - room) : ""))
                .toList();
    }

    List<Curve> curves() {
        return play().map(play -> play.queries().curves()).orElse(List.of());
    }

    /** The curve's path, and its value at the playhead if it has one there. */
    String labelOf(Curve curve) {
        double value = curve.at(playhead());
        return curve.path() + (Double.isFinite(value) ? "  " + JsonWriter.brief(Value.of(value)) : "");
    }

    void removeCurve(ValuePath path) {
        playMode.plots().remove(path);
    }

    /** Whether the take has input after the playhead. */
    boolean canRetake() {
        return play().filter(play -> play.take().end() > playhead()).isPresent();
    }

    void seekTo(double fraction) {
        seek(Math.round(range().frameAt(fraction)));
    }

    void seekBy(long frames) {
        seek(playhead() + frames);
    }

    /** The frame at the fraction stays where it is. */
    void zoom(double fraction, double factor) {
        show(range().zoomed(fraction, factor));
    }

    void pan(double fraction) {
        show(range().shifted(fraction));
    }

    /** The tooltip for the frames between two fractions. */
    String describe(double fromFraction, double toFraction) {
        Play play = play().orElse(null);
        if (play == null) {
            return "Every play is recorded here.";
        }
        long from = (long) Math.ceil(range().frameAt(fromFraction));
        long to = Math.max(from, (long) range().frameAt(toFraction));
        Stream<String> marks = play.take().marks().subMap(from, true, to, true).entrySet().stream()
                .map(mark -> "Frame " + mark.getKey() + ": " + mark.getValue().text());
        Stream<String> edits = play.editable()
                .edits()
                .frames()
                .filter(frame -> frame >= from && frame <= to)
                .mapToObj(frame -> "Frame " + frame + ": edited by hand");
        String withoutMarks = play.history().gapAt(to).isPresent()
                ? "These frames were dropped to stay within the history's "
                        + playMode.document().project().settings().historyMegabytes()
                        + " MB, and can't be simulated again."
                : "Drag to scrub, and scroll to zoom.";
        return Stream.concat(marks, edits)
                .limit(MOST_DESCRIBED)
                .reduce((a, b) -> a + "\n" + b)
                .orElse(withoutMarks);
    }

    private void refresh() {
        if (zoomed != null && playhead() != lastPlayhead) {
            zoomed = zoomed.including(playhead());
        }
        lastPlayhead = playhead();
        findUsedActions();
        changed.emit();
    }

    private void findUsedActions() {
        NavigableMap<Long, FrameInput> changes =
                play().map(play -> play.take().changes()).orElse(Collections.emptyNavigableMap());
        List<Object> input = List.of(changes.size(), Optional.ofNullable(changes.lastEntry()));
        if (!input.equals(scannedInput)) {
            scannedInput = input;
            usedActions = changes.values().stream()
                    .flatMap(change -> change.down().stream())
                    .distinct()
                    .toList();
        }
    }

    private void seek(long frame) {
        play().ifPresent(play -> playMode.signals().seek.emit(frame));
    }

    private void show(VisibleRange range) {
        zoomed = range.frames() >= whole().frames() ? null : range;
        update.request();
    }

    private VisibleRange whole() {
        return VisibleRange.whole(play().map(play -> play.take().end()).orElse(0L));
    }

    private long playhead() {
        return play().map(play -> play.history().playhead()).orElse(0L);
    }
}
