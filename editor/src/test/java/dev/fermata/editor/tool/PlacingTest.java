package dev.fermata.editor.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Collider;
import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Sprite;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.api.image.NineSlice;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetLanding;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Previews;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.Snapping;
import dev.fermata.editor.model.UserFolders;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.editor.viewport.AssetPreview;
import dev.fermata.editor.viewport.Picker;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.menu.MenuFeature;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TileLayer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The view shows the world at twice its size. */
class PlacingTest extends ViewModelTest {
    private DocumentView view;
    private Picker picker;
    private Tool move;

    @ParameterizedTest(name = "paused: {0}")
    @ValueSource(booleans = {false, true})
    void eachToolMakesOneStepOfUndo(boolean paused, @TempDir Path user) {
        view = new DocumentView(new Snapping(new Settings(new UserFolders(user, user))));
        view.setTransform(new ViewTransform(Vec2.ZERO, 2, new Vec2(1600, 1200)));
        picker = new Picker(world, new SceneDrawings(world, project.assets(), () -> 1, updates), view);
        move = new ResizeTool(
                picker,
                selection,
                Resizable::of,
                MoveGizmo.GRIPS,
                new EntityTool(world, selection, view, picker, new MoveGizmo()));
        buildLevel();
        if (paused) {
            run("play");
        }
        moveAndSnap();
        resize();
        movePivot();
        paint();
        measure();
    }

    /** The floor's top is at 101, which is off the grid. */
    private void buildLevel() {
        SafeFile.write(project.folder().resolve("ground.tileset.json"), """
                {"format": 1, "image": "sheet.png", "tileWidth": 16, "tileHeight": 16, "columns": 3, "tiles": [{"id": 0, "collision": "solid"}]}""");
        SafeFile.write(project.folder().resolve("Box.prefab.json"), """
                {"format": 1, "entities": [{"id": "box", "name": "Box", "shape": {"width": 16, "height": 16}}]}""");
        TileLayer layer = TileLayer.of(16, 16).withTileset("ground.tileset.json");
        Cells.Builder cells = layer.rows().builder();
        IntStream.range(0, 8).forEach(column -> cells.set(column, 0, TileCode.of(0, 0, 0)));
        edits.perform("Build", gesture -> {
            gesture.write(at("floor", 0, 101).with(Components.TILES, layer.withRows(cells.build())));
            gesture.write(at("crate", 0, -100)
                    .with(Components.SHAPE, Shape.rectangle(16, 16))
                    .with(PhysicsFeature.COLLIDER, Collider.rectangle(16, 16)));
            gesture.write(at("zone", -200, -100)
                    .with(PhysicsFeature.COLLIDER, Collider.rectangle(40, 40).withSensor(true)));
            gesture.write(at("tree", 200, -100)
                    .with(Components.SPRITE, Sprite.of("sheet.png").withFlip(true, false))
                    .with(PhysicsFeature.COLLIDER, Collider.rectangle(8, 48)));
        });
    }

    private void moveAndSnap() {
        check(move, 2, -98, 12.4, -91.7, "crate.world.x == 10 and crate.world.y == -94");
        view.snapping().wholePixels().set(false);
        check(move, 2, -98, 12.4, -91.7, "crate.world.x ~ 10.4 and crate.world.y ~ -93.7");
        view.snapping().wholePixels().set(true);
        view.snapping().on().set(true);
        check(move, 0, -100, 53, -155, "crate.world.x == 56 and crate.world.y == -152");
        check(move, 0, -100, 53, 99, "crate.world.x == 56 and crate.world.y == 93");
        view.snapping().toNeighbours().set(false);
        check(move, 0, -100, 53, 99, "crate.world.y == 104");
        view.snapping().on().set(false);
    }

    private void resize() {
        select("sun");
        check(
                move,
                30,
                10,
                41,
                14,
                "Sun.shape.width == 71 and Sun.shape.height == 40 and Sun.world.x == 5.5 and Moon.world.x == 120");
        check(move, -30, -20, 90, -30, "Sun.shape.width == 1 and Sun.shape.height == 50 and Sun.world.x == 29.5");
        select("moon");
        check(move, 120, -12.5, 121, -20.5, "Moon.shape.radius == 20 and Moon.world.y == 0");
        select("crate");
        check(
                move,
                -3,
                -92,
                -3,
                -82,
                "crate.shape.height == 26 and crate.collider.height == 26 and crate.world.y == -95");
        Tool colliders = new ResizeTool(picker, selection, Resizable::ofCollider, List.of(), move);
        check(
                colliders,
                8,
                -100,
                4,
                -100,
                "crate.collider.width == 12 and crate.collider.offset.x == -2 and crate.shape.width == 16");
        select("zone");
        view.snapping().on().set(true);
        check(move, -180, -110, -162, -110, "zone.collider.width == 60 and zone.world.x == -190");
        view.snapping().on().set(false);
        run("set zone.transform.rotation 45");
        check(move, -185.86, -85.86, -178.7, -78.7, "zone.collider.width == 50 and zone.collider.height == 40");
    }

    private void movePivot() {
        select("tree");
        Tool pivot = new PivotTool(picker, selection, move);
        check(
                pivot,
                200,
                -100,
                201,
                -77,
                "tree.sprite.pivot.y == 1 and tree.world.y == -76 and tree.collider.offset.y == -24");
        check(
                pivot,
                200,
                -100,
                212.2,
                -112,
                "tree.sprite.pivot.x == 0.25 and tree.world.x == 212 and tree.world.y == -112");

        run("set tree.sprite.pivot.y 1");
        assertThat(picker.at(new Vec2(200, -140))).containsExactly(entity("tree"));
        assertThat(picker.at(new Vec2(200, -90))).isEmpty();

        edits.perform(
                "Panel", gesture -> gesture.write(entity("tree"), MenuFeature.NINE_SLICE, NineSlice.of(48, 80, 4)));
        assertThat(picker.drawings().bounds(List.of(entity("tree")))).contains(new Rect(176, -180, 48, 80));
        check(
                move,
                190,
                -180,
                190,
                -200,
                "tree.nineSlice.height == 100 and tree.world.y == -100 and tree.collider.offset.y == -10");
    }

    private void paint() {
        Previews previews = new Previews(
                playMode.document().prefabs(), world.clips(), picker.drawings().builder());
        PrefabBrush brush =
                new PrefabBrush(picker, edits, selection, placer, new AssetPreview(previews, picker), () -> {});
        assertThatThrownBy(() -> brush.press(pointer(0, 0))).hasMessageContaining("select a prefab");
        Asset box = Asset.of(project.folder(), project.folder().resolve("Box.prefab.json"))
                .orElseThrow();
        brush.hold(box);
        view.snapping().on().set(true);
        view.snapping().toNeighbours().set(true);
        assertThat(new AssetLanding(view, picker.drawings(), previews)
                        .at(box, pointer(10, 98).screen()))
                .isEqualTo(new Vec2(8, 93));
        check(brush, 10, 98, 10, 98, "entities == 9 and Box.world.x == 8 and Box.world.y == 93");
        check(brush, 10, 98, 59, 104, "entities == 12");

        drag(brush, 10, 98, 10, 98);
        drag(brush, 42, 98, 10, 98);
        assertThat(selection.entities())
                .as("none where one stands")
                .extracting(entity -> entity.transform().position())
                .containsExactly(new Vec2(40, 93), new Vec2(24, 93));
        brush.press(pointer(100, 98)).cancel();
        expect("entities == 11");
        brush.pressSecondary(pointer(200, -140)).orElseThrow().release();
        check(brush, 300, 300, 300, 300, "sheet.sprite.image == \"sheet.png\"");
    }

    private void measure() {
        RulerTool ruler = new RulerTool(new ToolContext(selection, edits, reporter, view, picker.drawings()), () -> {});
        drag(ruler, 401, 402, 447, 465);
        assertThat(ruler.measure().orElseThrow().summary()).isEqualTo("80 px, 53.13°");
        assertThat(RulerTool.Measure.side(-40, 16)).isEqualTo("40 px, 2.5 cells");
        assertThat(ruler.cellSize()).isEqualTo(new Vec2(16, 16));

        placer.createLayer(TileLayer.of(24, 10));
        pulse();
        assertThat(ruler.cellSize()).as("with a tile layer selected").isEqualTo(new Vec2(24, 10));
    }

    /** Drags, checks the result, and checks that one undo takes all of it back. */
    private void check(Tool tool, double fromX, double fromY, double toX, double toY, String condition) {
        Snapshot before = world.editable().world().snapshot();
        drag(tool, fromX, fromY, toX, toY);
        expect(condition);
        run("undo");
        assertThat(world.editable().world().snapshot()).isEqualTo(before);
    }

    private void drag(Tool tool, double fromX, double fromY, double toX, double toY) {
        Tool.Drag drag = tool.press(pointer(fromX, fromY));
        drag.move(pointer((fromX + toX) / 2, (fromY + toY) / 2));
        drag.move(pointer(toX, toY));
        drag.release();
        pulse();
    }

    private Pointer pointer(double x, double y) {
        Vec2 at = new Vec2(x, y);
        return new Pointer(view.transform().toScreen(at), at, false, false);
    }

    private static EntityData at(String id, double x, double y) {
        return EntityData.named(id, id).with(Components.TRANSFORM, Transform.at(x, y));
    }
}
