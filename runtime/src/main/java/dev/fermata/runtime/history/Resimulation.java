package dev.fermata.runtime.history;

import dev.fermata.runtime.world.World;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Simulates stretches again and records them. It yields only frames that the kept checksums vouch for. */
final class Resimulation {
    private final Resimulator resimulator;
    private final Function<World, FramePacker> packers;

    /** It records the copy's world. */
    private @Nullable RingRecorder recorder;

    Resimulation(Resimulator resimulator, Function<World, FramePacker> packers) {
        this.resimulator = resimulator;
        this.packers = packers;
    }

    /**
     * Simulates a stretch until it ends or differs, or until {@code goesOn} says no. That is asked at each frame whose
     * checksum agrees, and may trim or restart the ring.
     *
     * @return the recorder, whose playhead and last frame is the last that agreed
     */
    RingRecorder run(Stretch stretch, Predicate<RingRecorder> goesOn) {
        try {
            RingRecorder copy = begin(stretch);
            long agreed = stretch.first();
            while (copy.playhead() < stretch.last()) {
                long frame = copy.playhead() + 1;
                copy.record(() -> resimulator.simulate(frame));
                OptionalLong recorded = stretch.checksumAt(frame);
                if (recorded.isPresent()) {
                    if (recorded.getAsLong() != copy.packer.checksum()) {
                        break;
                    }
                    agreed = frame;
                    if (!goesOn.test(copy)) {
                        break;
                    }
                }
            }
            copy.seek(agreed);
            copy.ring().cutAfter(agreed);
            return copy;
        } finally {
            resimulator.end();
        }
    }

    private RingRecorder begin(Stretch stretch) {
        World world = resimulator.begin(stretch.start().state, new FrameRange(stretch.first(), stretch.last()));
        if (recorder == null || recorder.world != world) {
            recorder = new RingRecorder(world, packers.apply(world));
        }
        recorder.packer.refreshNumbers();
        recorder.restartAt(stretch.first());
        return recorder;
    }
}
