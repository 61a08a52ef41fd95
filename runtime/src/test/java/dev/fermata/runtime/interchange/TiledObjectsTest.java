package dev.fermata.runtime.interchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Clip;
import dev.fermata.api.Collider;
import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Text;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.api.motion.PathShape;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TiledObjectsTest {
    private MapRig rig;

    @BeforeEach
    void start(@TempDir Path folder) {
        rig = new MapRig(folder);
    }

    @Test
    void shapesTurnAboutTheirTopLeftCorner() {
        MapRig.Imported map = objects(MapRig.PLAIN_SHEET, """
                <object name='Box' type='goal' x='10' y='20' width='40' height='10' rotation='90'/>
                <object name='Egg' class='pond' x='0' y='0' width='40' height='10'><ellipse/></object>
                <object name='Roof' x='5' y='5'><polygon points='0,0 8,0 4,-4'/></object>
                <object name='Knot' x='5' y='5'><polygon points='0,0 8,8 8,0 0,8'/></object>
                <object name='Dot' x='5' y='5'><polyline points='0,0'/></object>
                <object name='Cave' x='5' y='5'><polygon points='0,0 8,0 1,1 0,8'/></object>
                <object name='Path' x='5' y='5'><polyline points='0,0 1.5,2'/></object>""");
        assertThat(map.plan().objects(map.file())).isEqualTo(7);
        assertThat(map.entity("Box").transform()).isEqualTo(Transform.at(5, 40).withRotation(90));
        assertThat(map.entity("Box").get(PhysicsFeature.COLLIDER))
                .isEqualTo(Collider.rectangle(40, 10).withSensor(true));
        assertThat(map.entity("Box").info().tags()).containsExactly("goal");
        assertThat(map.entity("Egg").info().tags()).containsExactly("pond");
        assertThat(map.entity("Egg").transform()).isEqualTo(Transform.at(20, 5).withScale(1, 0.25));
        assertThat(map.entity("Roof").getOrInitial(PhysicsFeature.COLLIDER).points())
                .containsExactly(Vec2.ZERO, new Vec2(8, 0), new Vec2(4, -4));
        assertThat(map.entity("Cave").getOrInitial(PhysicsFeature.COLLIDER).concave())
                .isTrue();
        assertThat(map.entity("Path").get(PhysicsFeature.COLLIDER))
                .isEqualTo(
                        Collider.polyline(List.of(Vec2.ZERO, new Vec2(1.5, 2))).withSensor(true));
        assertThat(map.entity("Cave").getOrInitial(MotionFeature.PATH).closed()).isTrue();
        assertThat(map.entity("Roof").get(MotionFeature.PATH))
                .isEqualTo(PathShape.polygon(List.of(Vec2.ZERO, new Vec2(8, 0), new Vec2(4, -4))));
        assertThat(map.entity("Path").get(MotionFeature.PATH))
                .isEqualTo(PathShape.polyline(List.of(Vec2.ZERO, new Vec2(1.5, 2))));
        assertThat(map.report())
                .contains(
                        "the polygon crosses itself on the side that starts at 0, 0",
                        "a polyline has no collider, since its points must have 2 to 1024 corners, not 1");
    }

    @Test
    void aTileObjectGetsEachOfItsTilesShapes() {
        String tile = """
                <tile id='1'><objectgroup>
                  <object x='0' y='0'><polygon points='0,0 8,0 1,1 0,8'/></object>
                  <object x='0' y='0'><polyline points='0,8 8,8'/></object>
                </objectgroup></tile>""";
        MapRig.Imported map = objects(MapRig.SHEET.formatted(tile), "<object name='Hut' gid='2' x='0' y='8'/>");
        assertThat(map.plan().objects(map.file())).isEqualTo(1);
        assertThat(map.entity("Hut").getOrInitial(PhysicsFeature.COLLIDER).concave())
                .isTrue();
        assertThat(map.entity("Collider 2").treePosition().parent())
                .isEqualTo(map.entity("Hut").id());
        assertThat(map.entity("Collider 2").get(PhysicsFeature.COLLIDER))
                .isEqualTo(Collider.polyline(List.of(new Vec2(-4, 4), new Vec2(4, 4)))
                        .withCompound(true));
    }

    @Test
    void aTileObjectStandsOnItsAnchorAndTakesAfterItsTile() {
        String tile = """
                <tile id='1' type='coin'>
                  <properties><property name='worth' type='int' value='1'/><property name='metal' value='gold'/></properties>
                  <objectgroup><object x='0' y='0'><polygon points='0,0 4,0 0,4'/></object></objectgroup>
                  <animation><frame tileid='1' duration='100'/><frame tileid='2' duration='200'/></animation>
                </tile>""";
        String object = """
                <object name='Coin' gid='2147483650' x='10' y='40' width='16' height='24'>
                  <properties><property name='worth' type='int' value='5'/></properties>
                </object>""";
        MapRig.Imported map = objects(MapRig.SHEET.formatted(tile), object);
        EntityData coin = map.entity("Coin");
        Rect first = new Rect(8, 0, 8, 8);
        Rect second = new Rect(0, 8, 8, 8);
        assertThat(coin.transform()).isEqualTo(Transform.at(18, 28).withScale(2, 3));
        assertThat(coin.get(Components.SPRITE))
                .isEqualTo(Sprite.of("images/sheet.png").withRegion(first).withFlip(true, false));
        assertThat(coin.getOrInitial(AnimationFeature.ANIMATION).clips())
                .containsExactly(Clip.of("tile", List.of(first, second)).withDurations(List.of(0.1, 0.2)));
        assertThat(coin.getOrInitial(PhysicsFeature.COLLIDER).points())
                .containsExactly(new Vec2(4, -4), new Vec2(0, -4), new Vec2(4, 0));
        assertThat(coin.info().tags()).containsExactly("coin");
        assertThat(map.properties("Coin")).isEqualTo("{'metal': 'gold', 'worth': 5}");

        String hanging = MapRig.PLAIN_SHEET.replace("name=", "objectalignment='topright' name=");
        assertThat(objects(hanging, object).entity("Coin").transform().position())
                .isEqualTo(new Vec2(2, 52));
    }

    @Test
    void aTemplateHasGidsOfItsOwnAndTheInstanceOverridesIt() {
        rig.write("sheet.tsj", "{'name': 'sheet', 'tilewidth': 8, 'tileheight': 8, 'image': 'sheet.png'}");
        rig.write("kinds/bat.tx", """
                <template>
                  <tileset firstgid='1' source='../sheet.tsj'/>
                  <object name='Bat' type='foe' gid='4' width='8' height='8'>
                    <properties><property name='hp' type='int' value='3'/><property name='fast' type='bool' value='true'/></properties>
                  </object>
                </template>""");
        MapRig.Imported map = objects("<tileset firstgid='50' source='sheet.tsj'/>", """
                <object template='kinds/bat.tx' x='0' y='8'/>
                <object template='kinds/bat.tx' name='Boss' gid='50' x='0' y='8' width='16'>
                  <properties><property name='hp' type='int' value='30'/></properties>
                </object>""");
        assertThat(map.entity("Bat").getOrInitial(Components.SPRITE).region()).isEqualTo(new Rect(8, 8, 8, 8));
        assertThat(map.entity("Boss").getOrInitial(Components.SPRITE).region()).isEqualTo(new Rect(0, 0, 8, 8));
        assertThat(map.entity("Boss").transform().scaleX()).isEqualTo(2);
        assertThat(map.entity("Boss").info().tags()).containsExactly("foe");
        assertThat(map.properties("Boss")).isEqualTo("{'fast': true, 'hp': 30}");
        assertThat(Folders.files(rig.project().resolve("tilesets"))).hasSize(1);
    }

    @Test
    void propertiesKeepTheirTypes() {
        assertThat(objects("", """
                <object id='1' name='A'><properties>
                  <property name='code' value='42'/>
                  <property name='door' type='object' value='2'/>
                  <property name='glow' type='color' value='#80112233'/>
                  <property name='none' type='object' value='0'/>
                  <property name='note'>two &amp;
                lines</property>
                  <property name='pace' type='float' value='1.5'/>
                  <property name='stats' type='class' propertytype='Stats'>
                    <properties><property name='hp' type='int' value='-7'/></properties>
                  </property>
                </properties></object>
                <object id='2'/>""").properties("A"))
                .isEqualTo(
                        "{'code': '42', 'door': {'@entity': 'object-2'}, 'glow': '#11223380', 'none': {'@entity': null},"
                                + " 'note': 'two &\\nlines', 'pace': 1.5, 'stats': {'hp': -7}}");
    }

    @Test
    void coloursInAClassValueAreTheSameFromJsonAsFromXml() {
        String expected = "{'look': {'glow': '#11223380', 'inner': {'edge': '#445566'}, 'label': '#12'}}";
        assertThat(objects("", """
                <object name='A'><properties><property name='look' type='class'><properties>
                  <property name='glow' type='color' value='#80112233'/>
                  <property name='inner' type='class'>
                    <properties><property name='edge' type='color' value='#ff445566'/></properties>
                  </property>
                  <property name='label' value='#12'/>
                </properties></property></properties></object>""").properties("A")).isEqualTo(expected);
        MapRig.Imported json = rig.bring("level.tmj", """
                {'orientation': 'orthogonal', 'tilewidth': 8, 'tileheight': 8, 'layers': [{'type': 'objectgroup', 'objects': [
                  {'name': 'A', 'properties': [{'name': 'look', 'type': 'class',
                    'value': {'glow': '#80112233', 'inner': {'edge': '#ff445566'}, 'label': '#12'}}]},
                  {'name': 'Old', 'properties': {'glow': '#80112233', 'code': '#80112233'},
                   'propertytypes': {'glow': 'color', 'code': 'string'}}]}]}""");
        assertThat(json.properties("A")).isEqualTo(expected);
        assertThat(json.properties("Old")).contains("'glow': '#11223380'", "'code': '#80112233'");
        assertThat(json.report()).contains("is read as a colour");
    }

    @Test
    void aMapMayHaveAnyNumberOfEscapedCharacters() {
        String object = "<object name='A'><properties><property name='json' value='%s'/></properties></object>";
        MapRig.Imported map = objects("", object.formatted("&quot;".repeat(120_000)));
        assertThat(map.entity("A").info().properties().get("json")).isEqualTo(Value.of("\"".repeat(120_000)));
    }

    @Test
    void textIsPlacedInItsBox() {
        MapRig.Imported map = objects("", """
                <object name='Sign' x='10' y='10' width='100' height='50'>
                  <text pixelsize='8' halign='right' valign='bottom' bold='1' italic='1'>Keep out</text>
                </object>""");
        assertThat(map.entity("Sign").transform()).isEqualTo(Transform.at(110, 55));
        assertThat(map.entity("Sign").get(Components.TEXT))
                .isEqualTo(Text.of("Keep out")
                        .withSize(8)
                        .withColor(Color.BLACK)
                        .withAlign(Text.Align.RIGHT)
                        .withBold(true));
        assertThat(map.report()).contains("a text's \"italic\" is left out");
    }

    @Test
    void objectsAreSortedFromTheTopUnlessTheLayerSaysOtherwise() {
        String two = "<object id='1' name='Low' y='9'/><object id='1' name='High' y='1'/></objectgroup>";
        assertThat(rig.bring(MapRig.map("<objectgroup>" + two)).names()).endsWith("High", "Low");
        assertThat(rig.bring(MapRig.map("<objectgroup draworder='index'>" + two))
                        .names())
                .endsWith("Low", "High");
    }

    private MapRig.Imported objects(String tileset, String objects) {
        return rig.bring(MapRig.map(tileset + "<objectgroup>" + objects + "</objectgroup>"));
    }
}
