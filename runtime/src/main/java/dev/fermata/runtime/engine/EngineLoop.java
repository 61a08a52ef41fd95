package dev.fermata.runtime.engine;

import dev.fermata.runtime.engine.LoopState.Mode;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.LongSupplier;

/**
 * Decides on each pulse how many frames run. While paused or editing none does, and one pass with zero deltas is made
 * instead, which only {@code VERY_HIGH} systems get.
 *
 * <p>Requests may come from any thread. They are carried out in order, between frames, on the thread that pulses.
 */
public final class EngineLoop {
    public static final double SLOWEST = 0.1;
    public static final double FASTEST = 8;

    /**
     * Nanoseconds of a pulse after which no further frame starts, which leaves the window time to draw and handle
     * input.
     */
    private static final long WORK_PER_PULSE = 10_000_000;

    /** A queued request. It stays at the head of the queue until it returns true. */
    private interface Request {
        boolean process();
    }

    private final Playable game;
    private final LongSupplier workClock;
    private final FramePacer pacer = new FramePacer();
    private final Queue<Request> requests = new ConcurrentLinkedQueue<>();
    private final Signal<LoopState> stateChanged = new Signal<>();

    private Mode mode = Mode.EDITING;
    private String reason = "";
    private boolean behind;
    private long now;
    private long deadline;
    private volatile LoopState state = new LoopState(Mode.EDITING, 0, 1, "", false, false);

    /** The work clock, in nanoseconds, limits how long one pulse works. It never affects the result of a frame. */
    public EngineLoop(Playable game, LongSupplier workClock) {
        this.game = game;
        this.workClock = workClock;
    }

    public void connect(LoopSignals signals) {
        signals.play.connect(() -> requests.add(() -> begin() && (mode != Mode.PAUSED || ifReady(this::resume))));
        signals.pause.connect(() -> afterBegin(this::pause));
        signals.togglePause.connect(() -> ifPausedElsePause(this::resume));
        signals.step.connect(() -> ifPausedElsePause(this::step));
        signals.advance.connect(frames -> requests.add(new Advance(() -> frames)));
        signals.back.connect(frames -> inPlay(() -> seek(game.frame() - frames)));
        signals.seek.connect(frame -> inPlay(() -> seek(frame)));
        signals.retake.connect(() -> requests.add(() -> mode == Mode.EDITING || ifReady(this::retake)));
        signals.retakeAtOnce.connect(() -> requests.add(new Advance(game::beginRetake)));
        signals.cancel.connect(requests::clear);
        signals.stop.connect(() -> {
            requests.removeIf(Advance.class::isInstance);
            inPlay(this::stop);
        });
        signals.speed.connect(
                speed -> enqueue(() -> pacer.setSpeed(speed >= SLOWEST ? Math.min(speed, FASTEST) : SLOWEST)));
    }

    /** Returns the state as of the last pulse. Any thread may call this. */
    public LoopState state() {
        return state;
    }

    /** Emitted at the end of each pulse that changed the state. */
    public Signal<LoopState> stateChanged() {
        return stateChanged;
    }

    /** How far through the last frame to draw, from 0 to 1, so that motion is smooth. It is 1 unless the game plays. */
    public double blend() {
        return mode == Mode.PLAYING && !behind ? pacer.progress() : 1;
    }

    /** Whether every request has been carried out. */
    public boolean isSettled() {
        return requests.isEmpty();
    }

    /** Call this once for each redraw, with the wall time in nanoseconds from any origin. */
    public void pulse(long wallTime) {
        now = wallTime;
        deadline = workClock.getAsLong() + WORK_PER_PULSE;
        boolean finished = false;
        try {
            processRequests();
            if (mode == Mode.PLAYING) {
                runDueFrames();
            } else {
                game.pausedPass();
            }
            finished = true;
        } finally {
            if (!finished) {
                // The same failure would recur on every pulse, so the loop drops its requests and pauses.
                requests.clear();
                mode = mode == Mode.PLAYING ? Mode.PAUSED : mode;
            }
            publish();
        }
    }

    private void processRequests() {
        for (Request next = requests.peek(); next != null && next.process(); next = requests.peek()) {
            requests.remove(next);
            if (outOfTime()) {
                return;
            }
        }
    }

    private void runDueFrames() {
        long due = pacer.due(now);
        while (due > 0 && mode == Mode.PLAYING) {
            due--;
            runFrame();
            behind = outOfTime() && due > 0;
            if (behind) {
                return;
            }
        }
    }

    /** Runs one frame, and returns false if it asked for a pause. */
    private boolean runFrame() {
        Optional<String> pauseReason = game.nextFrame();
        reason = pauseReason.orElse("");
        mode = pauseReason.isPresent() ? Mode.PAUSED : mode;
        return pauseReason.isEmpty();
    }

    private void resume() {
        if (mode == Mode.PAUSED) {
            game.goLive();
            run();
        }
    }

    private void retake() {
        if (game.beginRetake() > 0) {
            run();
        }
    }

    private void run() {
        mode = Mode.PLAYING;
        reason = "";
        pacer.restart(now);
    }

    private void pause() {
        mode = Mode.PAUSED;
    }

    private void step() {
        runFrame();
    }

    private void seek(long frame) {
        pause();
        reason = "";
        game.seek(frame);
    }

    private void stop() {
        mode = Mode.EDITING;
        reason = "";
        game.end();
    }

    private boolean outOfTime() {
        return workClock.getAsLong() - deadline > 0;
    }

    private void enqueue(Runnable action) {
        requests.add(() -> {
            action.run();
            return true;
        });
    }

    private void inPlay(Runnable action) {
        enqueue(() -> {
            if (mode != Mode.EDITING) {
                action.run();
            }
        });
    }

    private boolean ifReady(Runnable action) {
        boolean ready = game.isReady();
        if (ready) {
            action.run();
        }
        return ready;
    }

    private void afterBegin(Runnable action) {
        requests.add(() -> {
            boolean answered = begin();
            if (mode != Mode.EDITING) {
                action.run();
            }
            return answered;
        });
    }

    private void ifPausedElsePause(Runnable action) {
        requests.add(() -> {
            if (mode == Mode.PAUSED) {
                return ifReady(action);
            }
            mode = mode == Mode.PLAYING ? Mode.PAUSED : mode;
            return begin();
        });
    }

    /** Starts a paused play if there is none. Returns false if the game isn't ready and must be asked again. */
    private boolean begin() {
        if (mode != Mode.EDITING) {
            return true;
        }
        Playable.Readiness answer = game.begin();
        mode = answer == Playable.Readiness.BEGUN ? Mode.PAUSED : mode;
        return answer != Playable.Readiness.NOT_YET;
    }

    private void publish() {
        LoopState current =
                new LoopState(mode, game.frame(), pacer.speed(), reason, !isSettled(), behind && mode == Mode.PLAYING);
        if (!current.equals(state)) {
            state = current;
            stateChanged.emit(current);
        }
    }

    /** Runs a number of frames, over as many pulses as they need. */
    private final class Advance implements Request {
        private final LongSupplier count;
        private long left = -1;

        Advance(LongSupplier count) {
            this.count = count;
        }

        @Override
        public boolean process() {
            boolean answered = begin();
            if (mode == Mode.EDITING) {
                return answered;
            }
            pause();
            if (left < 0 && !game.isReady()) {
                return false;
            }
            left = left < 0 ? Math.max(0, count.getAsLong()) : left;
            while (left > 0) {
                left = runFrame() ? left - 1 : 0;
                if (outOfTime()) {
                    break;
                }
            }
            return left == 0;
        }
    }
}
