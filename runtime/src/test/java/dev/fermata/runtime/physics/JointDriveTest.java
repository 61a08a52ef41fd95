package dev.fermata.runtime.physics;

import static dev.fermata.runtime.physics.Scenes.body;
import static dev.fermata.runtime.physics.Scenes.fixed;
import static dev.fermata.runtime.physics.Scenes.motion;
import static dev.fermata.runtime.physics.Scenes.polyline;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.runtime.Rig;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JointDriveTest {
    @TempDir
    Path project;

    /** A small weight, 100 pixels to the right of its hinge at the origin. */
    private Rig arm(double gravityScale, String joint) {
        return Rig.of(
                project,
                Rig.entity(
                        "Arm",
                        "'transform': {'x': 100}, 'body': {'gravityScale': " + gravityScale
                                + "}, 'collider': {'width': 8, 'height': 8}, 'joint': {'anchor': {'x': -100}, " + joint
                                + "}"));
    }

    /** A weight that hangs 100 pixels below the origin. */
    private Rig weight(String joint) {
        return Rig.of(
                project,
                Rig.entity(
                        "Weight",
                        "'transform': {'y': 100}, 'body': {'mass': 7}, 'collider': {}, 'joint': {'kind': 'distance', "
                                + joint + "}"));
    }

    @Test
    void aMotorLiftsAnArmAtItsSpeedUpToALimitBeyondAWholeTurnAndBack() {
        Rig rig = arm(1, "'motor': true, 'motorSpeed': -120, 'limited': true, 'min': -400, 'max': 30");
        assertThat(angle(rig.run("step 60"))).isCloseTo(-120, within(2.0));
        assertThat(angle(rig.run("step 200"))).isCloseTo(-400, within(0.5));
        assertThat(angle(rig.run("set Arm.joint.motorSpeed 60; step 60"))).isCloseTo(-340, within(1.0));
        assertThat(rig.worldPosition("arm").length()).isCloseTo(100, within(0.3));
    }

    @Test
    void aWeakMotorGivesWayToGravityAndALimitDoesNot() {
        Rig rig = arm(1, "'motor': true, 'motorSpeed': 0, 'motorStrength': 200, 'limited': true, 'max': 30");
        assertThat(angle(rig.run("step 120"))).isCloseTo(30, within(0.2));
    }

    @Test
    void aHingesSpringSwingsAtItsFrequencyAndADampedOneComesToRest() {
        Rig rig = arm(0, "'spring': 0.5, 'springDamping': 0, 'restAngle': 20");
        assertThat(angle(rig.run("step 60"))).isCloseTo(39, within(1.5));
        assertThat(angle(rig.run("set Arm.joint.springDamping 1; step 200"))).isCloseTo(20, within(0.1));
    }

    @Test
    void aRodsSpringSagsByItsFrequencyWhateverTheMass() {
        double omega = 2 * Math.PI;
        assertThat(weight("'spring': 1").run("step 400").worldPosition("weight").y())
                .isCloseTo(100 + 980 / (omega * omega), within(0.1));
    }

    @Test
    void aRopeIsSlackUntilItsLimitAndAWinchWindsItIn() {
        Rig rig = weight("'limited': true, 'min': 40, 'max': 150");
        assertThat(motion(rig.run("step 10"), "weight").vy()).isCloseTo(980 / 6.0, within(0.1));
        assertThat(rig.run("step 50").worldPosition("weight").y()).isCloseTo(150, within(0.1));
        rig.run("set Weight.joint.motor true; set Weight.joint.motorSpeed -60");
        assertThat(rig.run("step 60").worldPosition("weight").y()).isCloseTo(90, within(1.0));
        assertThat(rig.run("step 120").worldPosition("weight").y()).isCloseTo(40, within(0.1));
    }

    @Test
    void motorsInItsWheelsDriveACart() {
        String wheel =
                "'body': {}, 'collider': {'kind': 'circle', 'radius': 10, 'friction': 2}, 'joint': {'other': 'cart', 'motor': true, 'motorSpeed': 360}";
        Rig rig = Rig.of(
                project,
                fixed("Road", 0, 0, polyline(-99, 0, 999, 0)),
                body("Cart", 0, -14, "", "'width': 60, 'height': 8"),
                Rig.entity("Front", "'transform': {'x': 25, 'y': -10}, " + wheel),
                Rig.entity("Back", "'transform': {'x': -25, 'y': -10}, " + wheel));
        assertThat(motion(rig.run("step 120"), "cart").vx()).isCloseTo(2 * Math.PI * 10, within(1.5));
    }

    private static double angle(Rig rig) {
        return rig.node("arm").transform().rotation();
    }
}
