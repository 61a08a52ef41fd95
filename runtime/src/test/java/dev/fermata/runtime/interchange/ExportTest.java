package dev.fermata.runtime.interchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.render.Java2dPainter;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.Components;
import java.awt.image.BufferedImage;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest {
    private static final String RICH = MapRig.SHEET.formatted("""
            <tileoffset x='1' y='-2'/>
            <tile id='1' type='lava' probability='0.5'>
              <objectgroup><object type='oneWay' x='0' y='1' width='8' height='2'/></objectgroup>
              <animation><frame tileid='1' duration='250'/><frame tileid='2' duration='500'/></animation>
            </tile>
            <wangsets><wangset name='W' type='edge'>
              <wangcolor name='Road'/><wangtile tileid='2' wangid='1,0,0,0,1,0,0,0'/>
            </wangset></wangsets>""") + """
            <properties><property name='title' value='a &lt;b&gt; &amp; &quot;c&quot;&#10;d'/></properties>
            <group id='1' name='G' visible='0'>
              <layer id='2' name='A' class='ground' width='2' height='2' offsetx='3' opacity='0.5' tintcolor='#ff8000' parallaxy='0.5'>
                <data encoding='csv'>1,2,2147483651,1610612740</data>
              </layer>
            </group>
            <imagelayer id='3' name='I' offsety='-4' repeaty='1'><image source='sheet.png'/></imagelayer>
            <objectgroup id='4' name='O' offsetx='2' opacity='0.2'>
              <object id='7' name='Tile' type='foe' gid='2147483651' x='4' y='16' width='16' height='8' rotation='90'>
                <properties>
                  <property name='to' type='object' value='9'/>
                  <property name='glow' type='color' value='#80112233'/>
                  <property name='on' type='bool' value='true'/>
                </properties>
              </object>
              <object id='9' name='Box' x='2' y='20' width='10' height='4'/>
              <object id='10' name='Roof' x='2' y='22'><polygon points='0,0 8,0 4,-4'/></object>
              <object id='11' name='Path' x='2' y='24'><polyline points='0,0 8,2'/></object>
              <object id='12' name='Spot' x='2' y='26' visible='0'><point/></object>
              <object id='13' name='Sign' x='2' y='28' width='40' height='20'><text halign='center'>Hi</text></object>
            </objectgroup>
            <objectgroup id='5' name='Empty'/>""";

    private MapRig rig;

    @BeforeEach
    void start(@TempDir Path folder) {
        rig = new MapRig(folder);
    }

    @Test
    void aTurnedPhotoLooksTheSameInTiledWhichIgnoresItsTag() {
        Path photo = Path.of(
                URI.create(ExportTest.class.getResource("/images/turned.jpg").toString()));
        Folders.copy(photo, rig.folder().resolve("source/photo.jpg"));
        MapRig.Imported map = rig.bring(MapRig.map("<imagelayer name='I'><image source='photo.jpg'/></imagelayer>"));
        String imported = map.entity("I").getOrInitial(Components.SPRITE).image();
        assertThat(ImageFile.size(rig.project().resolve(imported))).isEqualTo(new Vec2(32, 16));

        Folders.copy(photo, rig.project().resolve("photo.jpg"));
        Path scene = rig.project().resolve("own.scene.json");
        SafeFile.write(scene, """
                {"format": 1, "entities": [{"id": "a", "sprite": {"image": "photo.jpg"}}]}""");
        Maps.export(scene, rig.folder().resolve("out.tmx"));
        assertThat(rig.folder().resolve("out.tmx")).content().contains("out.images/photo_0_0.png");
        assertThat(ImageFile.size(rig.folder().resolve("out.images/photo_0_0.png")))
                .isEqualTo(new Vec2(16, 32));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tmx | orientation='orthogonal' renderorder='left-up' backgroundcolor='#123456'
            tmj | orientation='orthogonal' infinite='1'
            tmx | orientation='isometric' infinite='1'
            tmj | orientation='isometric'
            tmx | orientation='hexagonal' hexsidelength='4' staggeraxis='x' staggerindex='even'
            tmj | orientation='staggered'
            """)
    void aMapComesBackAsTheSameScene(String ending, String layout) {
        MapRig.Imported first = rig.bring(MapRig.map(layout, RICH));
        Path out = rig.folder().resolve("out/level." + ending);
        assertThat(Maps.export(first.file(), out)).isEmpty();
        MapRig.Imported second = back(out);
        assertThat(second.file()).hasSameTextualContentAs(first.file());
        assertThat(second.tileset("sheet")).isEqualTo(first.tileset("sheet"));
    }

    @Test
    void anImageLayerHasBothOffsetsSinceTiledReadsNeitherAlone() {
        Path out = rig.folder().resolve("out.tmx");
        Maps.export(rig.bring(MapRig.map(RICH)).file(), out);
        assertThat(out).content().contains("offsetx=\"0\" offsety=\"-4\"");
    }

    @Test
    void aMapOfObjectsAloneKeepsItsLayout() {
        Path out = rig.folder().resolve("out.tmx");
        Maps.export(
                rig.bring(MapRig.map("orientation='isometric'", "<objectgroup/>"))
                        .file(),
                out);
        assertThat(out).content().contains("orientation=\"isometric\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"orthogonal", "isometric", "hexagonal"})
    void aSceneMadeHereIsAFiniteMapThatDrawsTheSame(String layout) {
        Path scene = scene("""
                {'id': 'top', 'transform': {'x': 20}, 'sprite': {'image': 'sheet.png', 'order': 1, 'flipY': true,
                  'region': {'x': 3, 'y': 1, 'width': 6, 'height': 4}, 'pivot': {'x': 0, 'y': 1}}},
                {'id': 'sky', 'tags': ['layer'], 'transform': {'y': -20}, 'sprite': {'image': 'sheet.png', 'pivot': {'x': 1, 'y': 0.25}}},
                {'id': 'child', 'parent': 'top', 'transform': {'y': 8, 'rotation': 90, 'scaleX': 2},
                 'sprite': {'image': 'sheet.png', 'tint': '#ff8080', 'pivot': {'x': 0.25, 'y': 0}}},
                {'id': 'ground', 'transform': {'x': 6}, 'tiles': {'layout': '%s', 'width': 8, 'height': 8, 'hexSide': 4,
                  'tilesets': ['a.tileset.json'], 'rows': {'-3,-1': '0 1h 2 3v 0 1 2', '0,1': '3 3'}}},
                {'id': 'turned', 'transform': {'rotation': 90}, 'tiles': {'width': 8, 'height': 8,
                  'tilesets': ['a.tileset.json'], 'rows': {'2,0': '1d 2h'}}}""".formatted(layout));
        Path out = rig.folder().resolve("out/made.tmx");
        assertThat(Maps.export(scene, out))
                .containsExactly(
                        "@child: a child of an object or of a tile layer comes after it instead",
                        "@turned: a layer that is turned, scaled or on another grid is written as tile objects");
        assertThat(out).content().contains("infinite=\"0\"", "source=\"../source/sheet.png\"");
        assertThat(pixels(back(out).file())).isEqualTo(pixels(scene));
    }

    @Test
    void aSheetThatHasGrownGoesAsSingleImages() {
        Path scene = scene(
                "{'id': 'a', 'tiles': {'width': 8, 'height': 8, 'tilesets': ['a.tileset.json'], 'rows': {'0,0': '1 0'}}}");
        SafeFile.write(
                scene.resolveSibling("a.tileset.json"),
                Tileset.sheet("sheet.png", 8, 8, 0, 0, 1).text());
        Path out = rig.folder().resolve("out/made.tmj");
        Maps.export(scene, out);
        assertThat(Folders.files(out.resolveSibling("made.images"))).hasSize(2);
        assertThat(pixels(back(out).file())).isEqualTo(pixels(scene));
    }

    @Test
    void aClipBecomesAnAnimatedTile() {
        Path out = rig.folder().resolve("out/made.tmx");
        Maps.export(scene("""
                {'id': 'a', 'sprite': {'image': 'sheet.png', 'region': {'width': 4, 'height': 4}}, 'animation': {'clips': [
                  {'rate': 4, 'frames': [{'width': 4, 'height': 4}, {'x': 4, 'width': 4, 'height': 4}]}]}}"""), out);
        assertThat(back(out).tileset("sprites").info(2).frames())
                .containsExactly(new TileInfo.Shown(0, 0.25), new TileInfo.Shown(1, 0.25));
    }

    @Test
    void tilesFarApartMakeAnInfiniteMap() {
        Path out = rig.folder().resolve("out/made.tmx");
        Maps.export(scene("""
                {'id': 'a', 'name': 'A', 'tiles': {'tilesets': ['a.tileset.json'], 'rows': {'-90000,0': '1', '0,90000': '2'}}}"""), out);
        assertThat(out).content().contains("infinite=\"1\"").hasSizeLessThan(4000);
        assertThat(back(out).tiles("A").rows().get(-90000, 0)).isEqualTo(TileCode.of(0, 1, 0));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'transform': {'scaleX': 2, 'scaleY': -1e308}, 'shape': {} | its position or scale",
                "'shape': {'kind': 'circle', 'radius': 1e308}, 'collider': {} | a number in its",
                "'collider': {'offset': {'x': 1e308, 'y': 0}} | a number in its"
            })
    void aNumberThatWouldOverflowIsRefused(String components, String cause) {
        Path scene = scene("{'id': 'a', 'name': 'Giant', " + components + "}");
        Path out = rig.folder().resolve("out.tmx");
        assertThatThrownBy(() -> Maps.export(scene, out))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("Giant: " + cause, "too large for a map");
        assertThat(out).doesNotExist();
    }

    @Test
    void aCircleWithNextToNoRadiusIsWritten() {
        Path out = rig.folder().resolve("out.tmx");
        Maps.export(
                scene("{'id': 'a', 'name': 'Dot', 'shape': {'kind': 'circle', 'radius': 1e-320}, 'collider': {}}"),
                out);
        assertThat(out).content().contains("name=\"Dot\"");
    }

    @Test
    void whatTiledHasNoPlaceForIsReported() {
        Path scene = scene("""
                {'id': 'a', 'name': 'Hero', 'tags': ['x', 'y'], 'properties': {'bag': [1], 'stats': {'hp': 3}},
                 'shape': {}, 'body': {},
                 'collider': {}, 'scripts': [{'class': 'Walk'}]}""");
        assertThat(String.join("\n", Maps.export(scene, rig.folder().resolve("out.tmx"))))
                .contains(
                        "Hero: the component \"body\"",
                        "\"collider\"",
                        "scripts",
                        "fill",
                        "first tag",
                        "a list",
                        "nested");
        assertThat(rig.folder().resolve("out.tmx")).content().contains("name=\"stats.hp\" type=\"int\" value=\"3\"");
        assertThatThrownBy(() -> Maps.export(scene, rig.folder().resolve("out.png")))
                .hasMessageContaining(".tmx or .tmj");
    }

    private Path scene(String entities) {
        rig.write("a.tileset.json", Tileset.sheet("sheet.png", 8, 8, 0, 0, 2).text());
        return rig.write("made.scene.json", "{'format': 1, 'entities': [" + entities + "]}");
    }

    private MapRig.Imported back(Path map) {
        return MapRig.Imported.of(Maps.plan(map, rig.folder().resolve("back")));
    }

    private static int[] pixels(Path scene) {
        Project project = Project.of(scene);
        EditableWorld stage = EditableWorld.of(SceneFile.read(scene).content());
        List<Drawing> drawn = DrawListBuilder.reading(project)
                .drawList(stage.world(), stage.transforms(), new Rect(-48, -48, 96, 96), 1);
        assertThat(drawn).isNotEmpty();
        BufferedImage image = new BufferedImage(96, 96, BufferedImage.TYPE_INT_ARGB);
        Java2dPainter.paint(image, Color.CLEAR, drawn, new Matrix(1, 0, 0, 1, 48, 48));
        return image.getRGB(0, 0, 96, 96, null, 0, 96);
    }
}
