package dev.fermata.runtime.play;

import dev.fermata.runtime.history.History;
import dev.fermata.runtime.recording.Checksums;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.take.Take;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.World;
import java.util.function.Consumer;

/** Warns of the first frame of a retake that differs from the previous take, or from the recording that was opened. */
final class DivergenceCheck {
    private final World world;
    private final History history;
    private final Take take;
    private final Consumer<Message> out;

    /** The opened recording's checksums. They are dropped after the first difference or the last frame. */
    private Checksums recorded = new Checksums();

    private boolean recordedUnderOlderRules;

    DivergenceCheck(World world, History history, Take take, Consumer<Message> out) {
        this.world = world;
        this.history = history;
        this.take = take;
        this.out = out;
    }

    /** Compares frame 0 with the recording now, and the later frames as they are retaken. */
    void expect(Recording recording) {
        recorded = recording.checksums();
        recordedUnderOlderRules = recording.isOutdated();
        compareWithRecording(0);
    }

    void forgetRecording() {
        recorded = new Checksums();
    }

    /** Call this after each frame of a retake. */
    void check(long frame) {
        compareWithRecording(frame);
        history.divergence()
                .ifPresent(
                        found -> warnAt(
                                frame,
                                "the retake differs from the take before at frame " + frame
                                        + found.change()
                                                .map(change -> ": " + describe(change))
                                                .orElse("")
                                        + "; some state isn't rewound, such as the wall clock or an object that was warned of"));
    }

    private void compareWithRecording(long frame) {
        boolean agrees = recorded.matches(frame, history.checksum());
        if (!agrees) {
            warnAt(
                    frame,
                    "frame " + frame + " is the first that differs from the recording"
                            + (recordedUnderOlderRules
                                    ? ", because Fermata has been corrected since; fermata replay --update renews it"
                                    : ""));
        }
        if (!agrees || frame >= take.end()) {
            forgetRecording();
        }
    }

    private void warnAt(long frame, String text) {
        take.addMessage(frame, Message.warning(text));
        out.accept(Message.warning(text));
    }

    private String describe(Change change) {
        return change.address().describe(world) + " was " + change.describeBefore() + " and is now "
                + change.describeAfter();
    }
}
