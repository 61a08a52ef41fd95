package dev.fermata.runtime.play;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.IterationParams;

/**
 * Times frames with history and their bare peer in turns, since a shared machine's speed drifts by more than they differ.
 * An iteration must be a single shot. Each counter is its share of the milliseconds a frame, and JMH adds those up.
 */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
public class Turns {
    public double withHistory;
    public double bare;
    private int iterations;

    @Setup(Level.Iteration)
    public void begin(IterationParams params) {
        iterations = params.getCount();
        withHistory = 0;
        bare = 0;
    }

    /** Runs that many frames of each side. One call of either is a turn of {@code framesATurn}. */
    public void take(int frames, int framesATurn, Runnable ours, Runnable peer) {
        for (int frame = 0; frame < frames; frame += framesATurn) {
            withHistory += milliseconds(ours) / frames / iterations;
            bare += milliseconds(peer) / frames / iterations;
        }
    }

    private static double milliseconds(Runnable turn) {
        long began = System.nanoTime();
        turn.run();
        return (double) (System.nanoTime() - began) / 1e6;
    }
}
