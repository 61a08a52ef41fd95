package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Gives the entities of the zoo's scenes random components with odd values, before a play and during it. The game must run, be
 * drawn, and come out the same in a retake. {@code -Dfermata.mutations=N} tries more for each scene.
 */
class RandomComponentsTest {
    private static final int MUTATIONS = Integer.getInteger("fermata.mutations", 1);
    private static final int EDITS = 12;

    @Test
    void anyValueThatAComponentAcceptsCanBePlayedDrawnAndRetaken(@TempDir Path project) {
        ContentEdits.addFiles(project);
        Rig.zooScene(project, "physics");
        // Scripts would only fail for lack of the components that they expect.
        Folders.files(project.resolve("scripts")).forEach(Folders::delete);
        long first = Long.getLong("fermata.seed", 0);
        for (Path scene :
                Folders.files(project).stream().filter(FileKind.SCENE::names).toList()) {
            for (long seed = first; seed < first + MUTATIONS; seed++) {
                List<String> trail = new ArrayList<>();
                Rig rig = new Rig(scene);
                try (Workbench bench = rig.bench) {
                    play(rig, new SplittableRandom(seed), trail);
                    Consistency.check(bench.editable());
                } catch (RuntimeException | AssertionError fault) {
                    throw new AssertionError(
                            scene.getFileName() + " with seed " + seed + ", after:\n" + String.join("\n", trail),
                            fault);
                }
            }
        }
    }

    private static void play(Rig rig, RandomGenerator random, List<String> trail) {
        ContentEdits content = new ContentEdits(rig, random);
        vary(rig, content, random, trail);
        Consistency.checkLoadsEqual(rig.bench.editable().world().snapshot(), rig.text());
        rig.run("play; step 10; press confirm");
        content.draw();
        vary(rig, content, random, trail);
        rig.run("step 15");
        content.draw();
        long checksum = rig.play().history().checksum();
        long end = rig.frame();
        rig.run("goto " + random.nextLong(end));
        // A retake pauses after each frame in which physics blows up.
        for (long left = end; left > 0 && rig.frame() < end; left--) {
            rig.run("retake");
        }
        assertThat(rig.play().history().checksum()).as("the retake's checksum").isEqualTo(checksum);
    }

    private static void vary(Rig rig, ContentEdits content, RandomGenerator random, List<String> trail) {
        List<EntityNode> all = rig.bench.editable().world().entities();
        for (int i = 0; i < EDITS && !all.isEmpty(); i++) {
            try {
                trail.add(content.varyComponent(all.get(random.nextInt(all.size()))));
            } catch (BadInput refused) {
                assertThat(refused.getMessage()).isNotBlank().doesNotContain("Exception");
            }
        }
    }
}
