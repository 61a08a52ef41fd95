package dev.fermata.runtime.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryQueriesChangeNothingTest {
    @TempDir
    Path project;

    private World world;
    private History history;

    /** Records ten frames in which x is the frame's number, and goes back to frame 4. */
    @BeforeEach
    void record() {
        world = new World(
                SceneFile.read(Rig.writeScene(project, Rig.entity("A", ""))).content());
        history = new History(world, 1 << 20);
        IntStream.rangeClosed(1, 10).forEach(frame -> history.record(() -> moveTo(frame)));
        history.seek(4);
    }

    private void moveTo(double x) {
        EntityNode node = world.find("a");
        world.set(node, Components.TRANSFORM, node.transform().withPosition(x, 0));
    }

    private List<Object> askEverything() {
        HistorySnapshot snapshot = history.snapshot();
        return List.of(
                history.last(),
                history.checksum(),
                history.checksumAt(4),
                history.revision(),
                snapshot.last(),
                HexFormat.of().formatHex(snapshot.changes(4)),
                history.changesAtPlayhead(),
                history.lookBack(List.of(world.find("a")), 3, Long.MAX_VALUE));
    }

    @Test
    void queriesDuringARehearsalLeaveTheRecordedFuture() {
        List<Object> before = askEverything();

        history.rehearse(() -> {
            moveTo(99);
            askEverything();
        });

        assertThat(askEverything()).isEqualTo(before);
        history.seek(10);
        assertThat(world.find("a").transform().x()).isEqualTo(10);
    }

    @Test
    void queriesIncludeAnEditWithoutRecordingIt() {
        long bytes = history.bytes();
        long revision = history.revision();
        moveTo(99);

        List<Object> unrecorded = askEverything();
        assertThat(history.bytes()).isEqualTo(bytes);
        assertThat(history.last()).isEqualTo(4);
        assertThat(history.revision()).isNotEqualTo(revision);

        history.recordEdits();
        assertThat(history.bytes()).isLessThan(bytes);
        assertThat(askEverything()).isEqualTo(unrecorded);
    }
}
