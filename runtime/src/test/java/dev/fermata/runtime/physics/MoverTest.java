package dev.fermata.runtime.physics;

import static dev.fermata.runtime.physics.Scenes.body;
import static dev.fermata.runtime.physics.Scenes.concave;
import static dev.fermata.runtime.physics.Scenes.fixed;
import static dev.fermata.runtime.physics.Scenes.mover;
import static dev.fermata.runtime.physics.Scenes.polyline;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Entity;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoverTest {
    private static final String BOX = "'width': 12, 'height': 14";
    private static final String FLOOR = fixed("Floor", 0, 10, "'width': 4000, 'height': 20");

    @TempDir
    Path project;

    @ParameterizedTest
    @MethodSource(Scenes.SHAPES)
    void itLandsFlushRestsAndCrossesSeamsAtFullSpeed(String shape) {
        List<String> entities = new ArrayList<>(List.of(mover("Hero", 0, -30, "", shape)));
        for (int i = 0; i < 8; i++) {
            entities.add(fixed("Slab" + i, 16 * i, 8, "'width': 16, 'height': 16, 'oneWay': " + (i == 3)));
        }
        Rig rig = Rig.of(project, entities.toArray(String[]::new)).run("step 30");
        Vec2 landed = rig.worldPosition("hero");
        assertThat(landed.y()).isCloseTo(-7, within(1e-6));
        assertThat(rig.run("step 20").worldPosition("hero")).isEqualTo(landed);
        walk(rig, 100, 60);
        assertAt(rig, 100, -7);
    }

    @ParameterizedTest
    @MethodSource(Scenes.SHAPES)
    void itWalksOverAHillWithoutLeavingTheFloorAndStandsOnItsSlope(String shape) {
        double[] hill = {-50, 0, 20, 0, 60, -40, 80, -40, 120, 0, 300, 0, 300, 20, -50, 20};
        for (String ground : List.of(polyline(hill), concave(hill))) {
            Rig rig = Rig.of(project, fixed("Hill", 0, 0, ground), mover("Hero", 0, -7, "", shape))
                    .run("play; step");
            walk(rig, 120, 20);
            Vec2 onSlope = rig.worldPosition("hero");
            assertThat(rig.run("set Hero.mover.vx 0; step 30")
                            .worldPosition("hero")
                            .distanceTo(onSlope))
                    .isLessThan(1e-6);
            walk(rig, 120, 60);
            assertAt(rig, 160, -7);
            walk(rig, -480, 20);
            assertAt(rig, 0, -7);
        }
    }

    @ParameterizedTest
    @MethodSource(Scenes.SHAPES)
    void aSteepSlopeStopsItAndItSlidesDownOne(String shape) {
        Rig rig = Rig.of(
                        project, FLOOR, fixed("Cliff", 0, 0, polyline(30, 0, 70, -80)), mover("Hero", 0, -7, "", shape))
                .run("play; step");
        walk(rig, 100, 60);
        assertThat(rig.worldPosition("hero").y()).isCloseTo(-7, within(1e-6));
        rig.run("set Hero.transform.x 55; set Hero.transform.y -90; step 15");
        assertThat(hero(rig).isOnGround()).isFalse();
        assertThat(rig.run("step 60").worldPosition("hero").y()).isCloseTo(-7, within(1e-6));
    }

    @ParameterizedTest
    @MethodSource(Scenes.SHAPES)
    void itClimbsLowStepsAtAnySpeedAndComesDownThemButStopsAtAHighOne(String shape) {
        double[] stairs = {-50, 0, 20, 0, 20, -4, 40, -4, 40, -8, 70, -8, 70, -13, 99, -13, 99, 20, -50, 20};
        for (int speed : List.of(20, 90, 300)) {
            Rig rig = Rig.of(project, fixed("Stairs", 0, 0, concave(stairs)), mover("Hero", 0, -7, "", shape))
                    .run("play; step");
            walk(rig, speed, 6000 / speed);
            assertThat(rig.worldPosition("hero").x()).as("at %d", speed).isBetween(62.0, 67.0);
            assertThat(rig.worldPosition("hero").y()).isCloseTo(-15, within(0.03));
            walk(rig, -speed, 4500 / speed);
            assertThat(rig.worldPosition("hero").y()).isCloseTo(-7, within(1e-6));
        }
    }

    @ParameterizedTest
    @MethodSource(Scenes.SHAPES)
    void wedgedBetweenAWallAndASteepSlopeItCanStillJump(String shape) {
        Rig rig = Rig.of(
                project, fixed("Crack", 0, 0, polyline(-10, -50, -10, 99, 40, -50)), mover("Hero", 10, 0, "", shape));
        assertThat(hero(rig.run("step 60")).isOnGround()).isTrue();
        assertThat(hero(rig).velocity()).isEqualTo(Vec2.ZERO);
    }

    @Test
    void withoutSnappingItLeavesAFloorThatFallsAway() {
        Rig rig = Rig.of(
                project,
                fixed("Ramp", 0, 0, polyline(-20, 0, 0, 0, 100, 80)),
                mover("Hero", 0, -7, "'snap': 0, 'vx': 200", BOX));
        assertThat(hero(rig.run("step 1")).isOnGround()).isTrue();
        assertThat(hero(rig.run("step 4")).isOnGround()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"0, -300, false", "90, 600, false", "-90, -200, true", "40, 500, true"})
    void itRidesALift(int vx, int vy, boolean oneWay) {
        Rig rig = Rig.of(
                        project,
                        body(
                                "Lift",
                                0,
                                4,
                                "'type': 'kinematic', 'vy': " + Math.min(0, vy),
                                "'width': 80, 'height': 8, 'oneWay': " + oneWay),
                        mover("Hero", 0, -40, "", BOX))
                .run("step 20; set Lift.body.vx " + vx + "; set Lift.body.vy " + vy);
        walk(rig, 30, 40);
        Vec2 lift = rig.worldPosition("lift");
        assertAt(rig, lift.x() + 20, lift.y() - 11);
    }

    @Test
    void aFloorThatIsPutInPlaceCarriesItTooButNotThroughAWall() {
        Rig rig = Rig.of(project, FLOOR, fixed("Wall", 42, -30, "'height': 56"), mover("Hero", 0, -7, "", BOX))
                .run("play; step");
        assertAt(rig.run("set Floor.transform.x 10; step"), 10, -7);
        assertAt(rig.run("set Floor.transform.x 90; step"), 20, -7);
    }

    @Test
    void itJumpsThroughAOneWayLandsOnItAndBumpsItsHeadOnACeiling() {
        Rig rig = Rig.of(
                        project,
                        FLOOR,
                        fixed("Ledge", 0, -28, "'height': 4, 'oneWay': true"),
                        fixed("Roof", 0, -76, ""),
                        fixed("Gate", 0, -50, "'height': 2, 'sensor': true"),
                        mover("Hero", 0, -7, "", BOX, "Toucher"))
                .run("play; step");
        hero(rig).applyImpulse(0, -500);
        assertAt(rig.run("step 60"), 0, -37);
        assertThat(rig.ask("get Hero.Toucher.log"))
                .startsWith("+Floor -Floor +Gate +Roof -Roof")
                .endsWith("-Gate +Ledge ");
    }

    @Test
    void aFastOneIsStoppedByALineAndReportsTheSensorThatItCrossed() {
        Rig rig = Rig.of(
                        project,
                        fixed("Line", 200, 0, polyline(0, -50, 0, 50)),
                        fixed("Wire", 50, 0, "'width': 1, 'sensor': true"),
                        mover("Hero", 0, 0, "'gravityScale': 0, 'vx': 9000", BOX, "Toucher"))
                .run("step 4");
        assertAt(rig, 194, 0);
        assertThat(rig.ask("get Hero.Toucher.log")).isEqualTo("+Wire -Wire +Line ");
    }

    @ParameterizedTest
    @MethodSource(Scenes.SHAPES)
    void withoutGravityItSlidesAlongAWallIntoACornerAndMeetsOtherMovers(String shape) {
        Rig rig = Rig.of(
                project,
                fixed("Wall", 0, 23, "'width': 400"),
                mover("Guard", 116, -9, "'gravityScale': 0", "", "Toucher"),
                mover("Hero", 0, -20, "'gravityScale': 0, 'vx': 120, 'vy': 120", shape));
        assertThat(hero(rig.run("step 20")).velocity()).isEqualTo(new Vec2(120, 0));
        assertAt(rig, 40, 0);
        assertThat(hero(rig.run("step 40")).velocity()).isEqualTo(Vec2.ZERO);
        assertThat(rig.worldPosition("hero").x()).isBetween(92.9, 95.1);
        assertThat(rig.worldPosition("guard")).isEqualTo(new Vec2(116, -9));
        assertThat(rig.ask("get Guard.Toucher.log")).isEqualTo("+Wall +Hero ");
        assertThat(hero(rig).isOnGround()).isFalse();
    }

    @Test
    void itFitsACorridorOfItsOwnWidthAndLeavesAWallThatItWasPutIn() {
        Rig rig = Rig.of(
                project,
                fixed("Left", -22, 0, ""),
                fixed("Right", 22, 0, ""),
                mover("Hero", 0, -40, "'gravityScale': 0, 'vy': 80", BOX));
        assertAt(rig.run("step 60"), 0, 40);
        assertAt(rig.run("set Hero.mover.vy 0; set Hero.transform.x 22; set Hero.transform.y 18; step"), 22, 23);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itShovesACrateOrIsStoppedByIt(boolean pushes) {
        Rig rig = Rig.of(
                        project,
                        FLOOR,
                        body("Crate", 30, -16, "", ""),
                        mover("Hero", 0, -7, "'pushes': " + pushes, BOX))
                .run("step 40");
        walk(rig, 60, 90);
        assertThat(rig.worldPosition("hero").x()).isBetween(pushes ? 60.0 : 7.8, pushes ? 90.0 : 8.2);
        assertThat(rig.worldPosition("crate").x() - rig.worldPosition("hero").x())
                .isCloseTo(22, within(1.0));
    }

    @Test
    void itHoldsUpACrateStandsOnItsPartsAndKeepsItsVelocityInAGamePause() {
        Rig rig = Rig.of(
                        project,
                        FLOOR,
                        mover("Hero", 0, -40, "", "'height': 14"),
                        Rig.entity(
                                "Legs",
                                "'parent': 'hero', 'transform': {'y': 10}, 'collider': {'width': 8, 'height': 10, 'compound': true}"),
                        body("Crate", 0, -90, "", ""))
                .run("step 5; timescale 0; step");
        Vec2 falling = hero(rig).velocity();
        assertThat(hero(rig.run("step 10")).velocity()).isEqualTo(falling).isNotEqualTo(Vec2.ZERO);
        assertAt(rig.run("timescale 1; step 90"), 0, -15);
        assertThat(rig.worldPosition("crate").y()).isCloseTo(-38, within(0.5));
    }

    /** Sets the speed in each frame, as a script would, and checks that the mover stays on the floor. */
    private static void walk(Rig rig, double speed, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            hero(rig).setVelocity(speed, hero(rig).velocity().y());
            assertThat(hero(rig.run("step")).isOnGround())
                    .as("at %s, going %s", rig.worldPosition("hero"), speed)
                    .isTrue();
        }
    }

    private static void assertAt(Rig rig, double x, double y) {
        assertThat(rig.worldPosition("hero").distanceTo(new Vec2(x, y)))
                .as("%s", rig.worldPosition("hero"))
                .isLessThan(0.01);
    }

    private static Entity hero(Rig rig) {
        return rig.game().find("Hero").orElseThrow();
    }
}
