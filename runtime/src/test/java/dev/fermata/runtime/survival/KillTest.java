package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.assets.AssetMoves;
import dev.fermata.runtime.assets.AssetPaths;
import dev.fermata.runtime.check.ProjectCheck;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Kills a process that saves and renames without a pause. {@code -Dfermata.kills=N} makes a long run. */
class KillTest {
    private static final String SAVED = "saved ";
    private static final List<String> SCENES = List.of("main.scene.json", "one.scene.json", "two.scene.json");

    /** Prints a line after each save, and before each of a rename's operations on the disk. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] arguments) {
            Rig rig = new Rig(Workbench.open(Path.of(arguments[0])));
            Workbench bench = rig.bench;
            AssetPaths paths = new AssetPaths(bench.project());
            AssetMoves moves = new AssetMoves(
                    bench.openProject(),
                    bench.document().tasks(),
                    bench.playMode().activeWorld()::undoLog,
                    () -> System.out.println("renaming"));
            // The stream fails once nobody reads it, so this process never outlives the test.
            for (int round = 1; !System.out.checkError(); round++) {
                rig.run("set A.transform.x " + round + "; save");
                System.out.println(SAVED + round);
                moves.move(paths.renaming("art/hero" + (round - 1) + ".png", "hero" + round), true);
                while (bench.document().tasks().isAwaited()) {
                    bench.document().tasks().pulse();
                }
            }
        }
    }

    static LongStream seeds() {
        long first = Long.getLong("fermata.seed", 0);
        return LongStream.range(first, first + Integer.getInteger("fermata.kills", 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingIsLostAndProblemsListsTheUsesThatAreLeft(long seed, @TempDir Path project) throws Exception {
        ImageFile.write(project.resolve("art/hero0.png"), ImageFile.blank(16, 16));
        byte[] image = Files.readAllBytes(project.resolve("art/hero0.png"));
        Files.writeString(project.resolve(Project.FILE), "{\"format\": 1}");
        for (String scene : SCENES) {
            Files.writeString(project.resolve(scene), """
                    {"format": 1, "entities": [{"id": "a", "name": "A", "sprite": {"image": "art/hero0.png"}}]}""");
        }

        int saves = killAmidWork(project.resolve(SCENES.get(0)), new SplittableRandom(seed));

        List<Path> images = Folders.files(project.resolve("art"));
        assertThat(images).hasSize(1);
        assertThat(images.get(0)).hasBinaryContent(image);
        assertThat(Folders.files(project)).hasSize(SCENES.size() + 2);
        assertThat(entityIn(project, SCENES.get(0))
                        .getOrInitial(Components.TRANSFORM)
                        .x())
                .isBetween(saves + 0.0, saves + 1.0);
        List<Path> left = SCENES.stream()
                .filter(scene -> Files.notExists(project.resolve(
                        entityIn(project, scene).getOrInitial(Components.SPRITE).image())))
                .map(project::resolve)
                .toList();
        assertThat(ProjectCheck.warnings(project.resolve(SCENES.get(0))))
                .map(Message::file)
                .containsExactlyInAnyOrderElementsOf(left);
    }

    /** Returns how many saves the process had finished. */
    private static int killAmidWork(Path scene, RandomGenerator random) throws IOException, InterruptedException {
        Process victim = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Djava.awt.headless=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Victim.class.getName(),
                        scene.toString())
                .redirectErrorStream(true)
                .start();
        try (BufferedReader output = victim.inputReader()) {
            List<String> lines = new ArrayList<>();
            for (int i = random.nextInt(1, 80); i > 0; i--) {
                String line = output.readLine();
                assertThat(line).as("the line after %s", lines).isNotNull();
                lines.add(line);
            }
            LockSupport.parkNanos(random.nextBoolean() ? 0 : random.nextLong(5_000_000));
            // The handle leaves the stream open, so the last lines can still be read.
            victim.toHandle().destroyForcibly();
            victim.waitFor();
            output.lines().forEach(lines::add);
            return (int) lines.stream().filter(line -> line.startsWith(SAVED)).count();
        } finally {
            victim.destroyForcibly();
        }
    }

    private static EntityData entityIn(Path project, String scene) {
        return SceneFile.read(project.resolve(scene)).content().entities().get(0);
    }
}
