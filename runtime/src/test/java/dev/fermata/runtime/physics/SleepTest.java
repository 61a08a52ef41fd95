package dev.fermata.runtime.physics;

import static dev.fermata.runtime.physics.Scenes.body;
import static dev.fermata.runtime.physics.Scenes.fixed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.runtime.Rig;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SleepTest {
    /** Its top is at y = 16. */
    private static final String FLOOR = fixed("Floor", 0, 32, "'width': 2000");

    @TempDir
    Path project;

    private static boolean sleeps(Rig rig, String id) {
        return rig.node(id).getOrInitial(SleepTimer.TYPE).sleep() != 0;
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.9, -0.3, 0.002})
    void aBodyThatNothingSlowsGoesOn(double speed) {
        String drift = "'gravityScale': 0, 'vx': " + speed;
        Rig rig = Rig.of(
                        project,
                        FLOOR,
                        fixed("Zone", 0, -100, "'sensor': true"),
                        body("Rock", 0, -100, drift, ""),
                        body("Wheel", 0, -200, "'gravityScale': 0, 'spin': " + speed, ""),
                        body("Upper", 0, -331.9, drift, ""),
                        body("Lower", 0, -300, drift, ""),
                        body("Ice", 0, 0.1, "'vx': " + speed, "'friction': 0"))
                .run("step 600");
        for (String id : List.of("rock", "upper", "lower", "ice")) {
            assertThat(rig.worldPosition(id).x()).as(id).isCloseTo(10 * speed, within(1e-4));
        }
        assertThat(rig.node("wheel").transform().rotation()).isCloseTo(10 * speed, within(1e-4));
    }

    @Test
    void aBodyWithHardlyAnyWeightFalls() {
        Rig.of(project, body("Dust", 0, 0, "'gravityScale': 0.001", "")).run("step 600; expect Dust.body.vy ~ 9.8");
    }

    @Test
    void aDampedBodySleepsWhereItWouldHaveStopped() {
        Rig rig = Rig.of(
                        project,
                        body("Puck", 0, 0, "'gravityScale': 0, 'damping': 0.5, 'vx': 1", ""),
                        body("Still", 0, 100, "'gravityScale': 0", ""))
                .run("step 900");
        assertThat(rig.worldPosition("puck").x()).isCloseTo(2, within(0.05));
        assertThat(sleeps(rig, "puck") && sleeps(rig, "still")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "'bounce': 0.5", "'friction': 0"})
    void aStackAcrossASeamSleeps(String collider) {
        List<String> entities = new ArrayList<>(List.of(fixed("A", -13, 32, ""), fixed("B", 19, 32, "")));
        for (int i = 0; i < 5; i++) {
            entities.add(body("Box" + i, 0, -33 * i, "'fixedRotation': " + collider.contains("friction"), collider));
        }
        Rig rig = Rig.of(project, entities.toArray(String[]::new)).run("step 600");
        assertThat(rig.worldPosition("box4").y()).isCloseTo(-128, within(2.0));
        assertThat(sleeps(rig, "box4")).isTrue();
    }

    @Test
    void bouncyBallsInABinComeToRest() {
        List<String> entities = new ArrayList<>(
                List.of(FLOOR, fixed("Left", -66, 0, "'height': 900"), fixed("Right", 66, 0, "'height': 900")));
        for (int i = 0; i < 20; i++) {
            entities.add(body(
                    "Ball" + i,
                    i % 4 * 22 - 36 + i / 4 % 2 * 5,
                    -i / 4 * 24,
                    "",
                    "'kind': 'circle', 'radius': 10.5, 'bounce': 0.6"));
        }
        assertThat(sleeps(Rig.of(project, entities.toArray(String[]::new)).run("step 1500"), "ball0"))
                .isTrue();
    }
}
