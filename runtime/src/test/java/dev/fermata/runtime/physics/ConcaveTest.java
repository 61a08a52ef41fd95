package dev.fermata.runtime.physics;

import static dev.fermata.runtime.physics.Scenes.body;
import static dev.fermata.runtime.physics.Scenes.concave;
import static dev.fermata.runtime.physics.Scenes.fixed;
import static dev.fermata.runtime.physics.Scenes.points;
import static dev.fermata.runtime.physics.Scenes.polyline;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Collider;
import dev.fermata.api.Entity;
import dev.fermata.api.Physics;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ConcaveTest {
    /** Its inside is 40 pixels wide, and its bottom is at y = 0. */
    private static final double[] CUP = {-30, -40, -20, -40, -20, 0, 20, 0, 20, -40, 30, -40, 30, 10, -30, 10};

    @TempDir
    Path project;

    @ParameterizedTest
    @CsvSource({"true, -5", "false, -45"})
    void aBallFallsIntoACupOnlyIfThatIsConcave(boolean concave, double y) {
        Rig rig = Rig.of(
                project,
                fixed("Cup", 0, 0, "'kind': 'polygon', 'concave': " + concave + ", " + points(CUP)),
                body("Ball", 0, -300, "'vy': 3000", "'kind': 'circle', 'radius': 5"));
        assertThat(rig.run("step 60").worldPosition("ball").y()).isCloseTo(y, within(0.5));
    }

    @ParameterizedTest
    @MethodSource(Scenes.SHAPES)
    void aBodySlidesOverTheCornersOfAnOutlineThatIsTurnedOrMirrored(String shape) {
        double[] comb = {0, 0, 30, 0, 55, 0, 90, 0, 200, 0, 200, 30, 90, 5, 55, 30, 30, 5, 0, 30};
        for (String ground : List.of(concave(comb), polyline(comb))) {
            for (String pose : List.of("", "'x': 200, 'scaleX': -1", "'rotation': 180, 'x': 200, 'scaleY': -1")) {
                Rig rig = Rig.of(
                        project,
                        Rig.entity("Ground", "'transform': {" + pose + "}, 'collider': {" + ground + "}"),
                        body("Sled", 10, -7, "'vx': 170, 'fixedRotation': true", shape + ", 'friction': 0"));
                assertThat(rig.run("step 60").worldPosition("sled").distanceTo(new Vec2(180, -7)))
                        .as(pose)
                        .isLessThan(0.5);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0, -50, 0, 4000, false, 0, -4",
        "0, 50, 0, -4000, false, 0, 4",
        "-90, 0, 100, 0, false, -54, 0",
        "0, 50, 0, -100, true, 0, -50"
    })
    void aPolylineStopsThingsFromBothSidesAndAtItsEnd(
            int x, int y, int vx, int vy, boolean oneWay, int endX, int endY) {
        Rig rig = Rig.of(
                project,
                fixed("Line", 0, 0, polyline(-50, 0, 50, 0) + ", 'oneWay': " + oneWay),
                body(
                        "Box",
                        x,
                        y,
                        "'gravityScale': 0, 'fixedRotation': true, 'vx': " + vx + ", 'vy': " + vy,
                        "'width': 8, 'height': 8"));
        assertThat(rig.run("step 60").worldPosition("box").distanceTo(new Vec2(endX, endY)))
                .isLessThan(0.5);
    }

    @Test
    void aDynamicCupStandsAndHoldsABall() {
        for (String cup : List.of(concave(CUP), polyline(-20, -40, -20, 9.5, 20, 9.5, 20, -40))) {
            Rig rig = Rig.of(
                            project,
                            fixed("Floor", 0, 0, polyline(-99, 0, 99, 0)),
                            body("Cup", 0, -30, "", cup),
                            body("Ball", 0, -100, "", "'kind': 'circle', 'radius': 5"))
                    .run("step 120");
            assertThat(rig.worldPosition("cup").y()).isCloseTo(-10, within(0.5));
            assertThat(rig.worldPosition("ball").y()).isBetween(-16.0, -5.0);
            assertThat(rig.game().find("Cup").orElseThrow().isOnGround()).isTrue();
        }
    }

    @Test
    void queriesAndSensorsFindTheInsideButNotTheDent() {
        Rig rig = Rig.of(
                        project,
                        fixed("Cup", 0, 0, concave(CUP)),
                        fixed("Probe", 25, -20, "'kind': 'circle', 'radius': 1, 'sensor': true", "Toucher"))
                .run("play; step");
        assertThat(rig.ask("get Probe.Toucher.log")).isEqualTo("+Cup ");
        Physics physics = rig.game().physics();
        assertThat(physics.overlapping(new Vec2(0, -20), 5)).isEmpty();
        assertThat(physics.overlapping(new Vec2(-25, -20), 1))
                .extracting(Entity::name)
                .containsExactly("Cup");
        assertThat(physics.raycast(new Vec2(0, -99), new Vec2(0, 99))
                        .orElseThrow()
                        .point()
                        .y())
                .isCloseTo(0, within(1e-3));
        assertThat(physics.raycast(new Vec2(-25, -20), new Vec2(99, -20))).isEmpty();
    }

    @Test
    void aBadOutlineIsExplained() {
        Collider bowTie = Collider.polygon(List.of(new Vec2(1, 2), new Vec2(20, 20), new Vec2(20, 0), new Vec2(0, 20)));
        assertThat(Colliders.flaw(bowTie)).get().asString().contains("convex hull unless \"concave\" is on");
        assertThat(Colliders.flaw(bowTie.withConcave(true)))
                .contains(
                        "the polygon crosses itself on the side that starts at 1, 2, so it is hollow and only its sides collide");
        assertThat(Colliders.flaw(Collider.polyline(List.of(Vec2.ZERO, Vec2.ZERO))))
                .get()
                .asString()
                .contains("no length");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Collider.polyline(Collections.nCopies(1025, Vec2.ZERO)))
                .withMessage("points must have 2 to 1024 corners, not 1025");
    }

    /** Corners on a coarse grid are often in line, or at one height, which is where splitting goes wrong. */
    @Test
    void everySimplePolygonIsFilled() {
        RandomGenerator random = new SplittableRandom(1);
        int simple = 0;
        for (int trial = 0; trial < 3000; trial++) {
            int count = random.nextInt(3, 14);
            List<Vec2> points = IntStream.range(0, count)
                    .mapToObj(i -> Vec2.ofAngle(360.0 * i / count).times(random.nextDouble(1, 5)))
                    .map(point -> new Vec2(8 * Math.rint(point.x()), 8 * Math.rint(point.y())))
                    .toList();
            Collider polygon = Collider.polygon(points).withConcave(true);
            assertThat(Colliders.shapes(polygon, new Vec2(1, 1), true)).isNotEmpty();
            assertThat(Colliders.flaw(polygon).orElse("")).as("%s", points).doesNotContain("too thin");
            simple += Colliders.flaw(polygon).isEmpty() ? 1 : 0;
        }
        assertThat(simple).isGreaterThan(2000);
    }
}
