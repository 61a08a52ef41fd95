package dev.fermata.runtime.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Body;
import dev.fermata.api.Color;
import dev.fermata.api.Entity;
import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Vec2;
import dev.fermata.api.motion.Ease;
import dev.fermata.api.motion.Tween;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.project.Assets;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.render.Figure;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.transform.TransformSystem;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TweenTest {
    @TempDir
    static Path project;

    private static Rig rig;

    @BeforeAll
    static void open() {
        Rig.script(project, "Lamp", """
                double glow;
                int arrived;
                public Vec2 aim = Vec2.ZERO;
                dev.fermata.api.motion.Tween tween;
                Object path;
                Object settings = dev.fermata.api.motion.PathFollower.at(5);
                public void start() {
                    path = entity().path();
                    game().start(() -> {
                        tween = entity().tween("Lamp.glow", 8, 1, dev.fermata.api.motion.Ease.IN);
                        dev.fermata.api.routine.Wait.until(tween);
                        arrived++;
                    });
                }""");
        rig = Rig.of(
                project,
                Rig.entity("Lamp", "'shape': {}", "Lamp"),
                Rig.entity("Door", "'body': {'type': 'kinematic'}, 'collider': {}"),
                Rig.entity(
                        "Arm",
                        "'transform': {'x': 900}, 'body': {'type': 'kinematic'}, 'collider': {'width': 400, 'friction': 1, 'offset': {'x': 100, 'y': 0}}"),
                Rig.entity("Rider", "'transform': {'x': 1100, 'y': -32}, 'body': {}, 'collider': {'friction': 1}"),
                Rig.entity("Eye", "'camera': {'offset': {'x': 10, 'y': 0}}"));
    }

    @BeforeEach
    void play() {
        rig.run("stop; play; step");
    }

    @Test
    void aRoutineWaitsForATweenOfItsScriptsFieldAcrossARewind() {
        assertThat(rig.run("step 30").ask("get Lamp.Lamp.glow")).isEqualTo("2");
        assertThat(rig.run("step 29").ask("get Lamp.Lamp.arrived")).isEqualTo("0");
        String checksum = rig.run("step; expect Lamp.Lamp.glow == 8 and Lamp.Lamp.arrived == 1")
                .ask("checksum");
        assertThat(rig.run("goto 20; retake").ask("checksum")).isEqualTo(checksum);
        assertThat(rig.said(Message.Level.WARNING)).isEmpty();
        assertThat(rig.text()).doesNotContain("expect failed");
    }

    @Test
    void aTweenAndTheRoutineThatWaitsForItOutlastAReload() {
        rig.run("step 30");
        Path source = project.resolve("scripts/Lamp.java");
        SafeFile.write(source, TextFile.read(source).replace("int arrived;", "int arrived; int added;"));
        rig.run("reload; step 30");
        assertThat(Stream.of("glow", "arrived", "added").map(field -> rig.ask("get Lamp.Lamp." + field)))
                .containsExactly("8", "1", "0");
        assertThat(rig.said(Message.Level.WARNING)).isEmpty();
    }

    @Test
    void pointsAndColoursTweenAndANewTweenReplacesTheOld() {
        Entity lamp = entity("Lamp");
        Tween first = lamp.tween("shape.width", 100, 1, Ease.LINEAR);
        Tween second = lamp.tween("shape.width", 0, 1, Ease.OUT_BACK);
        lamp.tween("Lamp.aim", new Vec2(10, 20), 1, Ease.LINEAR);
        lamp.tween("shape.fill", Color.BLACK, 0, Ease.LINEAR);
        lamp.tween("shape.fill", Color.of("#c80000"), 1, Ease.LINEAR);
        rig.run("step 30");
        assertThat(List.of(first.done(), second.done())).containsExactly(true, false);
        assertThat(lamp.get(Shape.class).width()).as("held to its range").isZero();
        assertThat(lamp.get(Shape.class).fill()).isEqualTo(Color.of("#640000"));
        assertThat(rig.ask("get Lamp.Lamp.aim.y")).isEqualTo("10");
    }

    @Test
    void aKinematicBodyMovesByItsVelocityAndStopsWhenCancelled() {
        Entity door = entity("Door");
        Tween tween = door.tween("transform", new Vec2(60, -120), 1, Ease.LINEAR);
        rig.run("step 30");
        assertThat(door.velocity().distanceTo(new Vec2(60, -120))).isLessThan(1e-6);
        tween.cancel();
        rig.run("step 5");
        assertThat(List.of(door.position(), door.velocity())).containsExactly(new Vec2(30, -60), Vec2.ZERO);
    }

    @Test
    void aKinematicBodyTurnsByItsSpinAndCarriesItsRider() {
        rig.run("step 60");
        Entity arm = entity("Arm");
        arm.tween("transform.rotation", -15, 1, Ease.LINEAR);
        rig.run("step 30");
        assertThat(arm.get(Body.class).spin()).isCloseTo(-15, within(1e-6));
        assertThat(entity("Rider").velocity().y()).isCloseTo(-52, within(6.0));
        String checksum = rig.run("step 35").ask("checksum");
        assertThat(arm.rotation()).isEqualTo(-15);
        assertThat(arm.get(Body.class).spin()).isZero();
        assertThat(arm.position().distanceTo(new Vec2(900, 0))).isLessThan(1e-6);
        assertThat(rig.run("goto 80; retake").ask("checksum")).isEqualTo(checksum);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 1})
    void aKinematicBodyEndsAtItsAngleAfterSeveralTurns(double seconds) {
        entity("Door").tween("transform.rotation", 1000, seconds, Ease.OUT);
        rig.run("step 65; expect Door.transform.rotation == 1000 and Door.body.spin == 0");
    }

    @Test
    void whyNamesMotionAsTheWriterOfATweenedField() {
        assertThat(rig.run("step 30").ask("why Lamp.Lamp.glow")).endsWith("by motion");
    }

    @Test
    void aFieldWithoutItsOwnerIsToldItsFullName() {
        Entity lamp = entity("Lamp");
        Map.of(
                        "glow",
                        "Lamp.glow",
                        "scale",
                        "transform.scaleX or transform.scaleY",
                        "position",
                        "transform",
                        "shap.width",
                        "shape")
                .forEach((wrong, right) -> assertThatThrownBy(() -> lamp.tween(wrong, 1, 1, Ease.IN))
                        .hasMessageEndingWith("did you mean " + right + "?"));
    }

    @Test
    void aTweenStandsStillInAGamePause() {
        rig.run("step 30; timescale 0; step 100");
        assertThat(rig.ask("get Lamp.Lamp.glow")).isEqualTo("2");
    }

    @Test
    void aFieldThatCantBeTweenedIsRefusedAtOnce() {
        Entity lamp = entity("Lamp");
        assertThatThrownBy(() -> lamp.tween("shape.widht", 1, 1, Ease.IN))
                .hasMessageContaining("can't tween Lamp.shape.widht: shape has no field \"widht\"")
                .hasMessageContaining("width");
        assertThatThrownBy(() -> lamp.tween("sprite.order", 1, 1, Ease.IN))
                .hasMessageContaining("no component or running script \"sprite\"");
        assertThatThrownBy(() -> lamp.tween("shape.fill", 1, 1, Ease.IN)).hasMessageContaining("fill is not a number");
        assertThatThrownBy(() -> lamp.tween("shape.width", -1, 1, Ease.IN)).hasMessageContaining("0 or more");
        assertThatThrownBy(() -> lamp.tween("Lamp.glow", Double.NaN, 1, Ease.IN))
                .hasMessageContaining("finite");
    }

    @Test
    void aShakeMovesTheViewAroundItsOffsetAndDiesAway() {
        TransformSystem transforms = rig.play().editable().transforms();
        Vec2 rest = new Vec2(10, 0);
        rig.game().shake(8, 0.5);
        rig.game().shake(1, 9);
        rig.run("step");
        assertThat(transforms.shownView().center().distanceTo(rest)).isBetween(1.0, 8.0);
        assertThat(entity("Eye").position()).isEqualTo(Vec2.ZERO);
        rig.run("step 29");
        assertThat(transforms.shownView().center()).isEqualTo(rest);
    }

    @Test
    void aFadeIsDrawnOverEverything() {
        rig.game().fadeTo(Color.WHITE, 1);
        rig.run("step 30");
        EditableWorld played = rig.play().editable();
        Rect view = Rect.EMPTY.grown(50);
        Assets assets = rig.bench.openProject().assets();
        List<Drawing> drawn = assets.newDrawListBuilder().drawList(played.world(), played.transforms(), view, 1);
        Drawing top = drawn.get(drawn.size() - 1);
        assertThat(top.bounds().union(view)).isEqualTo(top.bounds());
        assertThat(((Figure.Primitive) top.figure()).shape().fill()).isEqualTo(Color.WHITE.withAlpha(128));
    }

    private static Entity entity(String name) {
        return rig.game().find(name).orElseThrow();
    }
}
