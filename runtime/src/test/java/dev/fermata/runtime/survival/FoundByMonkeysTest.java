package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.edit.TransformEdit;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.interchange.Maps;
import dev.fermata.runtime.physics.Colliders;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.take.InputEdit;
import dev.fermata.runtime.take.Press;
import dev.fermata.runtime.tiles.TileRig;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityInfo;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.World;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shortest way to each fault that random actions or damaged files have found. */
class FoundByMonkeysTest {
    @TempDir
    Path project;

    @Test
    void entitiesWhoseWorldTransformOverflowsCanStillBeEdited() {
        Rig rig = Rig.of(
                project,
                Rig.entity("A", "'transform': {'scaleX': 1e300}"),
                Rig.entity("B", "'parent': 'a', 'transform': {'x': 1e300, 'scaleX': 1e300}"));
        rig.edit(gesture -> {
            new TransformEdit(rig.bench.editable(), gesture, List.of(rig.node("b"))).move(new Vec2(1, 1));
            rig.bench
                    .entityEdits()
                    .reparent(
                            gesture,
                            List.of(rig.node("b")),
                            rig.bench.editable().world().root(),
                            null);
        });
        assertThat(rig.node("b").depth()).isEqualTo(1);
        rig.run("expect B.transform.x == 1e300");
    }

    @Test
    void aSpawnedEntityWithAValueThatNoFileHoldsLeavesItsPrefabAlone() {
        Rig rig = Rig.of(project, Rig.entity("A", "", "Gun")).run("play");
        Path file = project.resolve("prefabs/Pebble.prefab.json");
        String before = TextFile.read(file);
        EntityData pebble = rig.bench
                .prefabs()
                .read("prefabs/Pebble.prefab.json")
                .instanceAt(Vec2.ZERO)
                .get(0);
        EntityNode spawned = rig.bench
                .editable()
                .world()
                .write(pebble.with(
                        Components.INFO,
                        new EntityInfo(
                                "",
                                PauseMode.INHERIT,
                                true,
                                false,
                                List.of(),
                                Fields.of("ratio", Value.of(Double.NaN)))));
        assertThatThrownBy(() -> rig.edit(gesture -> rig.bench.prefabEdits().apply(gesture, spawned)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("NaN");
        assertThat(file).hasContent(before);
    }

    @Test
    void aGameGoesOnAroundAWorldTransformThatOverflows() {
        Rig rig = Rig.of(
                project,
                Rig.entity("A", "'transform': {'scaleX': 1e300}"),
                Rig.entity("B", "'parent': 'a', 'transform': {'x': 1e300}, 'body': {}, 'collider': {}"),
                Rig.entity("Eye", "'camera': {'follow': 'b', 'lag': 1}"));
        rig.run("play; step 2; expect frame == 2 and Eye.transform.x == 0");
        assertThat(Colliders.outline(
                        rig.node("b"), rig.bench.editable().transforms().toWorld(rig.node("b"))))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e-320", "1e308"})
    void aClipOfAnyRateCanBeExported(String rate) {
        Rig rig = TileRig.of(
                project,
                "",
                Rig.entity(
                        "A",
                        "'sprite': {'image': 'ground.png'}, 'animation': {'speed': 2, 'clips': [{'rate': " + rate
                                + ", 'frames': [{'width': 8, 'height': 8}, {'x': 8, 'width': 8, 'height': 8}]}]}"));
        Maps.export(rig.bench.document().file(), project.resolve("out.tmx"));
        assertThat(project.resolve("out.tmx")).content().contains("duration=");
    }

    @Test
    void aFloatInAListCannotOverflow() {
        Rig.script(project, "Table", "public float[] rows = {};");
        Rig rig = Rig.of(project, Rig.entity("A", "", "Table"));
        assertThatThrownBy(() -> rig.run("set A.Table.rows [1e300]"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("a float");
    }

    @Test
    void aRecordingsEditsCannotBreakTheWorldsRules() {
        Rig rig = Rig.of(project, Rig.entity("A", "")).run("play; step");
        World world = rig.bench.editable().world();
        assertThat(List.of(
                        new PlannedEdit(1, "", new Address.OfEntity("b"), Fields.EMPTY),
                        new PlannedEdit(1, "", new Address.OfPart("a", Components.TRANSFORM), null),
                        new PlannedEdit(1, "", new Address.OfPart(World.ROOT, Components.TREE_POSITION), Fields.EMPTY),
                        new PlannedEdit(1, "", new Address.OfField(World.ROOT, Clock.TYPE, "frame"), Value.of(9))))
                .allMatch(edit -> edit.applyTo(world).isPresent());
        Consistency.check(rig.bench.editable());
    }

    @Test
    void aTakeCanBeCutAtItsFirstFrame(@TempDir Path game) {
        Rig rig = Rig.of(game, Rig.entity("A", "")).run("play");
        assertThat(rig.play().toRecording().upTo(0, List.of()).inputs()).isEmpty();
        rig.run("press jump; step 2; marker here; goto 0");
        assertThat(rig.play().toRecording().upTo(0, List.of()).inputs()).isEmpty();
    }

    @Test
    void anUndoInTheMiddleOfADragOfInputTakesBackThatDrag() {
        Rig rig = Rig.of(project, Rig.entity("A", "")).run("play; step 5; input right 1 2 down");
        Recording before = rig.play().toRecording();
        rig.play().takeEditor().begin("Drag").preview(track -> InputEdit.press(track, new Press("jump", 3, 4)));
        assertThat(rig.run("undo").play().toRecording().inputs()).isEqualTo(before.inputs());
    }

    @Test
    void anEditInTheMiddleOfADragInsideAFrameReachesThePlay() {
        Rig rig = Rig.of(project, Rig.entity("A", "")).run("play; step; inside 1");
        assertThat(rig.bench.playMode().activeWorld().insideFrame()).isPresent();
        rig.bench.editable().edits().begin("Move").write(rig.node("a"), Transform.at(5, 0));
        rig.run("set A.transform.y 7; step; expect A.transform.y == 7");
    }
}
