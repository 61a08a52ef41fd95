package dev.fermata.runtime.history;

import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.Writer;
import dev.fermata.runtime.world.heap.HeapChanges;
import java.util.List;
import java.util.function.Consumer;

/** An immutable copy of a row of recorded frames, which any thread may read without touching the game. */
public final class HistorySnapshot implements HistoryParts {
    final Snapshot world;
    final long playhead;

    final List<String> ids;
    final List<Writer> writers;
    private final long first;
    private final List<RecordedFrame> frames;

    HistorySnapshot(Snapshot world, long playhead, long first, List<RecordedFrame> frames, FramePacker packer) {
        this.world = world;
        this.playhead = playhead;
        this.first = first;
        this.frames = frames;

        ids = packer.numbers().ids();
        writers = List.copyOf(packer.writers());
    }

    public long first() {
        return first;
    }

    public long last() {
        return first + frames.size() - 1;
    }

    @Override
    public void forEach(Consumer<HistorySnapshot> reader) {
        reader.accept(this);
    }

    long firstChecksum() {
        return frames.get(0).checksum();
    }

    byte[] changes(long frame) {
        return frames.get((int) (frame - first)).changes();
    }

    List<HeapChanges> objectChanges(long frame) {
        return frames.get((int) (frame - first)).objects();
    }
}
