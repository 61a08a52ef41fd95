package dev.fermata.runtime.history;

import dev.fermata.runtime.world.Snapshot;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;

/** Whole states of a play to simulate from, and the checksums to compare the results with. Any thread may read it. */
public final class StartStates {
    private final NavigableMap<Long, Snapshot> states;
    private final ChecksumSamples checksums;

    StartStates(NavigableMap<Long, Snapshot> states, ChecksumSamples checksums) {
        this.states = states;
        this.checksums = checksums;
    }

    /** The newest state up to this frame or, if there is none, the oldest after it. */
    public Optional<Map.Entry<Long, Snapshot>> nearest(long frame) {
        return Optional.ofNullable(states.floorEntry(frame)).or(() -> from(frame));
    }

    /** The oldest state at this frame or after it. */
    public Optional<Map.Entry<Long, Snapshot>> from(long frame) {
        return Optional.ofNullable(states.ceilingEntry(frame));
    }

    /** False only if the frame is known to have had another checksum. */
    public boolean agrees(long frame, long checksum) {
        return checksums.at(frame).orElse(checksum) == checksum;
    }
}
