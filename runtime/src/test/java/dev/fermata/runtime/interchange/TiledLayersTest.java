package dev.fermata.runtime.interchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Color;
import dev.fermata.api.Parallax;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Transform;
import dev.fermata.api.image.Repeat;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.TileLayer;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiledLayersTest {
    private static final List<String> CELLS = List.of("0,0=0", "0,1=2h", "1,1=3vd");
    private static final long[] GIDS = {1, 0, 0x80000003L, 0x60000004L};

    private MapRig rig;

    @BeforeEach
    void start(@TempDir Path folder) {
        rig = new MapRig(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
    void readsBase64InEveryCompressionFromBothSyntaxes(String compression) throws IOException {
        ByteBuffer gids = ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(GIDS).forEach(gid -> gids.putInt((int) gid));
        String data = packed(gids.array(), compression);
        MapRig.Imported xml = rig.bring(MapRig.map(MapRig.PLAIN_SHEET + """
                <layer name='A' width='2' height='2'><data encoding='base64' compression='%s'>
                  %s
                </data></layer>""".formatted(compression, data)));
        MapRig.Imported json = rig.bring("level.tmj", """
                {'orientation': 'orthogonal', 'width': 2, 'height': 2, 'tilewidth': 8, 'tileheight': 8,
                 'tilesets': [{'firstgid': 1, 'name': 'sheet', 'tilewidth': 8, 'tileheight': 8, 'image': 'sheet.png'}],
                 'layers': [{'type': 'tilelayer', 'name': 'A', 'width': 2, 'height': 2,
                             'encoding': 'base64', 'compression': '%s', 'data': '%s'}]}""".formatted(compression, data));
        assertThat(xml.cells("A")).isEqualTo(CELLS);
        assertThat(json.scene()).isEqualTo(xml.scene());
        assertThat(xml.report() + json.report()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "y, 32, 37, 19, 48, 28, 32, 37",
        "x, 37, 32, 19, 28, 48, 37, 32",
        "y, 33, 36, 19, 48, 27, 32, 35",
        "y, 32, 37, 18, 48, 27, 32, 36",
        "y, 32, 32, 16, 48, 24, 32, 32"
    })
    void hexagonsOfAnySizeLieWhereTiledPutsThem(
            String axis, int width, int height, int side, int x, int y, int boxWidth, int boxHeight) {
        String map =
                "<map orientation='hexagonal' staggeraxis='%s' tilewidth='%d' tileheight='%d' hexsidelength='%d'>%s</map>"
                        .formatted(axis, width, height, side, MapRig.PLAIN_SHEET + MapRig.layer("A", "", "1,1,1,1"));
        assertThat(new Grid(rig.bring(map).tiles("A")).box(1, 1)).isEqualTo(new Rect(x, y, boxWidth, boxHeight));
    }

    @Test
    void readsCsvAndTileElements() {
        MapRig.Imported map = rig.bring(
                MapRig.map(MapRig.PLAIN_SHEET + MapRig.layer("A", "", "\r\n1,0,\r\n2147483651, 1610612740\r\n") + """
                <layer name='B' width='2' height='2'>
                  <data><tile gid='1'/><tile/><tile gid='2147483651'/><tile gid='1610612740'/></data>
                </layer>"""));
        assertThat(map.cells("A")).isEqualTo(CELLS);
        assertThat(map.cells("B")).isEqualTo(CELLS);
    }

    @Test
    void anInfiniteMapHasChunksAnywhereAndMayHaveNone() {
        MapRig.Imported map = rig.bring(MapRig.map("orientation='orthogonal' infinite='1'", MapRig.PLAIN_SHEET + """
                <layer name='A' width='2' height='2'><data encoding='csv'>
                  <chunk x='-32' y='-16' width='2' height='1'>1,2</chunk>
                  <chunk x='48' y='0' width='1' height='2'>0,3</chunk>
                </data></layer>
                <layer name='B' width='2' height='2'><data encoding='csv'/></layer>"""));
        assertThat(map.cells("A")).containsExactly("-32,-16=0", "-31,-16=1", "48,1=2");
        assertThat(map.cells("B")).isEmpty();
    }

    @Test
    void aGidBelongsToTheLastTilesetThatStartsAtOrBelowIt() {
        MapRig.Imported map = rig.bring(MapRig.map("""
                <tileset firstgid='10' name='set' tilewidth='16' tileheight='16'>
                  <tile id='7'><image source='sheet.png'/></tile>
                </tileset>""" + MapRig.PLAIN_SHEET + MapRig.layer("A", "", "4,17,12,0")));
        assertThat(map.tiles("A").tilesets())
                .containsExactly("tilesets/sheet.tileset.json", "tilesets/set.tileset.json");
        assertThat(map.cells("A")).containsExactly("0,0=3", "1,0=1:7", "0,1=1:2");
        assertThat(map.report()).contains("a tile that tilesets/set.tileset.json doesn't have");
    }

    @Test
    void groupsPassTheirLookDown() {
        MapRig.Imported map = rig.bring(MapRig.map(MapRig.PLAIN_SHEET
                + "<group id='1' name='G' offsetx='5' opacity='0.5' tintcolor='#80ff0000' parallaxx='0.5' visible='0'>"
                + MapRig.layer("A", "offsety='2' opacity='0.5' parallaxx='0.5' class='ground' locked='1'", "1,0,0,0")
                + "<imagelayer name='I' offsetx='1' repeatx='1'><image source='sheet.png'/></imagelayer></group>"));
        assertThat(map.entity("G").info().visible()).isFalse();
        assertThat(map.entity("G").transform()).isEqualTo(Transform.at(5, 0));
        assertThat(map.entity("G").has(ViewFeature.PARALLAX)).isFalse();
        EntityData layer = map.entity("A");
        assertThat(layer.treePosition().parent()).isEqualTo("layer-1");
        assertThat(layer.transform()).isEqualTo(Transform.at(0, 2));
        assertThat(layer.info().tags()).containsExactly("ground");
        assertThat(layer.info().locked()).isTrue();
        assertThat(layer.get(ViewFeature.PARALLAX)).isEqualTo(Parallax.of(0.25, 1));
        assertThat(map.tiles("A").opacity()).isEqualTo(0.25);
        assertThat(map.tiles("A").tint()).isEqualTo(Color.of("#ff000080"));
        assertThat(map.entity("I").transform()).isEqualTo(Transform.at(9, 8));
        assertThat(map.entity("I").get(Components.SPRITE))
                .isEqualTo(Sprite.of("images/sheet.png").withTint(Color.of("#ff000040")));
        assertThat(map.entity("I").get(ViewFeature.REPEAT)).isEqualTo(Repeat.along(true, false));
        assertThat(map.plan().report()).isEmpty();
    }

    @Test
    void layoutsKeepTiledsScreenCoordinates() {
        String content = MapRig.PLAIN_SHEET + MapRig.layer("A", "", "1,0,0,0")
                + "<objectgroup><object name='P' x='16' y='8'><point/></object></objectgroup>";
        MapRig.Imported isometric = rig.bring(MapRig.map("orientation='isometric'", content));
        assertThat(isometric.entity("A").transform()).isEqualTo(Transform.at(8, 0));
        assertThat(isometric.entity("P").transform()).isEqualTo(Transform.at(12, 12));
        TileLayer hexagons = rig.bring(MapRig.map(
                        "orientation='hexagonal' hexsidelength='4' staggeraxis='x' staggerindex='even'", content))
                .tiles("A");
        assertThat(hexagons.layout()).isEqualTo(TileLayer.Layout.HEXAGONAL);
        assertThat(hexagons.stagger()).isEqualTo(TileLayer.Stagger.EVEN_COLUMNS);
        assertThat(hexagons.hexSide()).isEqualTo(4);
    }

    @Test
    void valuesBeyondAScenesBoundsStillGiveASceneThatOpens() {
        MapRig.Imported map = rig.bring(MapRig.map("""
            <objectgroup name='Near' parallaxx='9'><object name='Hair' width='20' height='0.001'/></objectgroup>"""));
        assertThat(map.entity("Near").get(ViewFeature.PARALLAX)).isEqualTo(Parallax.of(5, 1));
        assertThat(map.entity("Hair").has(MotionFeature.PATH)).isTrue();
        assertThat(map.report()).contains("a parallax factor is held to 5");
    }

    @Test
    void whatIsNotKnownIsReportedOnceWithItsFirstLine() {
        MapRig.Imported map = rig.bring(MapRig.map("orientation='orthogonal' wind='3'", """
                <objectgroup mode='add'/>
                <objectgroup><fog/></objectgroup>
                <objectgroup><fog/></objectgroup>"""));
        assertThat(map.plan().report())
                .containsExactly(
                        "level.tmx:1: the map's \"wind\" is left out",
                        "level.tmx:2: a layer's mode \"add\" is left out",
                        "level.tmx:3: a layer's \"fog\" is left out (and 1 more)");
    }

    static String packed(byte[] bytes, String compression) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(packed);
            case "gzip" -> new GZIPOutputStream(packed);
            case "zstd" -> new ZstdOutputStream(packed);
            default -> packed;
        }) {
            out.write(bytes);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
