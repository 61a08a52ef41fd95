package dev.fermata.runtime.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.runtime.Rig;
import java.nio.file.Path;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CameraTest {
    private static final String HERO = Rig.entity("Hero", "", "Walker");

    @TempDir
    Path project;

    @Test
    void aCameraFollowsWithinItsBounds() {
        Rig.of(
                        project,
                        HERO,
                        Rig.entity(
                                "Eye",
                                "'camera': {'width': 200, 'height': 100, 'zoom': 2, 'follow': 'hero', 'bounds': {'x': -100, 'y': -10, 'width': 400, 'height': 20}}"))
                .run(
                        "play; set Hero.transform.x 120; set Hero.transform.y 70; step; expect Eye.world.x == 120 and Eye.world.y == 0")
                .run("set Hero.transform.x 9000; step; expect Eye.world.x == 250");
    }

    @Test
    void lagIsTheTimeForTwoThirdsOfTheWay() {
        Rig.of(project, HERO, Rig.entity("Eye", "'camera': {'follow': 'hero', 'lag': 0.5}"))
                .run("play; set Hero.transform.x 100; step 30; expect Eye.world.x > 63 and Eye.world.x < 64");
    }

    @Test
    void parallaxAndScreenSpaceFollowTheCameraEvenInAnEditorPause() {
        Rig.of(
                        project,
                        Rig.entity("Eye", "'camera': {'width': 200, 'height': 100, 'zoom': 2}"),
                        Rig.entity("Hills", "'parallax': {'x': 0.25, 'y': 1}"),
                        Rig.entity("Score", "'screenSpace': {'anchor': 'topLeft'}, 'transform': {'x': 10}"))
                .run("play; set Eye.transform.x 100; set Eye.transform.y 40")
                .run(
                        "expect Hills.world.x == 75 and Hills.world.y == 0 and Score.world.x == 55 and Score.world.y == 15");
    }

    @Test
    void slowMotionIsDrawnBetweenFramesAndAPauseExactly() {
        Rig rig = Rig.of(project, Rig.entity("Box", "'body': {'vx': 600, 'gravityScale': 0}"))
                .run("play; speed 0.1; resume");
        DoubleSupplier shown = () -> {
            rig.bench.editable().transforms().setBlend(rig.bench.loop().blend());
            return rig.bench.editable().transforms().shown(rig.node("box")).x();
        };
        double[] drawn = IntStream.range(0, 40)
                .mapToDouble(pulse -> {
                    rig.pulse(Rig.PULSE);
                    return shown.getAsDouble();
                })
                .toArray();
        IntStream.range(10, 40).forEach(i -> assertThat(drawn[i] - drawn[i - 1]).isCloseTo(1, within(1e-3)));

        rig.run("pause");
        assertThat(shown.getAsDouble()).isEqualTo(rig.worldPosition("box").x());
        rig.run("set Box.transform.x 100; resume");
        for (int pulse = 0; pulse < 12; pulse++) {
            rig.pulse(Rig.PULSE);
            assertThat(shown.getAsDouble()).isBetween(100.0, 110.0);
        }
    }
}
