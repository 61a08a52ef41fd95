package dev.fermata.runtime.physics;

import static dev.fermata.runtime.physics.Scenes.body;
import static dev.fermata.runtime.physics.Scenes.fixed;
import static dev.fermata.runtime.physics.Scenes.motion;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.tiles.TileRig;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BounceTest {
    @TempDir
    Path project;

    @ParameterizedTest
    @MethodSource(Scenes.SHAPES)
    void anElasticBodyLeavesEachWallAtTheAngleItCameIn(String shape) {
        List<String> entities = new ArrayList<>();
        for (int i = -12; i <= 12; i++) {
            entities.add(fixed("Right" + (i + 12), 32, i * 32, ""));
            entities.add(fixed("Left" + (i + 12), -32, i * 32, ""));
        }
        entities.add(body("Ball", 0, 0, "'fixedRotation': true", shape + ", 'bounce': 1, 'friction': 0"));
        Rig rig = Rig.of(project, entities.toArray(String[]::new));
        for (double across : new double[] {0.5, -3, 12, -30, 31, -100}) {
            // Along a wall, gravity presses nothing against it.
            rig.run("play; set Ball.body.gravityScale 0.1; set Ball.body.vy 20; set Ball.body.vx " + across);
            rig.run("set Ball.transform.x " + Math.signum(across) * 8.9);
            for (int frame = 0; frame < 400 && motion(rig, "ball").vx() == across; frame++) {
                rig.run("set Ball.body.vy 50; step");
            }
            assertThat(motion(rig, "ball").vx()).isCloseTo(-across, within(0.02 * Math.abs(across)));
            assertThat(motion(rig, "ball").vy()).isCloseTo(50 + 98 / 60.0, within(0.5));
        }
    }

    @ParameterizedTest
    @CsvSource({"5, 1", "-5, 1", "25, 0.5", "-25, 0.5"})
    void withoutWeightABallBouncesOffTileFloorsAndCeilings(double down, double bounce) {
        Rig rig = TileRig.of(
                project,
                "'0,1': '" + "0 ".repeat(40) + "', '0,-2': '" + "0 ".repeat(40) + "'",
                body(
                        "Ball",
                        20,
                        Math.signum(down) * 7,
                        "'gravityScale': 0, 'vx': 400, 'vy': " + down,
                        "'kind': 'circle', 'radius': 8, 'friction': 0, 'bounce': " + bounce));
        rig.run("step 30; expect Ball.body.vx ~ 400 and Ball.body.vy ~ " + -down * bounce);
    }

    @Test
    void slowBallsExchangeTheirSpeeds() {
        String ball = "'kind': 'circle', 'bounce': 1";
        Rig.of(
                        project,
                        body("A", 0, 0, "'gravityScale': 0, 'vx': 10", ball),
                        body("B", 34, 0, "'gravityScale': 0", ball))
                .run("step 60; expect A.body.vx ~ 0 and B.body.vx ~ 10");
    }
}
