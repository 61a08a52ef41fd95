package dev.fermata.runtime.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Entity;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PathFollowerTest {
    private static final String CORNER =
            "'path': {'points': [{'x': 0, 'y': 0}, {'x': 60, 'y': 0}, {'x': 60, 'y': 60}]}";

    @TempDir
    Path project;

    @Test
    void itGoesBackAndForthAlongItsOwnPathAndWaits() {
        Rig rig = guard("'endWait': 0.5, 'pointWait': 0.25, 'facing': 'flip'");
        assertAt(rig, 30, 130, 0);
        assertAt(rig, 75, 160, 0);
        assertAt(rig, 105, 160, 30);
        assertAt(rig, 165, 160, 60);
        assertAt(rig, 270, 130, 0);
        assertThat(rig.node("guard").scaleX()).isEqualTo(-1);
        assertThat(rig.game().find("Guard").orElseThrow().path().pointAt(0)).isEqualTo(new Vec2(100, 0));
    }

    @Test
    void itLoopsOrStopsAndEasesBetweenStops() {
        assertAt(guard("'mode': 'loop'"), 130, 110, 0);
        assertAt(guard("'mode': 'stop', 'start': 0.5"), 200, 160, 60);
        assertAt(guard("'ease': 'in'"), 60, 130, 0);
    }

    @Test
    void aScriptCanTellWhenItHasStoppedAtTheEnd() {
        Rig rig = guard("'mode': 'stop'");
        Entity guard = rig.game().find("Guard").orElseThrow();
        assertThat(guard.isPathDone()).isFalse();
        rig.run("step 119");
        assertThat(guard.isPathDone()).isFalse();
        rig.run("step");
        assertThat(guard.isPathDone()).isTrue();
        rig.run("set Guard.pathFollower.mode loop");
        assertThat(guard.isPathDone()).isFalse();
    }

    @Test
    void itsOwnPathGoesAlongWhenItIsMovedInAPause() {
        Rig rig = guard("").run("step 30; set Guard.transform.y 200");
        assertThat(WorldPaths.toWorld(rig.node("guard"), rig.play().editable().transforms())
                        .origin())
                .isEqualTo(new Vec2(100, 200));
        assertAt(rig, 90, 160, 230);
    }

    @Test
    void afterBeingSwitchedOffItWalksBackToWhereItLeft() {
        Rig rig =
                guard("").run("step 30; set Guard.pathFollower.moving false; step; set Guard.transform.y -40; step 9");
        rig.run("set Guard.pathFollower.moving true");
        assertAt(rig, 60, 130, -20);
        assertAt(rig, 90, 140, 0);
    }

    @Test
    void aKinematicLiftCarriesItsRiderAndStopsWhenItsPathGoes() {
        Rig rig = Rig.of(
                        project,
                        Rig.entity("Route", "'path': {'points': [{'x': 0, 'y': 0}, {'x': 80, 'y': -60}]}"),
                        Rig.entity(
                                "Lift",
                                "'body': {'type': 'kinematic'}, 'collider': {'width': 90, 'height': 8},"
                                        + " 'pathFollower': {'path': 'route', 'speed': 50, 'ease': 'inOut'}"),
                        Rig.entity("Rider", "'transform': {'y': -20}, 'body': {}, 'collider': {}"))
                .run("play");
        assertAt(rig, "lift", 120, 80, -60);
        assertThat(rig.worldPosition("rider").distanceTo(new Vec2(80, -80))).isLessThan(1);
        rig.run("step 60; expect Lift.body.vx < -70; destroy Route; step 20; expect Lift.body.vx == 0");
        assertAt(rig, "lift", 220, 40, -30);
        assertThat(rig.text()).doesNotContain("expect failed");
    }

    @Test
    void aMoverRidesALiftAndAMoverThatFollowsDoesNotSink() {
        Rig rig = Rig.of(
                        project,
                        Rig.entity(
                                "Lift",
                                "'body': {'type': 'kinematic'}, 'collider': {'height': 8}, 'pathFollower': {}, "
                                        + CORNER),
                        Rig.entity("Rider", "'transform': {'y': -20}, 'mover': {}, 'collider': {}"),
                        Rig.entity(
                                "Bat",
                                "'transform': {'x': 500}, 'mover': {}, 'collider': {}, 'pathFollower': {}, " + CORNER))
                .run("play; step 210");
        assertThat(rig.worldPosition("rider").distanceTo(new Vec2(30, -20))).isLessThan(2);
        assertThat(rig.worldPosition("bat").distanceTo(new Vec2(530, 0))).isLessThan(1);
    }

    private Rig guard(String settings) {
        return Rig.of(
                        project,
                        Rig.entity(
                                "Guard", "'transform': {'x': 100}, " + CORNER + ", 'pathFollower': {" + settings + "}"))
                .run("play");
    }

    private static void assertAt(Rig rig, long frame, double x, double y) {
        assertAt(rig, "guard", frame, x, y);
    }

    private static void assertAt(Rig rig, String entity, long frame, double x, double y) {
        Vec2 at = rig.run("step " + (frame - rig.frame())).worldPosition(entity);
        assertThat(at.distanceTo(new Vec2(x, y)))
                .as("%s in frame %d", at, frame)
                .isCloseTo(0, within(1e-6));
    }
}
