package dev.fermata.runtime.play;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.debug.FrameTimes;
import dev.fermata.runtime.debug.Pausepoints;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.engine.EngineLoop;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.LaunchState;
import dev.fermata.runtime.engine.LiveInput;
import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Subscriptions;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.take.Takes;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Plays one document: its loop, its current play, and what outlasts a play. It belongs to the project's thread, and is
 * closed with its document.
 */
public final class PlayMode implements AutoCloseable {
    private final Document document;
    private final PlayContext context;
    private final ActiveWorld activeWorld;
    private final PlayLifecycle lifecycle;
    private final EngineLoop loop;
    private final Subscriptions subscriptions = new Subscriptions();
    private long wallTime;

    // The state that the events last reported.
    private List<Object> publishedHistory = List.of();
    private List<Object> publishedInput = versionOf(FrameInput.NOTHING);

    public PlayMode(Document document) {
        this.document = document;
        Supplier<LoopState.Mode> mode = () -> loop().state().mode();
        context = new PlayContext(
                new LoopSignals(),
                new LiveInput(),
                new Pausepoints(),
                new Plots(),
                new FrameTimes(document.project().services().workClock()),
                new Takes(),
                new ExternalDebugQueue(),
                new PlayEvents(),
                mode);
        activeWorld = new ActiveWorld(document, mode);
        lifecycle = new PlayLifecycle(document, context, activeWorld);
        loop = new EngineLoop(lifecycle, document.project().services().workClock());
        loop.connect(context.signals());
        loop.stateChanged().connect(new PauseLogger(lifecycle::current));
        subscriptions.add(document.project()
                .scripts()
                .built()
                .subscribe(new Reloader(document, context.pausepoints(), lifecycle::current)));
        subscriptions.add(document.project().relinked().subscribe(lifecycle::relink));
        subscriptions.add(document.closed().subscribe(this::close));
    }

    public Document document() {
        return document;
    }

    /** The requests that the loop is connected to. */
    public LoopSignals signals() {
        return context.signals();
    }

    public EngineLoop loop() {
        return loop;
    }

    /** Empty while editing. */
    public Optional<Play> current() {
        return lifecycle.current();
    }

    public ActiveWorld activeWorld() {
        return activeWorld;
    }

    public PlayEvents events() {
        return context.events();
    }

    public LiveInput input() {
        return context.input();
    }

    public Pausepoints pausepoints() {
        return context.pausepoints();
    }

    public Plots plots() {
        return context.plots();
    }

    /** The times of the current play's frames. */
    public FrameTimes frameTimes() {
        return context.frameTimes();
    }

    public Takes takes() {
        return context.takes();
    }

    /** Goes to a take's last frame. It is simulated with the present scene and scripts, in a new play if need be. */
    public void returnTo(Takes.Entry take) {
        if (current().filter(play -> play.takeEditor().switchTo(take)).isEmpty()) {
            long frames = takes().content(take).frames();
            signals().stop.emit();
            lifecycle.startNextWith(take, frames);
            signals().advance.emit(frames);
        }
    }

    /** Plays a take from its start at the chosen speed, in a new play with the present scene and scripts. */
    public void playAgain(Takes.Entry take) {
        signals().stop.emit();
        lifecycle.startNextWith(take, 0);
        signals().pause.emit();
        signals().retake.emit();
    }

    public PendingEdits pendingEdits() {
        return lifecycle.pendingEdits();
    }

    /** Gives the history of later plays this budget instead of the project's. A game without the editor needs none. */
    public void limitHistory(long bytes) {
        lifecycle.limitHistory(bytes);
    }

    /** Makes the next play begin with its {@link PlayerEntity#findOrCamera} at this point of the world. Stop and Cancel undo that. */
    public void startNextAt(Vec2 position) {
        lifecycle.startNextAt(position);
    }

    public TestSaves testSaves() {
        return lifecycle.testSaves();
    }

    /** Makes later plays begin with this state, in place of a test save. */
    void launchWith(LaunchState state) {
        lifecycle.launchWith(state);
    }

    Recording withPresentPaths(Recording take) {
        return lifecycle.withPresentPaths(take);
    }

    void startNextWith(Recording recording) {
        lifecycle.startNextWith(recording);
    }

    /** Receives the calls of {@code Debug} that come from outside any frame, until another play mode takes them. */
    public void receiveDebuggerCalls() {
        context.externalDebug().install();
    }

    /** Call this once for each redraw, with the wall time in nanoseconds. */
    public void pulse(long wallTime) {
        this.wallTime = wallTime;
        document.project().scripts().poll();
        try {
            loop.pulse(wallTime);
            if (loop.isSettled()) {
                current().ifPresent(play -> play.catchUp().end());
                current().ifPresent(play -> play.fileChanges().take());
            }
            if (loop.state().mode() != LoopState.Mode.PLAYING && loop.isSettled()) {
                context.externalDebug().drainTo(document.messages()::emit);
            }
            document.editable().world().journal().flush();
            activeWorld.editable().world().journal().flush();
        } finally {
            publish();
        }
    }

    /** Pulses, without letting wall time pass, until every request has been carried out. */
    public void settle() {
        do {
            pulse(wallTime);
        } while (!loop.isSettled());
    }

    /** Drops the current play with its hand edits. Don't pulse after this. */
    @Override
    public void close() {
        subscriptions.close();
        lifecycle.close();
        context.externalDebug().stopBeingFallback();
    }

    /**
     * Signals the changes to the world, the history and the input. A pulse ends with this; call it after later changes.
     */
    public void publish() {
        current().ifPresent(play -> play.queries().steps().follow(loop.state().mode()));
        activeWorld.publish();
        List<Object> history = current().map(Play::historyVersion).orElse(List.of());
        if (!history.equals(publishedHistory)) {
            publishedHistory = history;
            events().historyChanged.emit();
        }
        List<Object> input = versionOf(input().peek());
        if (!input.equals(publishedInput)) {
            publishedInput = input;
            events().inputChanged.emit();
        }
    }

    /** The pointer is left out, since no panel shows it. */
    private static List<Object> versionOf(FrameInput input) {
        return List.of(input.down(), input.strengths(), input.commands());
    }
}
