package dev.fermata.runtime.play;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.LaunchState;
import dev.fermata.runtime.engine.Playable;
import dev.fermata.runtime.engine.Simulation;
import dev.fermata.runtime.links.Relinker;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.ScriptLibrary;
import dev.fermata.runtime.take.Takes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Begins and ends a document's plays for the loop, and passes the loop's other calls to the current play. */
final class PlayLifecycle implements Playable {
    /**
     * How a play begins.
     *
     * @param start where "Play from here" puts the player
     * @param take the listed take that it goes on in
     * @param catchUp the frame of that take up to which nothing pauses it
     */
    private record Beginning(
            Optional<Vec2> start, Optional<Recording> recording, Optional<Takes.Entry> take, long catchUp) {
        static final Beginning PLAIN = new Beginning(Optional.empty(), Optional.empty(), Optional.empty(), 0);
    }

    private final Document document;
    private final ScriptLibrary scripts;
    private final PlayContext context;
    private final ActiveWorld activeWorld;
    private final PendingEdits pendingEdits;
    private final Simulation editing;
    private final TestSaves testSaves;
    private @Nullable Play play;
    private Optional<LaunchState> fixedLaunch = Optional.empty();
    private OptionalLong historyLimit = OptionalLong.empty();

    /** Stop and Cancel drop it with the request that it belongs to, and they may come from any thread. */
    private volatile Beginning next = Beginning.PLAIN;

    /** The moves of files that the takes and the pending edits haven't followed yet. */
    private final List<Relinker> moves = new ArrayList<>();

    PlayLifecycle(Document document, PlayContext context, ActiveWorld activeWorld) {
        this.document = document;
        this.context = context;
        this.activeWorld = activeWorld;
        scripts = document.project().scripts();
        testSaves = new TestSaves(document.project().folder());
        pendingEdits = new PendingEdits(document, this::current);
        EditableWorld authored = document.editable();
        editing = new Simulation(
                authored.world(),
                List.of(authored.transforms()),
                document.project().services().workClock());
        context.signals().stop.connect(() -> next = Beginning.PLAIN);
        context.signals().cancel.connect(() -> next = Beginning.PLAIN);
    }

    Optional<Play> current() {
        return Optional.ofNullable(play);
    }

    PendingEdits pendingEdits() {
        return pendingEdits;
    }

    TestSaves testSaves() {
        return testSaves;
    }

    /** A running play keeps its old paths, so what comes of it is rewritten when it ends. */
    void relink(Relinker relinker) {
        moves.add(relinker);
        if (play == null) {
            followMoves();
        }
    }

    /** The take with the paths that the files have now. */
    Recording withPresentPaths(Recording take) {
        Recording result = take;
        for (Relinker move : moves) {
            result = move.rewrite(result);
        }
        return result;
    }

    private void followMoves() {
        if (!moves.isEmpty()) {
            context.takes().rewrite(this::withPresentPaths);
            moves.forEach(pendingEdits::relink);
            moves.clear();
        }
    }

    void launchWith(LaunchState state) {
        fixedLaunch = Optional.of(state);
    }

    void limitHistory(long bytes) {
        historyLimit = OptionalLong.of(bytes);
    }

    void startNextAt(Vec2 position) {
        next = new Beginning(Optional.of(position), Optional.empty(), Optional.empty(), 0);
    }

    void startNextWith(Recording recording) {
        next = new Beginning(Optional.empty(), Optional.of(recording), Optional.empty(), 0);
    }

    /** Nothing pauses that play up to this frame. */
    void startNextWith(Takes.Entry take, long frame) {
        next = new Beginning(Optional.empty(), Optional.empty(), Optional.of(take), frame);
    }

    @Override
    public Readiness begin() {
        if (document.isTileset()) {
            document.messages().emit(Message.error("a tileset can't be played; go to the tab of a scene"));
            return Readiness.REFUSED;
        }
        scripts.refresh();
        scripts.poll();
        if (scripts.isCompiling()) {
            return Readiness.NOT_YET;
        }
        Beginning beginning = next;
        next = Beginning.PLAIN;
        Optional<Takes.Entry> take = beginning.take();
        Optional<Recording> recording = take.map(context.takes()::content).or(beginning::recording);
        Optional<Message> error = document.scriptProblems().stream()
                .filter(problem -> problem.level() == Message.Level.ERROR)
                .findFirst();
        if (error.isPresent()) {
            return refuse(error.get());
        }
        LaunchState launch;
        try {
            launch = recording
                    .map(Recording::launch)
                    .or(() -> fixedLaunch)
                    .orElseGet(() -> new LaunchState(testSaves.read(), 0));
        } catch (BadInput unreadable) {
            return refuse(unreadable.problem());
        }
        document.editable().edits().commitOpen();
        context.events().beginning.emit();
        scripts.trust();
        long historyBytes =
                historyLimit.orElse((long) document.project().settings().historyMegabytes() << 20);
        Play begun = new Play(document, context, historyBytes, beginning.start(), launch, recording);
        setPlay(begun);
        if (take.isPresent()) {
            context.takes().enter(take.get(), begun::toRecording);
            begun.player().noteOtherInput();
            begun.catchUp().expect(beginning.catchUp());
        } else {
            context.takes().begin(begun::toRecording);
        }
        return Readiness.BEGUN;
    }

    @Override
    public boolean isReady() {
        return !scripts.isCompiling();
    }

    @Override
    public void end() {
        Play ended = requireNonNull(play);
        ended.takeEditor().commitGesture();
        ended.editable().edits().commitOpen();
        close();
        document.editable().edits().adoptProjectEdits(ended.editable().edits());
        // A prefab that was applied in the play reaches the authored instances first, so it isn't listed as edits.
        try {
            document.editable()
                    .edits()
                    .perform(
                            "Apply to prefab",
                            gesture -> activeWorld
                                    .prefabEdits()
                                    .repeatApplies(gesture, ended.editable().world()));
        } catch (BadInput unwritable) {
            document.messages().emit(unwritable.problem());
        }
        pendingEdits.addFrom(ended);
        followMoves();
        document.instances().update();
    }

    /** Drops the current play without collecting its hand edits. */
    void close() {
        current().ifPresent(Play::close);
        setPlay(null);
        context.takes().leave();
        context.input().clear();
    }

    @Override
    public void goLive() {
        requireNonNull(play).takeEditor().commitGesture();
        play.player().resume();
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
        play.player().noteSeek();
    }

    @Override
    public long beginRetake() {
        return requireNonNull(play).player().beginRetake();
    }

    private Readiness refuse(Message error) {
        document.messages().emit(error.withText("can't play until this is mended: " + error.text()));
        return Readiness.REFUSED;
    }

    private void setPlay(@Nullable Play shown) {
        play = shown;
        document.instances().setPlaying(shown != null);
        activeWorld.show(shown);
    }
}
