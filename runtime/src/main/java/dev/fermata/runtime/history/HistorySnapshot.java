package dev.fermata.runtime.history;

import static java.util.Objects.requireNonNullElse;

import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityInfo;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import dev.fermata.runtime.world.heap.HeapChanges;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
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

    /** The frame at which a {@link HistoryCursor} starts. */
    public long playhead() {
        return playhead;
    }

    /** Reports each entity's id with every name that it has in any of the frames. A pair may come more than once. */
    public void forEachName(BiConsumer<String, String> listener) {
        world.entities()
                .forEach(entity -> listener.accept(entity.id(), entity.info().name()));
        PackedFrameReader reader = new PackedFrameReader();
        int wanted = Components.INFO.index();
        for (boolean forward : List.of(false, true)) {
            Map<String, EntityInfo> infos = new HashMap<>();
            for (long frame = playhead; frame != (forward ? last() : first); ) {
                byte[] crossed = changes(forward ? ++frame : frame--);
                reader.visit(crossed, forward, (entity, type) -> type == wanted, (entity, type, writer, change) -> {
                    if (infos.isEmpty()) {
                        infos.put(World.ROOT, world.root().info());
                        world.entities().forEach(each -> infos.put(each.id(), each.info()));
                    }
                    String id = ids.get(entity);
                    EntityInfo info =
                            requireNonNullElse((EntityInfo) change.apply(infos.get(id)), Components.INFO.initial());
                    infos.put(id, info);
                    listener.accept(id, info.name());
                });
            }
        }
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
