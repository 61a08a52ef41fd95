package dev.fermata.runtime.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Body;
import dev.fermata.api.Collider;
import dev.fermata.api.Entity;
import dev.fermata.api.Hit;
import dev.fermata.api.Physics;
import dev.fermata.api.Rect;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.edit.TransformEdit;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhysicsTest {
    /** Its top is at y = 100. */
    private static final String FLOOR =
            Rig.entity("Floor", "'transform': {'y': 110}, 'collider': {'width': 2000, 'height': 20}");

    @TempDir
    Path project;

    private static String box(String name, double x, double y, String body, String collider, String... scripts) {
        return Rig.entity(
                name,
                "'transform': {'x': " + x + ", 'y': " + y + "}, 'body': {" + body + "}, 'collider': {" + collider + "}",
                scripts);
    }

    private Rig play(String... entities) {
        return Rig.of(project, entities).run("play");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "'kind': 'circle'", "'kind': 'capsule', 'width': 16", "'kind': 'polygon'"})
    void everyKindOfColliderComesToRestOnTheFloor(String collider) {
        Rig rig = play(FLOOR, box("Box", 0, 0, "'fixedRotation': true", collider))
                .run("step 120; expect Box.body.vy == 0");
        assertThat(rig.worldPosition("box").y()).isCloseTo(84, within(0.5));
        assertThat(rig.game().find("Box").orElseThrow().isOnGround()).isTrue();
        assertThat(rig.game().find("Floor").orElseThrow().isOnGround()).isFalse();
    }

    @Test
    void gravityIsInPixelsAndCanBeScaled() {
        play(box("A", 0, 0, "", ""), box("B", 100, 0, "'gravityScale': 0.5", ""))
                .run("step 60; expect A.body.vy ~ 980 and B.body.vy ~ 490");
    }

    @Test
    void aSleepingBodyRecordsNothingAndWakesWhenItsFloorGoes() {
        Rig rig = play(FLOOR, box("Box", 0, 80, "", "")).run("step 200");
        assertThat(rig.run("step").play().history().changesAtPlayhead())
                .noneMatch(change -> change.writer().name().equals("physics"));
        rig.run("destroy Floor; step 30; expect Box.transform.y > 150");
    }

    @Test
    void aStackStands() {
        Stream<String> stack = IntStream.range(0, 8).mapToObj(i -> box("B" + i, 0, 84 - 32 * i, "", ""));
        Rig rig = play(Stream.concat(Stream.of(FLOOR), stack).toArray(String[]::new))
                .run("step 600");
        assertThat(rig.worldPosition("b7").distanceTo(new Vec2(0, 84 - 7 * 32))).isLessThan(3);
    }

    @Test
    void frictionStopsAndBounceReturns() {
        Rig rig = play(
                FLOOR,
                box("Rough", -600, 84, "'vx': 200", "'friction': 1"),
                box("Ice", -300, 84, "'vx': 200", "'friction': 0"),
                box("Ball", 600, -100, "", "'kind': 'circle', 'bounce': 0.9"));
        rig.run("step 45; expect Rough.body.vx < 1 and Ice.body.vx ~ 200 and Ball.body.vy < -200");
    }

    @ParameterizedTest
    @ValueSource(doubles = {4, 16, 40})
    void aPerfectBounceReturnsToItsHeight(double radius) {
        Rig rig = play(FLOOR, box("Ball", 0, -100, "", "'kind': 'circle', 'bounce': 1, 'radius': " + radius))
                .run("step 700");
        double top = IntStream.range(0, 90)
                .mapToDouble(frame -> rig.run("step").worldPosition("ball").y())
                .min()
                .orElseThrow();
        assertThat(top).isCloseTo(-100, within(6.0));
    }

    @Test
    void aKinematicPlatformCarriesWhatStandsOnIt() {
        play(
                        box("Lift", 0, 32, "'type': 'kinematic', 'vx': 60", "'width': 200, 'friction': 1"),
                        box("Box", 0, 0, "", ""))
                .run("step 120; expect Lift.transform.x ~ 120 and Lift.transform.y == 32 and Box.transform.x > 110");
    }

    @Test
    void aOneWayPlatformLetsABodyUpAndCatchesIt() {
        Rig rig = play(
                Rig.entity("Ledge", "'collider': {'width': 200, 'height': 8, 'oneWay': true}"),
                box("Box", 0, 60, "'vy': -500", ""));
        assertThat(rig.run("step 150").worldPosition("box").y()).isCloseTo(-20, within(0.5));
    }

    @Test
    void aLayerThatIsIgnoredIsPassedThrough() {
        play(FLOOR, box("Ghost", 0, 0, "", "'ignores': ['default']")).run("step 60; expect Ghost.transform.y > 400");
    }

    @Test
    void noBodyPassesAThinWallAndAFastOneHitsOtherBodies() {
        play(
                        Rig.entity("Wall", "'transform': {'x': 500}, 'collider': {'width': 2, 'height': 100}"),
                        box("Shot", 0, 0, "'vx': 9000, 'gravityScale': 0", "'kind': 'circle', 'radius': 2"),
                        box("Target", 500, 300, "'gravityScale': 0", "'width': 4"),
                        box(
                                "Fast",
                                0,
                                300,
                                "'vx': 9000, 'gravityScale': 0, 'fast': true",
                                "'kind': 'circle', 'radius': 2"))
                .run("step 8; expect Shot.transform.x < 500 and Target.body.vx > 1000");
    }

    @Test
    void jointsHold() {
        Rig rig = play(
                box("Bob", 100, 0, "", "'kind': 'circle'").replace("'body'", "'joint': {'kind': 'distance'}, 'body'"),
                box("Door", 500, 0, "", "'width': 100, 'height': 8")
                        .replace("'body'", "'joint': {'anchor': {'x': -50}}, 'body'"));
        rig.run("step 25; expect Bob.transform.y > 40 and Door.transform.rotation > 30");
        assertThat(rig.worldPosition("bob").length()).isCloseTo(100, within(0.5));
        assertThat(rig.worldPosition("door").distanceTo(new Vec2(450, 0))).isCloseTo(50, within(0.5));
    }

    @Test
    void scriptsHearOnceOfEachContactsBeginAndEnd() {
        Rig rig =
                play(FLOOR, Rig.entity("Gate", "'collider': {'sensor': true}"), box("Box", 0, -60, "", "", "Toucher"));
        assertThat(rig.run("step 200").ask("get Box.Toucher.log")).isEqualTo("+Gate -Gate +Floor ");
        rig.run("expect Box.Toucher.normal.y ~ -1; destroy Floor; step");
        assertThat(rig.ask("get Box.Toucher.log")).endsWith("+Floor -@floor ");
    }

    @Test
    void raysAndOverlapsSeeCollidersAsTheyAreNow() {
        Rig rig = play(FLOOR, box("Box", 0, 0, "", "'layer': 'crates'"));
        Physics physics = rig.game().physics();
        Hit hit = physics.raycast(new Vec2(0, -100), new Vec2(0, 500)).orElseThrow();
        assertThat(hit.other().name()).isEqualTo("Box");
        assertThat(hit.point().y()).isCloseTo(-16, within(1e-3));
        assertThat(hit.normal().y()).isCloseTo(-1, within(1e-6));
        assertThat(physics.raycast(Vec2.ZERO, new Vec2(0, 500))
                        .orElseThrow()
                        .other()
                        .name())
                .isEqualTo("Floor");
        assertThat(physics.overlapping(new Vec2(0, 50), 60))
                .extracting(Entity::name)
                .containsExactly("Floor", "Box");
        assertThat(physics.overlapping(new Rect(-50, -50, 100, 200), "crates"))
                .extracting(Entity::name)
                .containsExactly("Box");
        rig.run("set Box.transform.x 300");
        assertThat(physics.overlapping(new Vec2(300, 0), 0))
                .extracting(Entity::name)
                .containsExactly("Box");
    }

    @Test
    void anImpulseIsDividedByTheMass() {
        Rig rig = play(box("Box", 0, 0, "'mass': 4", ""));
        rig.game().find("Box").orElseThrow().applyImpulse(100, 0);
        rig.run("step 60; expect Box.transform.x ~ 25");
    }

    @Test
    void aBodyThatIsDraggedInPauseKeepsItsVelocityAndGoesOnFromThere() {
        Rig rig = play(box("Box", 0, 0, "'vx': 60, 'gravityScale': 0", "")).run("step 10");
        rig.edit(gesture ->
                new TransformEdit(rig.bench.editable(), gesture, List.of(rig.node("box"))).move(new Vec2(490, 7)));
        rig.run("expect Box.body.vx == 60; step; expect Box.transform.x ~ 501 and Box.transform.y ~ 7");
    }

    @Test
    void resizingAddingAndDeletingInPauseCountFromTheNextStep() {
        Rig rig = play(FLOOR, box("Box", 0, 80, "", "")).run("step 200");
        rig.run("set Box.collider.height 16; step 60");
        assertThat(rig.worldPosition("box").y()).isCloseTo(92, within(0.5));
        rig.edit(gesture -> gesture.write(EntityData.named("top", "Top")
                .with(Components.TRANSFORM, Transform.at(0, 68))
                .with(PhysicsFeature.BODY, Body.of(Body.Type.DYNAMIC))
                .with(PhysicsFeature.COLLIDER, Collider.rectangle(32, 32))));
        rig.run("step 200; expect Top.transform.y < 69; destroy Box; step 60; expect Top.transform.y > 83");
    }

    @Test
    void inAGamePauseFrozenBodiesKeepTheirVelocityAndAreObstacles() {
        Rig rig = play(
                box("Frozen", 0, 100, "'vx': 30, 'gravityScale': 0", ""),
                box("Free", 0, 0, "", "").replace("'body'", "'pauseMode': 'always', 'body'"));
        rig.run("timescale 0; step 90; expect Frozen.transform.x == 0 and Frozen.body.vx == 30");
        assertThat(rig.worldPosition("free").y()).isCloseTo(68, within(0.5));
        rig.run("timescale 1; step; expect Frozen.transform.x > 0.4");
    }

    @Test
    void aBodyUnderATurnedParentFallsDownTheWorld() {
        Rig rig = play(
                Rig.entity("Top", "'transform': {'rotation': 90, 'scaleX': -2, 'scaleY': 2}"),
                box("Box", 10, 0, "", "").replace("'body'", "'parent': 'top', 'body'"));
        Vec2 start = rig.worldPosition("box");
        rig.run("step 30; expect Box.transform.rotation ~ 0");
        assertThat(rig.worldPosition("box").x()).isCloseTo(start.x(), within(1e-6));
        assertThat(rig.worldPosition("box").y()).isGreaterThan(start.y() + 100);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'collider': {'width': 0}                               | Box.collider.width: expected 0.01 or more
            'collider': {'kind': 'polygon', 'points': [{'x': 1}]}  | Box.collider: points must have 3 to 1024 corners
            'body': {'mass': -1}                                   | Box.body.mass: expected 0.001 or more
            """)
    void aBadValueIsRefusedWithEntityAndField(String part, String message) {
        assertThatThrownBy(() -> Rig.of(project, Rig.entity("Box", part)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'x': -9, 'y': 9}, {'y': -9}, {'x': 9, 'y': 9}, {}                        | concave or crosses itself
            {'x': -9, 'y': -9}, {'x': 9, 'y': 9}, {'x': 9, 'y': -9}, {'x': -9, 'y': 9} | concave or crosses itself
            {}, {'x': 1}, {'x': 2}                                                    | has no area
            """)
    void aFlawedPolygonIsNamedAndHarmsNothing(String points, String message) {
        Rig rig = play(FLOOR, box("Box", 0, 0, "", "'kind': 'polygon', 'points': [" + points + "]"))
                .run("step 60");
        assertThat(rig.bench.sceneProblems())
                .singleElement()
                .extracting(Message::text)
                .asString()
                .contains("Box.collider.points", message);
        assertThat(rig.said(Message.Level.ERROR)).isEmpty();
    }

    @Test
    void aVelocityThatIsNoNumberIsTheScriptsFault() {
        Rig.script(project, "Bad", "public void update(FrameInfo frame) { entity().setVelocity(0.0 / 0, 0); }");
        assertThat(play(box("Box", 0, 0, "", "", "Bad")).run("step").said(Message.Level.ERROR))
                .singleElement()
                .asString()
                .contains("Bad.java:2", "Box.body.vx");
    }

    @Test
    void aScaleOfZeroTouchesNothing() {
        play(FLOOR, box("Box", 0, 0, "", "")).run("set Box.transform.scaleX 0; step 60; expect Box.transform.y > 400");
    }
}
