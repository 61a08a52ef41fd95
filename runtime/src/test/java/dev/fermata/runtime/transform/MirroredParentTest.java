package dev.fermata.runtime.transform;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MirroredParentTest {
    @TempDir
    Path project;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'scaleX': -1                  | 'rotation': 0                | 0    | -1   | 1
            'scaleY': -1                  | 'rotation': 0                | 0    | 1    | -1
            'scaleX': -2, 'scaleY': 2     | 'rotation': 30               | -30  | -0.5 | 0.5
            'scaleX': -1                  | 'rotation': 170              | -170 | -1   | 1
            'scaleX': -1                  | 'rotation': 400              | -400 | -1   | 1
            'scaleX': -1                  | 'scaleX': -1                 | 0    | 1    | 1
            'scaleY': -1                  | 'scaleY': -3                 | 0    | 1    | 3
            'scaleY': -1                  | 'scaleX': -1                 | 0    | -1   | -1
            'scaleX': -1, 'rotation': 20  | 'rotation': 0                | 20   | -1   | 1
            'scaleX': -1, 'rotation': 90  | 'rotation': 0                | 90   | -1   | 1
            'scaleX': -1, 'rotation': 180 | 'rotation': 0                | 0    | 1    | -1
            """)
    void anEntityLooksTheSameWithThePlainestNumbersAndComesBackUnchanged(
            String parent, String child, double rotation, double scaleX, double scaleY) {
        Rig rig = Rig.of(
                project,
                Rig.entity("Parent", "'transform': {'x': 50, " + parent + "}"),
                Rig.entity("Child", "'transform': {'x': 10, 'y': 7, " + child + "}"));
        Transform before = rig.node("child").transform();
        moveUnder(rig, rig.node("parent"));
        Transform under = rig.node("child").transform();
        assertThat(List.of(under.rotation(), under.scaleX(), under.scaleY())).containsExactly(rotation, scaleX, scaleY);
        Vec2 corner =
                rig.bench.editable().transforms().toWorld(rig.node("child")).apply(new Vec2(4, 9));
        assertThat(corner.distanceTo(Matrix.of(before).apply(new Vec2(4, 9)))).isLessThan(1e-6);
        moveUnder(rig, rig.bench.editable().world().root());
        assertThat(Matrix.of(rig.node("child").transform()).origin().distanceTo(before.position()))
                .isLessThan(1e-6);
        assertThat(rig.node("child").transform().withPosition(10, 7)).isEqualTo(before);
    }

    private static void moveUnder(Rig rig, EntityNode parent) {
        rig.edit(gesture -> rig.bench.entityEdits().reparent(gesture, List.of(rig.node("child")), parent, null));
    }
}
