package dev.fermata.runtime.physics;

import static dev.fermata.runtime.physics.Scenes.body;
import static dev.fermata.runtime.physics.Scenes.fixed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.tiles.TileRig;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SensorTest {
    private static final String SMALL = "'kind': 'circle', 'radius': 2";
    private static final String GATE = "'width': 2, 'height': 400";

    @TempDir
    Path project;

    private static String log(Rig rig, String name) {
        return rig.ask("get " + name + ".Toucher.log");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'fast': true         | false | 'type': 'static'    | true
            'fast': false        | false | 'type': 'static'    | true
            'type': 'kinematic'  | false | 'type': 'static'    | true
            'fast': true         | true  | 'type': 'static'    | false
            'type': 'kinematic'  | true  | 'type': 'dynamic'   | false
            'fast': true         | true  | 'vx': -900          | true
            """)
    void bothSidesHearOneBeginAndOneEnd(String shot, boolean shotSenses, String gate, boolean gateSenses) {
        RandomGenerator random = new SplittableRandom(1);
        for (String shape : Scenes.shapes()) {
            Rig rig = Rig.of(
                    project,
                    body("Gate", 0, 0, gate + ", 'gravityScale': 0", GATE + ", 'sensor': " + gateSenses, "Toucher"),
                    body("Shot", 0, 0, shot + ", 'gravityScale': 0", shape + ", 'sensor': " + shotSenses, "Toucher"));
            for (int trial = 0; trial < 12; trial++) {
                int speed = random.nextInt(1500, 9000) * (trial % 2 == 0 ? 1 : -1);
                rig.run("play; timescale " + List.of(1, 1, 3, 0.5).get(trial % 4) + "; set Shot.body.vx " + speed
                        + "; set Shot.transform.x " + -Math.signum(speed) * random.nextInt(20, 100) + "; step 30");
                assertThat(log(rig, "Gate")).as("%s at %d", shape, speed).isEqualTo("+Shot -Shot ");
                assertThat(log(rig, "Shot")).isEqualTo("+Gate -Gate ");
                rig.run("expect Shot.body.vx == " + speed);
            }
        }
    }

    @Test
    void sensorsAreHeardInTheOrderOfTheFlightAndNoneBehindAWall() {
        String sensor = GATE + ", 'sensor': true";
        Rig rig = Rig.of(
                project,
                fixed("Behind", 80, 0, sensor),
                fixed("Far", 40, 0, sensor),
                fixed("Near", 20, 0, sensor),
                fixed("Beside", 30, 20, "'sensor': true"),
                fixed("Wall", 60, 0, GATE),
                body("Shot", 0, 0, "'vx': 6000, 'gravityScale': 0", SMALL, "Toucher"));
        assertThat(log(rig.run("play; step"), "Shot")).isEqualTo("+Near +Far +Wall ");
        assertThat(log(rig.run("step"), "Shot")).isEqualTo("+Near +Far +Wall -Near -Far ");
    }

    /** From -3, the shot starts exactly at the gate's edge. From 0, it starts inside. */
    @ParameterizedTest
    @ValueSource(doubles = {-50, -3, 0})
    void theNormalPointsOutOfTheSensorWhereverTheShotStarts(double x) {
        Rig rig = Rig.of(
                project,
                fixed("Gate", 0, 0, GATE + ", 'sensor': true"),
                body("Shot", x, 0, "'vx': 6000, 'gravityScale': 0", SMALL, "Toucher"));
        assertThat(log(rig.run("step 2; expect Shot.Toucher.normal.x < -0.99"), "Shot"))
                .isEqualTo("+Gate -Gate ");
    }

    @Test
    void aSensorThatIsABulletsChildHearsOfTiles() {
        Rig rig = TileRig.of(
                project,
                "'40,0': '0'",
                Rig.entity("Shot", "'transform': {'y': 8}, 'body': {'vx': 6000, 'gravityScale': 0}"),
                Rig.entity("Tip", "'parent': 'shot', 'collider': {'sensor': true, " + SMALL + "}", "Toucher"));
        assertThat(log(rig.run("step 10"), "Tip")).isEqualTo("+Ground -Ground ");
    }

    @Test
    void aSwingingSensorHitsWhatItSweepsOver() {
        Rig rig = Rig.of(
                project,
                body("Blade", 0, 0, "'type': 'kinematic', 'spin': 1800", "'sensor': true, 'width': 200, 'height': 2"),
                fixed("Near", 60, 60, SMALL, "Toucher"),
                fixed("Far", 75, 75, SMALL, "Toucher"));
        assertThat(log(rig.run("step 4"), "Near")).isEqualTo("+Blade -Blade ");
        assertThat(log(rig, "Far")).isEmpty();
    }

    @Test
    void aBounceInsideALongFrameIsHeard() {
        Rig rig = Rig.of(
                project,
                fixed("Wall", 20, 0, GATE),
                body("Ball", 0, 0, "'vx': 600, 'gravityScale': 0", SMALL + ", 'bounce': 1", "Toucher"));
        assertThat(log(rig.run("play; timescale 8; step 3"), "Ball")).isEqualTo("+Wall -Wall ");
    }
}
