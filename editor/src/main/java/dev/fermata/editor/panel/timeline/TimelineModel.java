package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.debug.Curve;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.LoopState;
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

    /** With this many frames or fewer across it, the lanes are a piano roll. */
    private static final double MOST_EDITABLE_FRAMES = 300;

    /** The frames that the piano roll opens with. */
    private static final double EDITED_FRAMES = 150;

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
        updates.listen(playMode.takes().changed(), () -> {
            zoomed = play().isPresent() ? zoomed : null;
            scannedInput = List.of();
        });
        updates.listen(world.editsChanged(), () -> scannedInput = List.of());
        update = updates.add(this::refresh)
                .on(
                        world.editsChanged(),
                        events.historyChanged,
                        events.queriesChanged,
                        events.takeRunsChanged,
                        playMode.plots().changed())
                .on(playMode.loop().stateChanged());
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

    boolean isPianoRoll() {
        return play().isPresent() && range().frames() <= MOST_EDITABLE_FRAMES;
    }

    /** Zooms in on the frames that lead to the playhead, or out to the whole take. */
    void togglePianoRoll() {
        show(isPianoRoll() ? whole() : new VisibleRange(Math.max(0, playhead() - 0.8 * EDITED_FRAMES), EDITED_FRAMES));
    }

    /** Pans as little as it takes to show the frame. */
    void reveal(long frame) {
        show(range().including(frame));
    }

    /** The project's input actions, and any others that the take has. */
    List<String> allActions() {
        return Stream.concat(playMode.document().project().settings().input().keySet().stream(), usedActions.stream())
                .distinct()
                .toList();
    }

    /** The piano roll has a lane for every action. Otherwise those of the take have one, in the order of their first use. */
    List<String> lanes() {
        return isPianoRoll() ? allActions() : usedActions;
    }

    /** The labels of the lanes that fit. The last one counts those that don't. */
    List<String> laneLabels(int room) {
        List<String> lanes = lanes();
        return IntStream.range(0, Math.min(room, lanes.size()))
                .mapToObj(i -> lanes.get(i)
                        + partialStrength(lanes.get(i))
                        + (i == room - 1 && lanes.size() > room ? "  +" + (lanes.size() - room) : ""))
                .toList();
    }

    /** The action's strength at the playhead, if it is only partly down there and the game stands still. */
    private String partialStrength(String action) {
        return play().filter(play -> playMode.loop().state().mode() != LoopState.Mode.PLAYING)
                .map(play -> play.take().input(playhead()).strengths().get(action))
                .map(strength -> "  " + JsonWriter.brief(Value.of(strength.doubleValue())))
                .orElse("");
    }

    List<Curve> curves() {
        return play().map(play -> play.queries().curves()).orElse(List.of());
    }

    /** The curve's path, and its value at the playhead if it has one there. */
    String labelOf(Curve curve) {
        String compared = play().flatMap(play -> play.takeRuns().comparedCurve(curve.path()))
                .map(this::valueOf)
                .orElse("");
        return (curve.path() + "  " + valueOf(curve) + (compared.isEmpty() ? "" : "  (dashed: " + compared + ")"))
                .strip();
    }

    private String valueOf(Curve curve) {
        double value = curve.at(playhead());
        return Double.isFinite(value) ? JsonWriter.brief(Value.of(value)) : "";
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
        Stream<String> marks = Stream.concat(
                play.take().markers().subMap(from, true, to, true).entrySet().stream()
                        .map(marker -> "Frame " + marker.getKey() + ": " + marker.getValue()),
                play.take().messages().subMap(from, true, to, true).entrySet().stream()
                        .map(mark -> "Frame " + mark.getKey() + ": "
                                + mark.getValue().text()));
        Stream<String> edits = play.editable()
                .edits()
                .timeline()
                .frames()
                .filter(frame -> frame >= from && frame <= to)
                .mapToObj(frame -> "Frame " + frame + ": edited by hand");
        String withoutMarks = play.history().gapAt(to).isPresent()
                ? "These frames were dropped to stay within the history's "
                        + playMode.document().project().settings().historyMegabytes()
                        + " MB, and can't be simulated again."
                : isPianoRoll()
                        ? "Drag in a lane to draw, move or stretch a press, and with "
                                + OperatingSystem.current().shortcutKey() + " to erase. Shift selects frames."
                        : "Drag to scrub, and with Shift to select frames. Scroll to zoom in and edit input.";
        return Stream.concat(marks, edits)
                .limit(MOST_DESCRIBED)
                .reduce((a, b) -> a + "\n" + b)
                .orElse(withoutMarks);
    }

    private void refresh() {
        // After an edit of input the playhead may take some pulses to get back, and the range must stand still.
        if (playhead() != lastPlayhead && !playMode.loop().state().busy()) {
            zoomed = zoomed == null ? null : zoomed.including(playhead());
            lastPlayhead = playhead();
        }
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
        play().ifPresent(play -> play.takeEditor().goTo(frame));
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
