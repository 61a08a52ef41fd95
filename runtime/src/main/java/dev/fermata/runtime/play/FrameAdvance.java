package dev.fermata.runtime.play;

import dev.fermata.runtime.debug.ConditionMonitor;
import dev.fermata.runtime.debug.LineHit;
import dev.fermata.runtime.debug.LinePausepointMonitor;
import dev.fermata.runtime.game.RunningGame;
import dev.fermata.runtime.history.History;
import java.util.List;
import java.util.Optional;

/** Takes a play to its next frame, by simulating it or from the history, and watches the pausepoints on the way. */
final class FrameAdvance {
    private final Play play;
    private final RunningGame game;
    private final PlayContext context;
    private final History history;
    private final TakePlayer player;
    private final PauseRequests pauseRequests;
    private final LinePausepointMonitor lineMonitor;
    private final ConditionMonitor conditionMonitor;
    private List<LineHit> hits = List.of();

    FrameAdvance(Play play, RunningGame game, PlayContext context, PauseRequests pauseRequests) {
        this.play = play;
        this.game = game;
        this.context = context;
        this.pauseRequests = pauseRequests;
        history = play.history();
        player = play.player();
        lineMonitor = new LinePausepointMonitor(context.pausepoints(), play::scope, game.scripts()::runningEntity);
        conditionMonitor = new ConditionMonitor(context.pausepoints(), play::scope);
        context.frameTimes().clear();
        // A reload leaves the frames so far as they ran.
        history.framesReplaced()
                .connect(first -> context.frameTimes().cutFrom(Math.max(first, history.playhead() + 1)));
    }

    List<LineHit> hits() {
        return hits;
    }

    /** Returns the reason to pause after the frame, if there is one. */
    Optional<String> nextFrame() {
        boolean catchingUp = play.catchUp().isUnderWay();
        if (!catchingUp) {
            play.takeEditor().commitGesture();
            player.wrapLoop();
            // A new time scale or switch applies from the very next frame, so the recorded future is out of date.
            if (!context.input().waiting().isEmpty()) {
                history.dropFuture();
            }
        }
        pauseRequests.setQuiet(catchingUp);
        // The curves must include the edits since the last pass.
        play.queries().sampleCurves();
        long frame = history.playhead() + 1;
        // A message from between frames, such as a reload's, must not pause this frame.
        pauseRequests.take();
        boolean watchesLines = lineMonitor.beforeFrame(frame);
        conditionMonitor.beforeFrame();
        if (frame <= history.last()) {
            stepToRecorded(frame, watchesLines);
        } else {
            context.frameTimes().measure(frame, game::observe, () -> simulate(frame, catchingUp));
        }
        List<LineHit> fired = lineMonitor.afterFrame(pauseRequests::report);
        if (!fired.isEmpty() && !catchingUp) {
            hits = fired;
            context.events().hitsChanged.emit();
        }
        conditionMonitor.afterFrame(pauseRequests);
        play.queries().sampleCurves();
        pauseRequests.setQuiet(false);
        context.externalDebug().drainTo(pauseRequests);
        if (player.finishRetake()) {
            pauseRequests.pause("the retake has ended");
        }
        return pauseRequests.take().filter(reason -> !catchingUp);
    }

    /** Steps to a recorded frame. Its scripts run again only if a line pausepoint has to see them. */
    private void stepToRecorded(long frame, boolean watchesLines) {
        play.editable().edits().commitOpen();
        if (watchesLines) {
            history.rehearse(() -> game.frame(play.take().input(frame)));
        }
        history.seek(frame);
    }

    private void simulate(long frame, boolean catchingUp) {
        game.scripts().keepObjectsSince(history.first());
        play.take().removeMessage(frame);
        if (catchingUp) {
            player.simulateAsRecorded(frame);
        } else {
            player.simulate(frame);
        }
        // A new scene's edit finder must be listening before the first edit of it.
        play.editFinder();
        context.events().frameSimulated.emit();
    }
}
