package dev.fermata.runtime.debug;

import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** How often each line of one script ran in each recorded frame. */
public final class LineCounts {
    private final Path file;

    /** The lines that have code, ascending. Each array of counts has this order. */
    private final int[] lines;

    /** The counts hold from their frame until the next entry's. Most frames repeat others, so equal counts are shared. */
    private final NavigableMap<Long, IntBuffer> frames = new TreeMap<>();

    private final Map<IntBuffer, IntBuffer> distinct = new HashMap<>();
    private final long[] totals;

    /** The counts of the frame that is running. */
    private final int[] running;

    private long last;

    LineCounts(Path file, int[] lines) {
        this.file = file;
        this.lines = lines;
        totals = new long[lines.length];
        running = new int[lines.length];
    }

    public Path file() {
        return file;
    }

    /** The lines that have code. */
    public IntStream lines() {
        return Arrays.stream(lines);
    }

    public int inFrame(int line, long frame) {
        int index = Arrays.binarySearch(lines, line);
        Map.Entry<Long, IntBuffer> counts = frames.floorEntry(frame);
        return index < 0 || counts == null || frame > last
                ? 0
                : counts.getValue().get(index);
    }

    public long inTake(int line) {
        int index = Arrays.binarySearch(lines, line);
        return index < 0 ? 0 : totals[index];
    }

    /** Empty counts for the frames after these. */
    LineCounts continuation() {
        return new LineCounts(file, lines);
    }

    void reached(int line) {
        running[Arrays.binarySearch(lines, line)]++;
    }

    /** Files the lines that have been reached since the last call under this frame. Frames that were left out count 0. */
    void endFrame(long frame) {
        if (frame > last + 1) {
            put(last + 1, new int[lines.length]);
        }
        put(frame, running);
        Arrays.setAll(totals, i -> totals[i] + running[i]);
        Arrays.fill(running, 0);
        last = frame;
    }

    void append(LineCounts later) {
        if (later.last > last) {
            frames.putAll(later.frames.tailMap(last, false));
            frames.putIfAbsent(last + 1, later.frames.floorEntry(last + 1).getValue());
            Arrays.setAll(totals, i -> totals[i] + later.totals[i]);
            last = later.last;
        }
    }

    void cutFrom(long frame) {
        Arrays.fill(running, 0);
        while (last >= Math.max(1, frame)) {
            Map.Entry<Long, IntBuffer> run = frames.lastEntry();
            long first = Math.max(run.getKey(), frame);
            long length = last - first + 1;
            Arrays.setAll(totals, i -> totals[i] - length * run.getValue().get(i));
            frames.remove(first);
            last = first - 1;
        }
    }

    private void put(long frame, int[] counts) {
        IntBuffer shared = distinct.get(IntBuffer.wrap(counts));
        if (shared == null) {
            shared = IntBuffer.wrap(counts.clone());
            distinct.put(shared, shared);
        }
        if (frames.isEmpty() || !frames.lastEntry().getValue().equals(shared)) {
            frames.put(frame, shared);
        }
    }
}
