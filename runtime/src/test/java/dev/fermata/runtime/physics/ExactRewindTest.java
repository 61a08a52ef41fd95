package dev.fermata.runtime.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Headless;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExactRewindTest {
    private static final int FRAMES = 420;

    @TempDir
    Path project;

    /** Backwards, so that the solver never holds the frame that is restored. */
    @ParameterizedTest
    @CsvSource({"physics, 1, Stack0, Stack1, Stack2", "machines, 7, Hero, Leg0, Leg1"})
    void restoringAtEveryFrameAndSteppingGivesTheRecordedNextFrame(
            String scene, int stride, String moved, String resized, String destroyed) {
        Rig rig = new Rig(Rig.zooScene(project, scene)).run("play");
        List<Long> checksums = new ArrayList<>();
        for (int frame = 0; frame < FRAMES; frame++) {
            rig.run(
                    switch (frame) {
                        case 40, 200 -> "press fire";
                        case 60, 203 -> "release fire";
                        case 100 -> "timescale 0";
                        case 120 -> "timescale 2.5";
                        case 140 -> "timescale 1";
                        case 300 -> "set " + moved + ".transform.x -290";
                        case 330 -> "set " + resized + ".collider.height 22; destroy " + destroyed;
                        default -> "";
                    });
            checksums.add(rig.play().history().checksum());
            rig.run("step");
        }
        assertThat(rig.said(Message.Level.ERROR)).isEmpty();
        for (int frame = FRAMES - 2; frame >= 0; frame -= stride) {
            rig.run("goto " + frame).bench.signals().retake.emit();
            rig.run("pause; step");
            assertThat(rig.play().history().checksum())
                    .as("frame %d, %s", frame + 1, rig.said(Message.Level.WARNING))
                    .isEqualTo(checksums.get(frame + 1));
        }
    }

    /** The solver turns an obstacle by zero about its centre, which rounds its position if that is far from there. */
    @Test
    void aColliderWithALargeOffsetIsTheSameInARewoundGame() {
        Rig rig = Rig.of(
                        project,
                        Scenes.fixed(
                                "Floor", 0.1, 0.3, "'width': 900, 'height': 1600, 'offset': {'x': 333.3, 'y': 800.7}"),
                        Scenes.body("Crate", 0, -20, "'vx': 90", "'width': 16, 'height': 16"))
                .run("play");
        List<Long> checksums = new ArrayList<>();
        for (int frame = 0; frame < 60; frame++) {
            checksums.add(rig.run("step").play().history().checksum());
        }
        for (int frame = 59; frame > 0; frame--) {
            rig.run("goto " + frame).bench.signals().retake.emit();
            assertThat(rig.run("pause; step").play().history().checksum())
                    .as("frame %d", frame + 1)
                    .isEqualTo(checksums.get(frame));
        }
    }

    @Test
    void lookingAtContactsChangesNothing() {
        Rig watched = new Rig(Rig.zooScene(project, "physics")).run("play");
        int contacts = 0;
        for (int frame = 0; frame < 200; frame++) {
            contacts += watched.run(frame % 7 == 6 ? "back 3" : "")
                    .play()
                    .contactPoints()
                    .size();
            watched.run("goto " + frame + "; step");
        }
        assertThat(contacts).isPositive();
        assertThat(watched.ask("checksum"))
                .isEqualTo(new Rig(Rig.zooScene(project, "physics"))
                        .run("play; step 200")
                        .ask("checksum"));
    }

    @Test
    void twoProcessesAgreeOnEveryChecksum() throws IOException, InterruptedException {
        Path scene = Rig.zooScene(project, "physics");
        StringBuilder commands = new StringBuilder();
        RandomGenerator random = new SplittableRandom(5);
        for (int frame = 0; frame < 300; frame++) {
            String action = List.of("fire", "right", "pause").get(random.nextInt(3));
            commands.append(random.nextInt(6) == 0 ? "press " : "release ")
                    .append(action)
                    .append("; step; checksum\n");
        }
        SafeFile.write(project.resolve("commands"), commands.toString());
        List<String> first = runApart(scene, "-XX:TieredStopAtLevel=1");
        assertThat(first).hasSize(300).doesNotHaveDuplicates().isEqualTo(runApart(scene, "-XX:+UseSerialGC"));
        Rig here = new Rig(scene).run("play\n" + commands);
        assertThat(here.said(Message.Level.INFO)).isEqualTo(first);
        here.run("expect time < 4.5");
    }

    private List<String> runApart(Path scene, String option) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        option,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Headless.class.getName(),
                        "run",
                        scene.toString(),
                        "--commands",
                        project.resolve("commands").toString())
                .redirectErrorStream(true)
                .start();
        List<String> lines = process.inputReader(StandardCharsets.UTF_8).lines().toList();
        assertThat(process.waitFor()).as("%s", lines).isZero();
        return lines;
    }
}
