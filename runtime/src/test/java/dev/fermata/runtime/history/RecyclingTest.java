package dev.fermata.runtime.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Frames that are large enough for history to use their arrays again once it has dropped them. */
class RecyclingTest {
    private static final int ENTITIES = 500;
    private static final long BUDGET = 100_000;

    private final World world = new World(new Snapshot(
            Snapshot.EMPTY.root(),
            IntStream.range(0, ENTITIES)
                    .mapToObj(i ->
                            EntityData.named("e" + i, "").with(Components.TREE_POSITION, new TreePosition("", i, i)))
                    .toList()));
    private final History history = new History(world, BUDGET);

    @Test
    void paddedFramesAreCrossedBothWaysAndTakeEdits() {
        play(100);
        world.setTransform(world.find("e0"), -1, 0, 0, 1, 1);
        long checksum = history.checksum();

        history.seek(95);
        assertThat(world.find("e0").x()).isEqualTo(95);
        history.seek(100);

        assertThat(world.find("e0").x()).isEqualTo(-1);
        assertThat(new History(new World(world.snapshot()), 0).checksum()).isEqualTo(checksum);
    }

    @Test
    void aSnapshotsFramesAreNeverOverwritten() {
        play(100);
        HistorySnapshot snapshot = history.snapshot();
        byte[] before = snapshot.changes(99).clone();

        play(100);

        assertThat(history.first()).isGreaterThan(100);
        assertThat(snapshot.changes(99)).isEqualTo(before);
    }

    private void play(int frames) {
        for (int i = 0; i < frames; i++) {
            history.record(() -> world.entities().forEach(node -> world.setTransform(node, node.x() + 1, 0, 0, 1, 1)));
        }
    }
}
