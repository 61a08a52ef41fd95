package dev.fermata.runtime.interchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Collider;
import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.api.image.Repeat;
import dev.fermata.api.motion.PathShape;
import dev.fermata.runtime.aseprite.SpriteWriter;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LdtkImportTest {
    private static final String DEFINITIONS = """
            'jsonVersion': '1.5.3', 'defaultGridSize': 8, 'defs': {
              'layers': [
                {'uid': 1, 'identifier': 'Walls', 'gridSize': 8,
                 'intGridValues': [{'value': 3, 'identifier': 'stone', 'color': '#102030'}]},
                {'uid': 3, 'identifier': 'Art', 'gridSize': 8, 'autoSourceLayerDefUid': 1},
                {'uid': 2, 'identifier': 'Things', 'gridSize': 8}],
              'entities': [{'uid': 5, 'color': '#ff0000', 'tileRenderMode': 'FitInside'}],
              'tilesets': [
                {'uid': 7, 'identifier': 'sheet', 'relPath': 'sheet.png', 'tileGridSize': 8, '__cWid': 2,
                 'enumTags': [{'enumValueId': 'Wet', 'tileIds': [1]}], 'customData': [{'tileId': 1, 'data': 'hi'}]},
                {'uid': 8, 'identifier': 'Icons', 'embedAtlas': 'LdtkIcons', 'relPath': null, 'tileGridSize': 16}]}""";

    private MapRig rig;

    @BeforeEach
    void start(@TempDir Path folder) {
        rig = new MapRig(folder);
    }

    @Test
    void stackedTilesAreSpreadOverLayersInTheirOrder() {
        MapRig.Imported level = bring(walls("""
                {'px': [0, 0], 'src': [0, 0]}, {'px': [0, 0], 'src': [8, 0], 'f': 3},
                {'px': [-3, 0], 'src': [0, 8], 'a': 0.5}, {'px': [0, 0], 'src': [8, 8]},
                {'px': [8, 0], 'src': [8, 8]}"""));
        assertThat(level.names())
                .containsExactly("One", "Walls values", "Walls", "Walls 1", "Walls 2", "Walls 3", "Walls 4");
        assertThat(level.entity("Walls").transform()).isEqualTo(Transform.at(0, 4));
        assertThat(level.cells("Walls 1")).containsExactly("0,0=0", "1,0=3");
        assertThat(level.cells("Walls 2")).containsExactly("0,0=1hv");
        assertThat(level.cells("Walls 3")).containsExactly("-1,0=2");
        assertThat(level.entity("Walls 3").transform()).isEqualTo(Transform.at(5, 0));
        assertThat(level.tiles("Walls 3").opacity()).isEqualTo(0.5);
        assertThat(level.cells("Walls 4")).containsExactly("0,0=3");
        assertThat(level.tileset("sheet").info(1).properties())
                .isEqualTo(Fields.of("Wet", Value.of(true)).with("data", Value.of("hi")));
    }

    @Test
    void anIntGridIsALayerOfDataWhichShowsOnlyIfItHasNoTiles() {
        MapRig.Imported level = bring(walls("{'px': [0, 0], 'src': [0, 0]}"));
        assertThat(level.cells("Walls")).containsExactly("0,0=0");
        assertThat(level.cells("Walls values")).containsExactly("1,0=3");
        assertThat(level.entity("Walls values").info().tags()).containsExactly("data");
        assertThat(level.entity("Walls values").info().visible()).isFalse();
        TileInfo stone = level.tileset("Walls_values").info(3);
        assertThat(stone.properties().get("name")).isEqualTo(Value.of("stone"));
        assertThat(ImageFile.read(rig.project().resolve(stone.image())).getRGB(7, 7))
                .isEqualTo(0xff102030);

        MapRig.Imported bare = bring(walls("").replace("'__tilesetDefUid': 7", "'__tilesetDefUid': null"));
        assertThat(bare.names()).containsExactly("One", "Walls");
        assertThat(bare.entity("Walls").info().visible()).isTrue();
    }

    @Test
    void anIntGridIsHiddenUnderTheSeparateAutoLayerThatDrawsIt() {
        String bare = walls("").replace("'__tilesetDefUid': 7", "'__tilesetDefUid': null");
        String art = """
                {'__identifier': 'Art', '__type': 'AutoLayer', 'layerDefUid': 3, '__gridSize': 8, '__tilesetDefUid': 7,
                 'visible': %s, 'autoLayerTiles': [{'px': [8, 0], 'src': [0, 0]}]},""";
        MapRig.Imported level = bring(art.formatted(true) + bare);
        assertThat(level.entity("Walls").info().visible()).isFalse();
        assertThat(level.cells("Walls")).containsExactly("1,0=3");
        assertThat(level.entity("Art").info().visible()).isTrue();

        assertThat(bring(art.formatted(false) + bare).entity("Walls").info().visible())
                .isTrue();
    }

    @Test
    void entitiesHangOnTheirPivotsAndKeepTheirFields() {
        MapRig.Imported level = bring("""
                {'__identifier': 'Things', '__type': 'Entities', 'layerDefUid': 2, '__gridSize': 8, 'entityInstances': [
                  {'__identifier': 'Key', 'iid': 'k', 'defUid': 5, 'px': [20, 40], '__pivot': [0.5, 1], 'width': 16, 'height': 32,
                   '__tags': ['loot'], '__tile': {'tilesetUid': 7, 'x': 8, 'y': 0, 'w': 8, 'h': 8}, 'fieldInstances': [
                    {'__identifier': 'opens', '__type': 'EntityRef', '__value': {'entityIid': 'd', 'levelIid': 'One'}},
                    {'__identifier': 'route', '__type': 'Array<Point>', '__value': [{'cx': 1, 'cy': 2}, null, {'cx': 3, 'cy': 2}]},
                    {'__identifier': 'uses', '__type': 'Int', '__value': 2}]},
                  {'__identifier': 'Door', 'iid': 'd', 'defUid': 5, 'px': [0, 0], '__pivot': [0, 0], 'width': 8, 'height': 24,
                   '__tile': {'tilesetUid': 8, 'x': 0, 'y': 0, 'w': 16, 'h': 16}}]},
                """ + walls(""));
        assertThat(level.names()).as("LDtk lists the top layer first").containsSubsequence("Walls", "Things", "Key");
        assertThat(level.plan().objects(level.file())).isEqualTo(2);
        EntityData key = level.entity("Key");
        assertThat(key.transform()).isEqualTo(Transform.at(20, 40).withScale(2, 2));
        assertThat(key.getOrInitial(Components.SPRITE).pivot()).isEqualTo(new Vec2(0.5, 1));
        assertThat(key.get(PhysicsFeature.COLLIDER))
                .isEqualTo(Collider.rectangle(8, 16).withOffset(new Vec2(0, -8)).withSensor(true));
        assertThat(key.info().tags()).containsExactly("Key", "loot");
        assertThat(level.properties("Key"))
                .isEqualTo("{'opens': {'@entity': 'd'}, 'route': {'@entity': 'k-route'}, 'uses': 2}");
        EntityData route = level.entity("Key route");
        assertThat(route.transform()).isEqualTo(Transform.at(12, 20));
        assertThat(route.get(MotionFeature.PATH)).isEqualTo(PathShape.polyline(List.of(Vec2.ZERO, new Vec2(16, 0))));
        assertThat(level.entity("Door").getOrInitial(Components.SHAPE).stroke()).isEqualTo(Color.of("#ff0000"));
        assertThat(level.report()).contains("built-in icons");
    }

    @Test
    void levelsMayBeInWorldsAndInFilesOfTheirOwn() {
        rig.write("parts/far.ldtkl", """
                {'identifier': 'Start', 'iid': 'far', 'pxWid': 16, 'pxHei': 8, 'worldX': 64, 'layerInstances': [],
                 'bgRelPath': 'sheet.png', '__bgPos': {'topLeftPx': [0, 0], 'scale': [2, 1], 'cropRect': [0, 4, 8, 8]},
                 'fieldInstances': [
                   {'__identifier': 'exit', '__type': 'EntityRef', '__value': {'entityIid': 'gate', 'levelIid': 'Start'}}]}""");
        MapRig.Imported far = rig.bring("game.ldtk", "{" + DEFINITIONS + """
                , 'levels': [], 'worlds': [
                  {'identifier': 'Sky', 'levels': [
                    {'identifier': 'Start', 'iid': 'far', 'layerInstances': null, 'externalRelPath': 'parts/far.ldtkl'}]},
                  {'identifier': 'Sea', 'levels': [%s]}]}""".formatted(level("Start", "")));
        assertThat(far.plan().scenes())
                .containsExactly(
                        rig.project().resolve("Sky/Start.scene.json"),
                        rig.project().resolve("Sea/Start.scene.json"));
        assertThat(far.properties("Start"))
                .contains(
                        "'exit': {'scene': {'@file': 'Sea/Start.scene.json'}, 'entity': 'gate'}",
                        "'world': 'Sky'",
                        "'worldX': 64");
        assertThat(far.entity("Background").transform())
                .isEqualTo(Transform.at(8, 4).withScale(2, 1));
        assertThat(far.entity("Background").get(Components.SPRITE))
                .isEqualTo(Sprite.of("images/sheet.png").withRegion(new Rect(0, 4, 8, 8)));
        assertThatThrownBy(() ->
                        Maps.plan(rig.write("one.ldtkl", "{'__header__': {}, 'layerInstances': []}"), rig.project()))
                .hasMessageContaining("import its project");
    }

    @Test
    void aLevelsNameCannotLeadOutOfTheFolder() {
        ImportPlan plan = rig.plan(
                "game.ldtk",
                "{" + DEFINITIONS + ", 'levels': [" + level("../../up", "") + "," + level("NUL", "") + ","
                        + level("a", "") + "," + level("A", "") + "]}");
        assertThat(plan.scenes().stream()
                        .map(scene -> rig.project().relativize(scene).toString()))
                .containsExactly("_.._up.scene.json", "_NUL.scene.json", "a.scene.json", "A_2.scene.json");
    }

    private MapRig.Imported bring(String layers) {
        return rig.bring("game.ldtk", "{" + DEFINITIONS + ", 'levels': [" + level("One", layers) + "]}");
    }

    private static String level(String name, String layers) {
        return "{'identifier': '%s', 'iid': '%1$s', 'pxWid': 16, 'pxHei': 8, 'layerInstances': [%s]}"
                .formatted(name, layers);
    }

    private static String walls(String tiles) {
        return """
                {'__identifier': 'Walls', '__type': 'IntGrid', 'layerDefUid': 1, '__gridSize': 8, '__cWid': 2, '__cHei': 1,
                 '__pxTotalOffsetY': 4, '__tilesetDefUid': 7, 'intGridCsv': [0, 3], 'autoLayerTiles': [%s]}""".formatted(tiles);
    }

    @Test
    void anAsepriteBackgroundRepeatsWithinItsLevelAndIsExportedAsAPng() {
        SpriteWriter.hero(10).save(rig.write("sky.aseprite", ""));
        MapRig.Imported level = rig.bring("game.ldtk", "{" + DEFINITIONS + """
                , 'levels': [{'identifier': 'Start', 'iid': 'a', 'pxWid': 16, 'pxHei': 8, 'layerInstances': [], 'bgPos': 'Repeat',
                  'bgRelPath': 'sky.aseprite', '__bgPos': {'topLeftPx': [7, 3], 'scale': [1, 1], 'cropRect': [0, 0, 2, 2]}}]}""");
        assertThat(level.entity("Background").getOrInitial(Components.SPRITE).image())
                .isEqualTo("images/sky.aseprite");
        assertThat(level.entity("Background").get(ViewFeature.REPEAT))
                .isEqualTo(Repeat.along(true, true).withArea(new Rect(-8, -4, 16, 8)));

        Path out = rig.project().resolve("out/level.tmx");
        Maps.export(level.plan().scenes().get(0), out);
        assertThat(TextFile.read(out))
                .contains("<imagelayer", "repeatx=\"1\"", "repeaty=\"1\"", "offsetx=\"7\"", "sky_0_0.png");
        assertThat(ImageFile.size(out.resolveSibling("level.images/sky_0_0.png")))
                .isEqualTo(new Vec2(2, 2));
    }
}
