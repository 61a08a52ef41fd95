package dev.fermata.runtime.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Keeps what it takes to simulate again the frames that a history's ring has dropped, and does that on demand. */
final class DroppedFrames {
    /** Checkpoints get one part in this many of the budget. */
    private static final long CHECKPOINT_SHARE = 6;

    /** The same for the checksums. At the default budget that holds every frame's for almost five hours. */
    private static final long CHECKSUM_SHARE = 32;

    /** The same for the frames that have been simulated again to be shown. */
    private static final long SHOWN_SHARE = 16;

    final Checkpoints checkpoints;
    final ChecksumSamples checksums;
    private final long shownBytes;
    private final Optional<Resimulation> resimulation;

    /** Without a resimulator it keeps no checkpoints. */
    DroppedFrames(RingRecorder original, long budget, Optional<Resimulator> resimulator) {
        checkpoints = new Checkpoints(resimulator.isPresent() ? budget / CHECKPOINT_SHARE : 0);
        checksums = new ChecksumSamples(budget / CHECKSUM_SHARE);
        shownBytes = budget / SHOWN_SHARE;
        resimulation = resimulator.map(present -> new Resimulation(present, copy -> {
            copy.heap().shareConstantsOf(original.world.heap());
            return new FramePacker(copy, original.packer);
        }));
    }

    long bytes() {
        return checkpoints.bytes() + checksums.bytes();
    }

    /** The bytes that the ring must leave free, so that showing a dropped frame costs none of the newest. */
    long reservedBytes() {
        return bytes() + (checkpoints.isEmpty() ? 0 : shownBytes);
    }

    /** The stretch from which a frame before the ring's can be had. One that ends with it also knows what it changed. */
    Optional<Stretch> stretchWith(long frame, FrameRing ring) {
        return stretchesBefore(ring).stream()
                .filter(stretch -> stretch.first() <= frame && frame <= stretch.last())
                .findFirst();
    }

    private List<Stretch> stretchesBefore(FrameRing ring) {
        return checkpoints.stretchesUpTo(ring.first(), ring.get(ring.first()).checksum(), checksums);
    }

    /** The frames before a ring that can't be simulated again, oldest first. */
    List<FrameRange> gapsBefore(FrameRing ring) {
        List<FrameRange> gaps = new ArrayList<>();
        long next = 0;
        for (Stretch stretch : stretchesBefore(ring)) {
            if (next < stretch.first()) {
                gaps.add(new FrameRange(next, stretch.first() - 1));
            }
            next = stretch.last() + 1;
        }
        if (next < ring.first()) {
            gaps.add(new FrameRange(next, ring.first() - 1));
        }
        return gaps;
    }

    /**
     * Simulates a frame of a stretch, with as many around it as fit. If the frame turns out to be lost, that is noted
     * and the result is empty.
     */
    Optional<RingRecorder.Position> simulate(Stretch stretch, long frame) {
        RingRecorder copy = resimulation.orElseThrow().run(stretch, recorder -> {
            // Half of the room is left for the frames after the wanted one.
            if (recorder.playhead() <= frame) {
                recorder.ring().trim(shownBytes / 2, recorder.playhead() - 1, recorder.packer::recycle);
            }
            return recorder.playhead() < frame || recorder.ring().bytes() < shownBytes;
        });
        FrameRing ring = copy.ring();
        if (ring.last() < frame) {
            stretch.start().reach = ring.last();
            return Optional.empty();
        }
        copy.seek(frame);
        while (ring.bytes() > shownBytes && ring.last() > frame) {
            ring.cutAfter(ring.last() - 1);
        }
        ring.trim(shownBytes, frame - 1, unused -> {});
        return Optional.of(copy.position());
    }
}
