package dev.fermata.runtime.play;

import dev.fermata.runtime.game.GameCopy;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.world.Snapshot;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * One recorded frame, ready to be run again on a copy of the game as often as needed. Any thread may run it.
 *
 * @param before the state at the end of the frame before
 */
record FrameRerun(CopyWorker worker, long frame, Snapshot before, RerunInputs inputs, OptionalLong checksum) {
    /** Refuses a frame that can't be simulated with the present code. */
    static FrameRerun of(Play play, CopyWorker worker, long frame) {
        History history = play.history();
        Snapshot before = history.canRehearse(frame)
                ? history.at(frame - 1, play.editable().world()::snapshot)
                : null;
        // Going back may have shown that the frame before is lost.
        if (before == null || !history.canRehearse(frame)) {
            throw new BadInput(
                    frame == 0
                            ? "frame 0 is the scene before anything has run"
                            : "frame " + frame
                                    + " can't be run again: it is from before a reload, or the frame before it is lost");
        }
        return new FrameRerun(
                worker,
                frame,
                before,
                RerunInputs.of(play, new FrameRange(frame - 1, frame)),
                history.recordedChecksum(frame));
    }

    /** Runs the frame after the function has set up what watches it, and returns that function's result. */
    <T> T watch(Function<GameCopy, T> setUp) {
        return worker.run(before, inputs, copy -> simulate(copy, setUp));
    }

    /** As {@link #watch}, but refuses a frame that ends otherwise than it was recorded. */
    <T> T watchChecked(Function<GameCopy, T> setUp) {
        return worker.run(before, inputs, copy -> {
            T watcher = simulate(copy, setUp);
            if (checksum.isPresent() && checksum.getAsLong() != copy.checksum()) {
                throw new BadInput("frame " + frame
                        + " doesn't run again as recorded; a file has changed, or some state isn't rewound");
            }
            return watcher;
        });
    }

    private <T> T simulate(GameCopy copy, Function<GameCopy, T> setUp) {
        T watcher = setUp.apply(copy);
        inputs.simulate(copy, frame);
        return watcher;
    }
}
