package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.play.SoundOutput;
import dev.fermata.runtime.project.OpenProject;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens, plays, reloads and closes a project, over and over. {@code -Dfermata.rounds=N} makes a long run. */
class RoundsTest {
    private static final int ROUNDS = Integer.getInteger("fermata.rounds", 2);

    /** Bytes. In 500 rounds, this shows a leak of 10 KB a round. */
    private static final long MOST_GROWTH = 4_000_000;

    private static final String TURNER = """
            public record Turn(int degrees) {}
            public final List<Turn> turns = new ArrayList<>();
            public void start() {
                entity().tween("transform.scaleX", 2, 9, dev.fermata.api.motion.Ease.LINEAR);
                game().start(() -> dev.fermata.api.routine.Wait.until(() -> turns.size() > 99));
            }
            public void update(FrameInfo frame) { turns.add(new Turn(%d)); }""";

    @Test
    void memoryStaysFlatAndNoClassLoaderIsLeft(@TempDir Path project) {
        Fixtures.copy("sounds", project);
        Path scene = Rig.writeScene(
                project,
                Rig.entity("A", "'text': {}, 'sound': {'file': 'mono-8000.ogg'}, 'emitter': {}", "Turner"),
                Rig.entity("B", "'path': {}, 'pathFollower': {}, 'mover': {}, 'collider': {}, 'button': {}"));
        Rig.script(project, "Turner", TURNER.formatted(-1));
        List<WeakReference<Object>> loaders = new ArrayList<>();
        long warmBytes = 0;
        int warmThreads = 0;
        for (int round = 0; round < ROUNDS; round++) {
            playAndReload(scene, round, loaders);
            if (round == ROUNDS / 5) {
                warmBytes = usedBytes();
                warmThreads = Thread.activeCount();
            }
        }
        // A loader goes in the collection after the one that has cleaned up its call sites.
        for (int tries = 0; tries < 20 && loaders.stream().anyMatch(loader -> loader.get() != null); tries++) {
            System.gc();
        }
        assertThat(loaders).allMatch(loader -> loader.get() == null);
        assertThat(usedBytes() - warmBytes).as("the heap's growth").isLessThan(MOST_GROWTH);
        assertThat(Thread.activeCount() - warmThreads).as("new threads").isLessThan(4);
    }

    private static void playAndReload(Path scene, int round, List<WeakReference<Object>> loaders) {
        Rig rig = new Rig(scene);
        try (OpenProject project = rig.bench.openProject();
                SoundOutput sound = new SoundOutput(rig.bench.playMode())) {
            rig.run("play; step 3; resume");
            sound.pulse(false);
            new ContentEdits(rig, new SplittableRandom(round)).draw();
            loaders.add(new WeakReference<>(rig.bench.schema().classes().probes()));

            Rig.script(project.folder().root(), "Turner", TURNER.formatted(round));
            rig.run("pause; reload; step; expect A.Turner.turns[3].degrees == " + round + "; ghost A; back 2");
            loaders.add(new WeakReference<>(rig.bench.schema().classes().probes()));
        }
    }

    /** The serial collector leaves some garbage in place, except in every fourth collection. */
    private static long usedBytes() {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 4; i++) {
            System.gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least;
    }
}
