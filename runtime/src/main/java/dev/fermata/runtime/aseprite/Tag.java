package dev.fermata.runtime.aseprite;

import dev.fermata.runtime.report.BadInput;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A named run of frames.
 *
 * @param passes how often it is played, where each way of a ping-pong counts; 0 for ever
 */
public record Tag(String name, int from, int to, boolean reverse, boolean pingPong, int passes) {
    /** The most frames that a file's tags have together, once their repeats are written out. */
    static final int MAX_STEPS = 1 << 16;

    /** Likewise for the notes of those frames, each of which becomes an event. */
    static final int MAX_EVENTS = 1 << 16;

    /** Reads a tag, and cuts it to the frames that exist. */
    static Tag read(Bytes chunk, int frames) {
        int first = Math.min(chunk.u16(), frames - 1);
        int last = Math.min(chunk.u16(), frames - 1);
        int direction = chunk.u8();
        int passes = chunk.u16();
        chunk.skip(10);
        String name = chunk.text();
        if (first > last || direction > 3) {
            throw new BadInput("the tag \"" + name + "\" ends before it starts, or has an unknown direction");
        }
        return new Tag(name, first, last, direction % 2 == 1, direction >= 2, passes);
    }

    public boolean loops() {
        return passes == 0;
    }

    /** The frames in the order in which they show; for a loop, one round. A ping-pong shows its ends once. */
    public List<Integer> frames() {
        int span = to - from;
        return IntStream.range(0, (int) steps())
                .map(step -> pingPong && span > 0 ? span - Math.abs(step % (2 * span) - span) : step % (span + 1))
                .mapToObj(offset -> reverse ? to - offset : from + offset)
                .toList();
    }

    long steps() {
        long span = (long) to - from;
        if (pingPong && span > 0) {
            return loops() ? 2 * span : passes * span + 1;
        }
        return Math.max(1, passes) * (span + 1);
    }
}
