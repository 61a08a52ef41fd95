package dev.fermata.runtime.play;

import dev.fermata.runtime.background.Cancellation;
import dev.fermata.runtime.background.Progress;
import dev.fermata.runtime.debug.LineSurvey;
import dev.fermata.runtime.game.GameCopy;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.history.StartStates;
import dev.fermata.runtime.world.Snapshot;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;

/** Runs recorded frames again on a copy of the game, to fill a survey. Any thread may run it. */
record SurveyRun(CopyWorker worker, StartStates states, RerunInputs inputs, LineSurvey survey, long last) {
    /** Prepares the frames from the one after the survey's last up to the given one. */
    static SurveyRun of(Play play, CopyWorker worker, LineSurvey survey, long last) {
        StartStates states = play.history().startStatesAfter(survey.last());
        long first = states.nearest(survey.last()).map(Map.Entry::getKey).orElse(last);
        return new SurveyRun(
                worker, states, RerunInputs.of(play, new FrameRange(Math.min(first, last), last)), survey, last);
    }

    /** A frame that differs from its recording is skipped, and so are the later ones up to the next whole state. */
    LineSurvey run(Progress progress) {
        long first = survey.last();
        Optional<Map.Entry<Long, Snapshot>> start = states.nearest(first);
        while (start.isPresent() && start.get().getKey() < last && survey.last() < last) {
            long from = start.get().getKey();
            survey.skipTo(from);
            long reached = worker.run(
                    start.get().getValue(),
                    inputs,
                    copy -> simulate(copy, from, frame -> progress.set(frame - first, last - first)));
            start = states.from(reached + 1);
        }
        survey.skipTo(last);
        return survey;
    }

    /** Returns the last frame that was as recorded. */
    private long simulate(GameCopy copy, long from, LongConsumer done) {
        long unwatched = survey.last();
        for (long frame = from + 1; frame <= last; frame++) {
            Cancellation.check();
            if (frame == unwatched + 1) {
                survey.listenTo(copy.classes().probes(), CopyWorker.readerOf(copy));
            }
            inputs.simulate(copy, frame);
            if (!states.agrees(frame, copy.checksum())) {
                return frame - 1;
            }
            if (frame > unwatched) {
                survey.endFrame();
                done.accept(frame);
            }
        }
        return last;
    }
}
