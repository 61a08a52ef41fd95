package dev.fermata.runtime.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Rect;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EntityEditsTest {
    private Rig rig;

    @BeforeEach
    void open(@TempDir Path project) {
        rig = Rig.of(
                project,
                Rig.entity("Parent", "'transform': {'x': 100, 'y': 50, 'rotation': 33, 'scaleX': -2, 'scaleY': 2}"),
                Rig.entity(
                        "Child",
                        "'parent': 'parent', 'transform': {'x': 0.1, 'y': 7, 'rotation': 10, 'scaleX': 3, 'scaleY': 0.5}, 'properties': {'in': {'@entity': 'parent'}, 'out': {'@entity': 'other'}}"),
                Rig.entity("Other", "'transform': {'x': -30}"));
    }

    @Test
    void aDraggedChildOfAMirroredParentStaysUnderThePointerAndUndoIsExact() {
        Transform before = rig.node("child").transform();
        Vec2 grabbed =
                rig.bench.editable().transforms().toWorld(rig.node("child")).apply(new Vec2(4, 9));
        rig.edit(gesture -> {
            TransformEdit drag = new TransformEdit(rig.bench.editable(), gesture, List.of(rig.node("child")));
            drag.move(new Vec2(5, 5));
            drag.move(new Vec2(30, -20));
        });
        Vec2 now = rig.bench.editable().transforms().toWorld(rig.node("child")).apply(new Vec2(4, 9));
        assertThat(now.distanceTo(grabbed.plus(new Vec2(30, -20)))).isLessThan(1e-6);
        assertThat(rig.run("undo").node("child").transform()).isEqualTo(before);
        assertThat(rig.bench.document().isUnsaved()).isFalse();
    }

    @Test
    void reparentingKeepsTheWorldTransform() {
        Matrix before = rig.bench.editable().transforms().toWorld(rig.node("child"));
        rig.edit(gesture ->
                rig.bench.entityEdits().reparent(gesture, List.of(rig.node("child")), rig.node("other"), null));
        Matrix after = rig.bench.editable().transforms().toWorld(rig.node("child"));
        assertThat(rig.node("child").parent()).isSameAs(rig.node("other"));
        assertThat(after.apply(new Vec2(10, 20)).distanceTo(before.apply(new Vec2(10, 20))))
                .isLessThan(1e-6);
    }

    @Test
    void aGapBetweenSiblingsNeverRunsOut() {
        EntityNode root = rig.bench.editable().world().root();
        rig.edit(gesture -> rig.bench.entityEdits().reparent(gesture, List.of(rig.node("child")), root, null));
        for (int i = 0; i < 100; i++) {
            List<EntityNode> before = root.children();
            rig.edit(gesture -> rig.bench.entityEdits().reparent(gesture, List.of(before.get(2)), root, before.get(1)));
            assertThat(root.children()).containsExactly(before.get(0), before.get(2), before.get(1));
        }
    }

    @Test
    void aCopyHasNewIdsAndItsInnerReferencesFollow() {
        rig.edit(gesture -> rig.bench.entityEdits().duplicate(gesture, List.of(rig.node("parent"), rig.node("child"))));
        List<EntityNode> tops = rig.bench.editable().world().root().children();
        assertThat(tops).map(EntityNode::label).containsExactly("Parent", "Parent 2", "Other");
        assertThat(tops.get(1).children().get(0).info().properties())
                .isEqualTo(Fields.of("in", new Value.Ref(tops.get(1).id())).with("out", new Value.Ref("other")));
    }

    @Test
    void aCancelledGestureAndARefusedEditLeaveNothingAndKeepRedo() {
        String before = rig.run("set Other.transform.x 1; undo").text();
        Gesture gesture = rig.bench.editable().edits().begin("Move");
        new TransformEdit(rig.bench.editable(), gesture, List.of(rig.node("other"))).move(new Vec2(5, 5));
        gesture.cancel();
        assertThatThrownBy(() -> rig.edit(refused -> {
                    rig.bench.entityEdits().delete(refused, List.of(rig.node("parent")));
                    refused.write(new Address.OfField("other", Components.TRANSFORM, "x"), Value.of(Double.NaN));
                }))
                .hasMessageContaining("Other.transform.x");
        assertThat(rig.text()).isEqualTo(before);
        rig.run("redo; expect Other.transform.x == 1");
    }

    @Test
    void theUnsavedMarkFollowsTheUndoPosition() {
        assertThat(Stream.of(
                                "set Other.transform.x -30",
                                "set Other.transform.x 1",
                                "save",
                                "undo",
                                "redo",
                                "undo; set Other.transform.y 1",
                                "undo")
                        .map(command -> rig.run(command).bench.document().isUnsaved()))
                .containsExactly(false, true, false, true, false, true, true);
    }

    @Test
    void aligningAndSpreadingGoByWorldBounds() {
        List<EntityNode> three = List.of(rig.node("parent"), rig.node("child"), rig.node("other"));
        rig.edit(gesture -> rig.bench
                .entityEdits()
                .reparent(
                        gesture,
                        List.of(rig.node("child")),
                        rig.bench.editable().world().root(),
                        null));
        Function<EntityNode, Rect> bounds = node -> new Rect(
                rig.worldPosition(node.id()).x(), rig.worldPosition(node.id()).y(), 10, 10);
        rig.run("set Child.transform.x 0");
        rig.edit(gesture -> Arrangement.SPREAD_HORIZONTALLY.apply(rig.bench.editable(), gesture, three, bounds));
        rig.edit(gesture -> Arrangement.TOP.apply(rig.bench.editable(), gesture, three, bounds));
        assertThat(three)
                .map(node -> node.transform().position())
                .containsExactly(new Vec2(100, 0), new Vec2(35, 0), new Vec2(-30, 0));
    }
}
