package dev.fermata.runtime.interchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.tiles.TerrainSet;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TiledTilesetsTest {
    private MapRig rig;

    @BeforeEach
    void start(@TempDir Path folder) {
        rig = new MapRig(folder);
    }

    @Test
    void anExternalTilesetFindsItsImageFromItsOwnFolderAndBakesItsClearColour() {
        rig.write("sets/far.tsx", """
                <tileset name='far' tilewidth='4' tileheight='4' margin='1' spacing='2' columns='9'>
                  <tileoffset x='-2' y='3'/>
                  <image source='..\\sheet.png' trans='100000'/>
                </tileset>""");
        Tileset tileset = rig.bring(MapRig.map("<tileset firstgid='1' source='sets/far.tsx'/>"))
                .tileset("far");
        assertThat(tileset.columns()).as("by the image").isEqualTo(2);
        assertThat(tileset.offset()).isEqualTo(new Vec2(-2, 3));
        assertThat(tileset.sprite(3).region()).isEqualTo(new Rect(7, 7, 4, 4));
        BufferedImage image = ImageFile.read(rig.project().resolve(tileset.image()));
        assertThat(List.of(image.getRGB(0, 0), image.getRGB(1, 0))).containsExactly(0xff000000, 0);
    }

    @Test
    void tilesKeepTheirAnimationCollisionWeightAndProperties() {
        MapRig.Imported map = rig.bring(MapRig.map(MapRig.SHEET.formatted("""
                <tile id='1' class='lava' probability='0.5'>
                  <properties><property name='heat' type='int' value='9'/></properties>
                  <objectgroup>
                    <object x='8' y='0' width='4' height='2' rotation='90'/>
                    <object x='0' y='0'><polyline points='0,0 8,8'/></object>
                  </objectgroup>
                  <animation><frame tileid='1' duration='250'/><frame tileid='2' duration='500'/></animation>
                </tile>""")));
        TileInfo tile = map.tileset("sheet").info(1);
        assertThat(tile.weight()).isEqualTo(0.5);
        assertThat(tile.properties())
                .isEqualTo(Fields.of("class", Value.of("lava")).with("heat", Value.of(9)));
        assertThat(tile.frames()).containsExactly(new TileInfo.Shown(1, 0.25), new TileInfo.Shown(2, 0.5));
        assertThat(tile.collision()).isEqualTo(TileInfo.Collision.SOLID);
        assertThat(tile.polygons())
                .containsExactly(List.of(new Vec2(8, 0), new Vec2(8, 4), new Vec2(6, 4), new Vec2(6, 0)));
        assertThat(tile.polylines()).containsExactly(List.of(Vec2.ZERO, new Vec2(8, 8)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<wangsets><wangset type='corner'><wangcolor name='Grass'/><wangcolor name='Sand'/>"
                        + "<wangtile tileid='3' wangid='0,2,0,0,0,2,0,1'/></wangset></wangsets>",
                "<wangsets><wangset><wangcornercolor name='Grass'/><wangcornercolor name='Sand'/>"
                        + "<wangtile tileid='3' wangid='0x10200020'/></wangset></wangsets>",
                "<terraintypes><terrain name='Grass'/><terrain name='Sand'/></terraintypes><tile id='3' terrain='0,1,1,'/>"
            })
    void everyGenerationOfTerrainGivesTheSameMarks(String terrain) {
        TerrainSet set = rig.bring(MapRig.map(MapRig.SHEET.formatted(terrain)))
                .tileset("sheet")
                .terrainSets()
                .get(0);
        assertThat(set.kind()).isEqualTo(TerrainSet.Kind.CORNERS);
        assertThat(set.terrains()).containsExactly("Grass", "Sand");
        assertThat(set.tiles()).containsExactly(new TerrainSet.Marked(3, List.of(1, 0, 2, 0, 2, 0, 2, 0, 0)));
    }

    @Test
    void oldJsonHasTilesAndPropertiesInObjects() {
        MapRig.Imported map = rig.bring("old.json", """
                {'orientation': 'orthogonal', 'tilewidth': 8, 'tileheight': 8, 'layers': [], 'properties': {'par': 3},
                 'tilesets': [{'firstgid': 1, 'name': 'sheet', 'tilewidth': 8, 'tileheight': 8, 'image': 'sheet.png',
                   'tiles': {'2': {'probability': 2}}, 'tileproperties': {'2': {'wet': true}}}]}""");
        assertThat(map.properties("old")).contains("'par': 3");
        assertThat(map.tileset("sheet").tiles())
                .containsExactly(TileInfo.plain(2).withWeight(2).withProperties(Fields.of("wet", Value.of(true))));
    }

    @Test
    void aMissingImageKeepsItsTilesAndIsNamed() {
        MapRig.Imported map = rig.bring(MapRig.map("""
                <tileset firstgid='1' name='lost' tilewidth='8' tileheight='8'>
                  <image source='art/lost.png' width='40' height='8'/>
                </tileset>""" + MapRig.layer("A", "", "5,0,0,0")));
        assertThat(map.cells("A")).containsExactly("0,0=4");
        assertThat(map.tileset("lost").columns()).isEqualTo(5);
        assertThat(map.report()).contains("\"art/lost.png\" can't be read", "save it as images/lost.png");
    }
}
