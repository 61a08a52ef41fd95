package dev.fermata.editor.panel.takes;

import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayEvents;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.play.Recordings;
import dev.fermata.runtime.take.TakeComparison;
import dev.fermata.runtime.take.TakeOutcome;
import dev.fermata.runtime.take.Takes;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;

/** The list of takes, which of them show as ghosts, and the comparison of one with the current take. */
final class TakesModel {
    /** More ghosts than this could not be told apart. The newest takes get them. */
    private static final int MOST_GHOSTS = 6;

    /** Only this many of the newest takes are run to judge their goals. */
    private static final int MOST_JUDGED = 50;

    record Row(Takes.Entry take, boolean current, boolean compared, String length, String branch, String goals) {}

    private final PlayMode playMode;
    private final Takes takes;
    private final BooleanProperty ghostsShown;
    private final Trigger changed = new Trigger();
    private final Updates.Update update;
    private boolean listShown;
    private boolean wasPlaying;
    private OptionalInt comparedNumber = OptionalInt.empty();

    /** What the last comparison was started with. */
    private List<Object> comparedInputs = List.of();

    private Optional<TakeComparison> comparison = Optional.empty();

    TakesModel(PlayMode playMode, BooleanProperty ghostsShown, Updates updates) {
        this.playMode = playMode;
        this.ghostsShown = ghostsShown;
        takes = playMode.takes();
        PlayEvents events = playMode.events();
        update = updates.add(changed::emit).on(takes.changed(), events.takeRunsChanged);
        updates.listen(events.historyChanged, this::refreshAtRest);
        updates.listen(playMode.loop().stateChanged(), state -> refreshAtRest());
        updates.listen(events.reloaded, () -> comparedInputs = List.of());
        updates.listen(takes.changed(), this::keepComparingTwo);
        updates.eachPulse(now -> playMode.current().ifPresent(this::follow));
    }

    Trigger changed() {
        return changed;
    }

    /** Goals are judged only while the list shows. */
    void setListShown(boolean shown) {
        listShown = shown;
    }

    /** Newest first. A play that never ran a frame isn't listed. */
    List<Row> rows() {
        return listed().map(take -> new Row(
                        take,
                        isCurrent(take),
                        compared().equals(Optional.of(take)),
                        isCurrent(take) && isPlaying() ? "playing" : Texts.count(framesOf(take), "frame", "frames"),
                        take.branch().map(Takes.Branch::toString).orElse(""),
                        playMode.current()
                                .flatMap(play -> play.takeRuns().outcome(take))
                                .map(TakeOutcome::describeGoals)
                                .orElse("")))
                .toList();
    }

    /** The newest take that has frames. */
    Optional<Takes.Entry> last() {
        return listed().filter(take -> framesOf(take) > 0).findFirst();
    }

    void returnTo(Takes.Entry take) {
        playMode.returnTo(take);
    }

    void playLastAgain() {
        takes.current().filter(take -> framesOf(take) > 0).or(this::last).ifPresent(playMode::playAgain);
    }

    void name(Takes.Entry take, String name) {
        new Recordings(playMode).name(take, name);
    }

    /** The take that is being compared with the current one. */
    Optional<Takes.Entry> compared() {
        return comparedNumber.stream().mapToObj(takes::get).findFirst();
    }

    boolean canCompare(Takes.Entry take) {
        return takes.current().isPresent() && !isCurrent(take);
    }

    void toggleComparison(Takes.Entry take) {
        compareWith(compared().equals(Optional.of(take)) ? OptionalInt.empty() : OptionalInt.of(take.number()));
    }

    /** Its first value is the compared take's, and its second the current take's. It is empty until it is known. */
    Optional<TakeComparison> comparison() {
        return comparison;
    }

    Optional<Takes.Entry> current() {
        return takes.current();
    }

    void goToDifference() {
        comparison.ifPresent(
                found -> playMode.current().ifPresent(play -> play.takeEditor().goTo(found.frame())));
    }

    /** Plots a value for both takes. Throws {@link BadInput} if it is no number. */
    void plot(TakeComparison.Difference field) {
        playMode.plots()
                .addNumber(ValuePath.of(field.what()), playMode.activeWorld().scope());
    }

    private void follow(Play play) {
        boolean atRest = !isPlaying() && playMode.loop().isSettled();
        List<Takes.Entry> ghosts = Stream.concat(
                        compared().stream(),
                        ghostsShown.get()
                                ? listed().filter(take -> !isCurrent(take)).limit(MOST_GHOSTS)
                                : Stream.empty())
                .distinct()
                .toList();
        play.takeRuns()
                .follow(listShown && atRest ? listed().limit(MOST_JUDGED).toList() : List.of(), ghosts, compared());
        if (atRest) {
            compared().ifPresent(other -> compare(play, other));
        }
    }

    private void compare(Play play, Takes.Entry other) {
        List<Object> inputs = List.of(other.number(), play.toRecording());
        if (!inputs.equals(comparedInputs)) {
            comparedInputs = inputs;
            play.takeRuns().compare(other, takes.current().orElseThrow(), found -> {
                comparison = Optional.of(found).filter(unused -> inputs == comparedInputs);
                update.request();
            });
        }
    }

    /** A take can't be compared with itself, nor without a play. */
    private void keepComparingTwo() {
        if (compared().filter(take -> !canCompare(take)).isPresent()) {
            compareWith(OptionalInt.empty());
        }
    }

    private void compareWith(OptionalInt number) {
        comparedNumber = number;
        comparedInputs = List.of();
        comparison = Optional.empty();
        update.request();
    }

    /** The rows stand still while the game plays, but for the first frame. */
    private void refreshAtRest() {
        if (!isPlaying() || !wasPlaying) {
            update.request();
        }
        wasPlaying = isPlaying();
    }

    private Stream<Takes.Entry> listed() {
        return IntStream.iterate(takes.count(), number -> number > 0, number -> number - 1)
                .mapToObj(takes::get)
                .filter(take -> isCurrent(take) || framesOf(take) > 0);
    }

    private long framesOf(Takes.Entry take) {
        return isCurrent(take)
                ? playMode.current().orElseThrow().take().end()
                : takes.content(take).frames();
    }

    private boolean isCurrent(Takes.Entry take) {
        return takes.current().equals(Optional.of(take));
    }

    private boolean isPlaying() {
        return playMode.loop().state().mode() == LoopState.Mode.PLAYING;
    }
}
