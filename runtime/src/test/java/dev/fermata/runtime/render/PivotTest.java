package dev.fermata.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PivotTest {
    @ParameterizedTest
    @CsvSource({
        "0.5, 1, false, 0, -4, -20",
        "0.25, 0, true, 0, -6, 0",
        "0, 0, false, 180, -8, -20",
        "-9, 0.5, false, 0, 72, -10"
    })
    void aSpriteIsDrawnAndCulledAboutItsPivot(
            double x, double y, boolean flipX, double rotation, double left, double top, @TempDir Path folder)
            throws IOException {
        ImageFile.write(folder.resolve("a.png"), ImageFile.blank(8, 20));
        EditableWorld stage = EditableWorld.of(new Snapshot(
                Snapshot.EMPTY.root(),
                List.of(EntityData.named("a", "A")
                        .with(Components.TRANSFORM, Transform.IDENTITY.withRotation(rotation))
                        .with(
                                Components.SPRITE,
                                Sprite.of("a.png").withPivot(new Vec2(x, y)).withFlip(flipX, false)))));
        DrawListBuilder builder = DrawListBuilder.reading(new Project(folder));
        // The second view is culled by what the first has remembered.
        for (Rect view : List.of(new Rect(left, top, 1, 1), new Rect(left + 7, top + 19, 1, 1))) {
            assertThat(builder.drawList(stage.world(), stage.transforms(), view, 1))
                    .extracting(Drawing::bounds)
                    .containsExactly(new Rect(left, top, 8, 20));
        }
    }
}
