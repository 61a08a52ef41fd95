package dev.fermata.runtime.physics;

import static dev.fermata.runtime.physics.Scenes.body;
import static dev.fermata.runtime.physics.Scenes.fixed;
import static dev.fermata.runtime.physics.Scenes.motion;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Body;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.tiles.TileRig;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeamTest {
    private static final String SLIDER = "'fixedRotation': true";

    @TempDir
    Path project;

    /** Blocks whose tops are at y = 0, from x = -320 to 320, and a box on them. All are children of World. */
    private Rig row(double degrees, String block, String shape) {
        List<String> entities = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            entities.add(fixed("B" + i, i * 32 - 304, 16, block));
        }
        entities.add(body("Box", 0, -7, SLIDER, shape + ", 'friction': 0", "Toucher"));
        entities.replaceAll(entity -> entity.replace("'transform'", "'parent': 'world', 'transform'"));
        entities.add(0, Rig.entity("World", "'transform': {'rotation': " + degrees + "}"));
        return Rig.of(project, entities.toArray(String[]::new));
    }

    @ParameterizedTest
    @MethodSource(Scenes.SHAPES)
    void nothingSnagsOnAFloorAWallACeilingOrASlope(String shape) {
        RandomGenerator random = new SplittableRandom(1);
        for (int degrees : new int[] {0, 90, 180, 270, 33}) {
            Rig rig = row(degrees, "", shape);
            Vec2 along = new Vec2(Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees)));
            for (int trial = 0; trial < 12; trial++) {
                int speed = random.nextInt(20, 400) * (trial % 2 == 0 ? 1 : -1);
                rig.run("play; set Box.body.gravityScale 0; set Box.transform.x " + random.nextDouble(-16, 16)
                        + "; set Box.transform.y " + random.nextDouble(-7, -6));
                Vec2 start = rig.worldPosition("box");
                for (int frame = 0; frame < 40; frame++) {
                    rig.game()
                            .find("Box")
                            .orElseThrow()
                            .setVelocity(speed * along.x() - 20 * along.y(), speed * along.y() + 20 * along.x());
                    rig.run("step");
                    assertThat(rig.game().find("Box").orElseThrow().isOnGround())
                            .as("on the ground at %d degrees in frame %d", degrees, frame)
                            .isEqualTo(degrees < 50);
                }
                Vec2 way = rig.worldPosition("box").minus(start);
                assertThat(way.x() * along.x() + way.y() * along.y())
                        .as("%d degrees at %d", degrees, speed)
                        .isCloseTo(speed * 40 / 60.0, within(0.05));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "'oneWay': true", "'width': 31", "'width': 40"})
    void aBoxThatLandsSlidesOnAndHearsOnlyOfFloors(String block) {
        Rig rig = row(0, block, "'width': 12, 'height': 14");
        RandomGenerator random = new SplittableRandom(2);
        for (int trial = 0; trial < 30; trial++) {
            int speed = random.nextInt(20, 280) * (trial % 2 == 0 ? 1 : -1);
            rig.run("play; set Box.transform.y " + random.nextDouble(-30, -7) + "; set Box.body.vx " + speed);
            for (int frame = 0; frame < 60; frame++) {
                rig.run("step; expect Box.Toucher.normal.x ~ 0");
            }
            assertThat(motion(rig, "box").vx()).isCloseTo(speed, within(0.01));
            assertThat(rig.worldPosition("box").y()).isCloseTo(-7, within(0.5));
        }
    }

    @ParameterizedTest
    @MethodSource(Scenes.SHAPES)
    void tilesCollidersAndAParkedLiftMakeOneFloor(String shape) {
        Rig rig = TileRig.of(
                project,
                "'0,0': '0 0 . . 1 1 . . 0 0 . . 0 0'",
                fixed("A", 48, 16, ""),
                body("Lift", 112, 16, "'type': 'kinematic'", ""),
                fixed("Ledge", 176, 16, "'oneWay': true"),
                body("Box", 0, -7, SLIDER, shape + ", 'friction': 0"));
        for (int frames = 30; frames < 400; frames += 23) {
            boolean right = frames % 2 == 0;
            double speed = (right ? 200 : -200) * 60.0 / frames;
            rig.run("play; set Box.transform.x " + (right ? 12 : 212) + "; step 9; set Box.body.vx " + speed + "; step "
                    + frames);
            assertThat(rig.worldPosition("box").distanceTo(new Vec2(right ? 212 : 12, -7)))
                    .as("at %s", speed)
                    .isLessThan(0.5);
        }
    }

    @ParameterizedTest
    @MethodSource(Scenes.SHAPES)
    void aSeamDoesNotDeflectABounce(String shape) {
        Rig rig = row(0, "", shape + ", 'bounce': 1");
        RandomGenerator random = new SplittableRandom(3);
        for (int trial = 0; trial < 150; trial++) {
            int along = random.nextInt(-1500, 1500);
            int down = random.nextInt(20, trial % 2 == 0 ? 100 : 1500);
            rig.run("play; set Box.body.gravityScale 0; set Box.transform.y " + random.nextDouble(-9, -7)
                    + "; set Box.body.vx " + along + "; set Box.body.vy " + down + "; step 10");
            Body box = motion(rig, "box");
            assertThat(new Vec2(box.vx(), box.vy()).distanceTo(new Vec2(along, -down)))
                    .as("at %d, %d", along, down)
                    .isLessThan(0.01 * Math.hypot(along, down));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"'width': 24, 'height': 14", "'kind': 'circle', 'radius': 7"})
    void aBodyThatMayTurnIsNotTripped(String shape) {
        Rig rig = row(0, "", shape);
        for (int speed = 30; speed < 300; speed += 13) {
            rig.run("play; set Box.body.fixedRotation false; step 9; set Box.body.vx " + speed + "; step 60");
            assertThat(motion(rig, "box").vx()).isCloseTo(speed, within(0.1));
            assertThat(motion(rig, "box").spin()).isCloseTo(0, within(1.0));
        }
    }

    @Test
    void aStepOfOnePixelStillStopsABox() {
        Rig.of(
                        project,
                        fixed("Low", 0, 16, ""),
                        fixed("High", 32, 15, ""),
                        body("Box", 0, -7, SLIDER, "'width': 12, 'height': 14, 'friction': 0"))
                .run("step 9; set Box.body.vx 20; step 90; expect Box.transform.x < 10.5 and Box.body.vx ~ 0");
    }

    @Test
    void aBoxSlidesThroughACorridorOfItsOwnHeightToItsEnd() {
        List<String> entities = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            entities.add(fixed("Floor" + i, i * 32, 32, ""));
            entities.add(fixed("Roof" + i, i * 32, -31.9, ""));
        }
        entities.add(fixed("End", 224, 0, ""));
        entities.add(body("Box", 0, 0, SLIDER + ", 'vx': 61", "'friction': 0"));
        Rig rig = Rig.of(project, entities.toArray(String[]::new)).run("step 240");
        assertThat(rig.worldPosition("box").x()).isCloseTo(192, within(0.5));
    }
}
