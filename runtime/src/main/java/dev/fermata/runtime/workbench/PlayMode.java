package dev.fermata.runtime.workbench;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.KeepableEdit;
import dev.fermata.runtime.edit.KeepableEditWriter;
import dev.fermata.runtime.engine.Playable;
import dev.fermata.runtime.engine.Simulation;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.ScriptLibrary;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts and ends plays for the loop, and holds the hand edits that ended ones have left to keep. */
public final class PlayMode implements Playable {
    private final Workbench bench;
    private final Simulation editing;
    private final Trigger beginning = new Trigger();
    private @Nullable Play play;
    private List<KeepableEdit> offers = List.of();
    private boolean rewindable = true;
    private Optional<Vec2> from = Optional.empty();
    private Optional<Recording> recording = Optional.empty();

    PlayMode(Workbench bench, EditableWorld authored) {
        this.bench = bench;
        editing = new Simulation(authored.world(), List.of(authored.transforms()), bench.workClock());
    }

    /** Empty while editing. */
    public Optional<Play> current() {
        return Optional.ofNullable(play);
    }

    /** Bytes. */
    long historyBudget() {
        return rewindable ? (long) bench.settings().historyMegabytes() << 20 : 0;
    }

    /** Has later plays keep no history, for a game that runs without the editor. */
    public void forgoHistory() {
        rewindable = false;
    }

    /** Has the next play begin with its {@link StartingPoint#traveller} at this point of the world. */
    public void startNextAt(Vec2 position) {
        from = Optional.of(position);
    }

    void startNextWith(Recording take) {
        recording = Optional.of(take);
    }

    /** Emitted just before a play begins, while none of its code has run yet. */
    public Trigger beginning() {
        return beginning;
    }

    /** They wait, through later plays too, until they are kept or discarded. It is the same list until it changes. */
    public List<KeepableEdit> offers() {
        return offers;
    }

    /** What would be offered if the play ended now. */
    public List<KeepableEdit> offersSoFar() {
        return play == null ? offers : withOffersOf(play);
    }

    /** Applies the chosen offers to the authored scene as one step of undo. The others go on waiting. */
    public void keep(Predicate<KeepableEdit> chosen) {
        bench.document().stage().edits().perform(KeepableEditWriter.LABEL, gesture -> write(gesture, chosen));
        offers = offers.stream().filter(chosen.negate()).toList();
        bench.updateInstances();
    }

    /** Keeps the chosen offers and discards the others. Undo takes that back, and offers them all again. */
    public void answer(Predicate<KeepableEdit> chosen) {
        List<KeepableEdit> answered = offers;
        String label = answered.stream().anyMatch(chosen) ? KeepableEditWriter.LABEL : "Discard edits from play";
        bench.document().stage().edits().perform(label, gesture -> {
            write(gesture, chosen);
            gesture.alsoDo(
                    () -> offers = offers.stream()
                            .filter(offer -> !answered.contains(offer))
                            .toList(),
                    () -> offers = merged(answered, offers));
        });
        bench.updateInstances();
    }

    @Override
    public Readiness begin() {
        ScriptLibrary scripts = bench.scripts();
        scripts.refresh();
        scripts.poll();
        if (scripts.isCompiling()) {
            return Readiness.NOT_YET;
        }
        Optional<Vec2> start = from;
        Optional<Recording> take = recording;
        from = Optional.empty();
        recording = Optional.empty();
        List<Message> errors = bench.scriptProblems().stream()
                .filter(problem -> problem.level() == Message.Level.ERROR)
                .toList();
        if (!errors.isEmpty()) {
            Message first = errors.get(0);
            bench.messages().emit(first.withText("can't play until this is mended: " + first.text()));
            return Readiness.REFUSED;
        }
        bench.document().stage().edits().commitOpen();
        beginning.emit();
        scripts.trust();
        play = new Play(bench, start, take);
        return Readiness.BEGUN;
    }

    @Override
    public boolean isReady() {
        return !bench.scripts().isCompiling();
    }

    @Override
    public void end() {
        Play ended = requireNonNull(play);
        play = null;
        bench.input().clear();
        ended.stage().edits().commitOpen();
        // A prefab that was applied in the play reaches the authored instances first, and so isn't offered as edits.
        try {
            bench.stage()
                    .edits()
                    .perform(
                            "Apply to prefab",
                            gesture -> bench.prefabEdits()
                                    .takeApplied(gesture, ended.stage().world()));
        } catch (BadInput unwritable) {
            bench.messages().emit(unwritable.problem());
        }
        offers = withOffersOf(ended);
        bench.updateInstances();
    }

    @Override
    public void goLive() {
        requireNonNull(play).goLive();
    }

    @Override
    public Optional<String> nextFrame() {
        return requireNonNull(play).nextFrame();
    }

    @Override
    public void pausedPass() {
        if (play == null) {
            editing.pausedPass();
        } else {
            play.pausedPass();
        }
    }

    @Override
    public long frame() {
        return play == null ? 0 : play.history().playhead();
    }

    @Override
    public void seek(long frame) {
        requireNonNull(play).seek(frame);
    }

    @Override
    public long beginRetake() {
        return requireNonNull(play).beginRetake();
    }

    private List<KeepableEdit> withOffersOf(Play later) {
        return merged(offers, later.offers());
    }

    /** A fresh offer takes the place of an earlier one for the same thing. */
    private static List<KeepableEdit> merged(List<KeepableEdit> earlier, List<KeepableEdit> fresh) {
        Set<Object> renewed = fresh.stream().map(KeepableEdit::key).collect(Collectors.toSet());
        return Stream.concat(earlier.stream().filter(old -> !renewed.contains(old.key())), fresh.stream())
                .toList();
    }

    private void write(Gesture gesture, Predicate<KeepableEdit> chosen) {
        offers.stream()
                .filter(chosen)
                .collect(Collectors.groupingBy(KeepableEdit::scene, TreeMap::new, Collectors.toList()))
                .forEach((scene, kept) -> {
                    if (scene.isEmpty()) {
                        new KeepableEditWriter(gesture, bench.document().stage().world())
                                .write(kept)
                                .forEach(bench.messages()::emit);
                    } else {
                        keepInFile(gesture, scene, kept);
                    }
                });
    }

    /** A scene that isn't open is saved at once. Undo puts its file back. */
    private void keepInFile(Gesture gesture, String scene, List<KeepableEdit> kept) {
        Document other = bench.readScene(scene);
        String before = TextFile.read(other.file());
        KeepableEditWriter.keep(other.stage(), kept).forEach(bench.messages()::emit);
        gesture.alsoWrite(other.file(), other::save, () -> SafeFile.write(other.file(), before));
    }
}
