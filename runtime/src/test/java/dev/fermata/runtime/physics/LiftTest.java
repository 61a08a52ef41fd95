package dev.fermata.runtime.physics;

import static dev.fermata.runtime.physics.Scenes.body;
import static dev.fermata.runtime.physics.Scenes.motion;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Body;
import dev.fermata.runtime.Rig;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LiftTest {
    @TempDir
    Path project;

    @ParameterizedTest
    @MethodSource(Scenes.SHAPES)
    void aBodyLandsOnAMovingLiftAndRidesIt(String shape) {
        Rig rig = Rig.of(
                project,
                body("Lift", 0, 4, "'type': 'kinematic'", "'width': 2000, 'height': 8"),
                body("Box", 0, 0, "'fixedRotation': true", shape, "Toucher"));
        RandomGenerator random = new SplittableRandom(1);
        for (int trial = 0; trial < 60; trial++) {
            int speed = random.nextInt(-400, 400);
            rig.run("play; set Lift.body.vy " + speed + "; set Lift.body.vx " + (trial % 3 - 1) * 80
                    + "; set Lift.collider.oneWay " + (trial % 2 == 0) + "; set Box.transform.y "
                    + random.nextDouble(-120, -8) + "; step 90");
            assertRides(rig, "Lift", speed);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {-200, 30, 60, 200})
    void aLiftWhoseColliderIsAChildCarriesToo(int speed) {
        Rig rig = Rig.of(
                project,
                Rig.entity("Lift", "'body': {'type': 'kinematic'}"),
                Rig.entity("Deck", "'parent': 'lift', 'collider': {'width': 400, 'height': 8, 'friction': 1}"),
                body("Box", 0, -40, "'fixedRotation': true", "'height': 14", "Toucher"));
        rig.run("play; step; set Lift.body.vx 40; set Lift.body.vy " + speed + "; step 90; expect Box.body.vx ~ 40");
        assertRides(rig, "Deck", speed);
        String checksum = rig.ask("checksum");
        assertThat(rig.run("goto 60; retake").ask("checksum")).isEqualTo(checksum);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "-1, 0", "0, -1"})
    void aBodyCatchesUpWithAWallOrCeilingThatRecedes(int x, int y) {
        for (int gap = 30; gap < 36; gap++) {
            String wall = "'type': 'kinematic', 'vx': " + 100 * x + ", 'vy': " + 100 * y;
            String box = "'gravityScale': 0, 'vx': " + 400 * x + ", 'vy': " + 400 * y;
            Rig rig = Rig.of(
                    project,
                    body("Wall", gap * x, gap * y, wall, ""),
                    body("Box", 0, 0, box, "'width': 8, 'height': 8"));
            Body box30 = motion(rig.run("step 30"), "box");
            assertThat(box30.vx() * x + box30.vy() * y).isCloseTo(100, within(0.1));
        }
    }

    private static void assertRides(Rig rig, String deck, int speed) {
        assertThat(rig.ask("get Box.Toucher.log")).as("at %d", speed).isEqualTo("+" + deck + " ");
        assertThat(rig.game().find("Box").orElseThrow().isOnGround()).isTrue();
        assertThat(motion(rig, "box").vy()).isCloseTo(speed, within(0.1));
        assertThat(rig.worldPosition("lift").y() - rig.worldPosition("box").y()).isCloseTo(11, within(0.5));
    }
}
