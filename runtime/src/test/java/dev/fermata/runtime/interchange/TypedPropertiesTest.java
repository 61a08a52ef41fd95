package dev.fermata.runtime.interchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Hint;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.interchange.export.TiledExport;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Link;
import dev.fermata.runtime.value.Property;
import dev.fermata.runtime.value.Value;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Properties keep their types through an import, the console, a script and an export. */
class TypedPropertiesTest {
    private static final String MAP = MapRig.map("""
            <objectgroup name='things'><object id='1' name='Door' x='0' y='0'><properties>
            <property name='code' value='#102030'/>
            <property name='far' type='file' value='far.lua'/>
            <property name='glow' type='color' value='#ff102030'/>
            <property name='key' type='object' value='2'/>
            <property name='level' type='int' propertytype='Level' value='1'/>
            <property name='near' type='file' value='../game/talk/near.txt'/>
            <property name='noColor' type='color' value=''/>
            <property name='noKey' type='object' value='0'/>
            <property name='side' propertytype='Side' value='West'/>
            <property name='width' type='int' value='16'/>
            </properties></object><object id='2' name='Key' x='8' y='0'/></objectgroup>""");

    @TempDir
    Path folder;

    private MapRig maps;
    private MapRig.Imported imported;

    @BeforeEach
    void importMap() {
        maps = new MapRig(folder);
        SafeFile.write(maps.project().resolve("talk/near.txt"), "Hello");
        maps.write("game.tiled-project", """
                {'propertyTypes': [{'name': 'Side', 'type': 'enum', 'values': ['East', 'West']},
                  {'name': 'Level', 'type': 'enum', 'storageType': 'int', 'values': ['Easy', 'Hard']}]}""");
        imported = maps.bring(MAP);
    }

    @Test
    void anImportKeepsEachType() {
        assertThat(imported.properties("Door"))
                .contains(
                        "'code': {'@text': '#102030'}",
                        "'far': {'@file': 'far.lua'}",
                        "'glow': '#102030'",
                        "'key': {'@entity': 'object-2'}",
                        "'level': {'@choice': 1, 'options': ['Easy', 'Hard'], 'type': 'Level'}",
                        "'near': {'@file': 'talk/near.txt'}",
                        "'noColor': {'@color': null}",
                        "'noKey': {'@entity': null}",
                        "'side': {'@choice': 'West', 'options': ['East', 'West'], 'type': 'Side'}");
        assertThat(Link.in(
                        FieldType.of("properties", new AnyType(true)),
                        imported.entity("Door").info().properties()))
                .filteredOn(link -> link.hint().asset() == Hint.Asset.FILE)
                .extracting(Link::target)
                .containsExactly("far.lua", "talk/near.txt");
    }

    @ParameterizedTest
    @ValueSource(strings = {"back.tmx", "back.tmj"})
    void anExportGivesThemBack(String name) {
        Path out = folder.resolve("source").resolve(name);
        TiledExport.write(imported.scene(), new Project(maps.project()), out);

        assertThat(MapRig.Imported.of(Maps.plan(out, maps.project())).properties("Door"))
                .isEqualTo(imported.properties("Door"));
    }

    @Test
    void theConsoleReadsPlainValuesAndKeepsTypes() {
        Rig rig = new Rig(imported.file());
        rig.run("set Door.entity.properties.side East; set Door.entity.properties.level Easy");
        rig.run("set Door.entity.properties.far other.lua; set Door.entity.properties.noKey Key");
        rig.run("set Door.entity.properties.width *=2; set Door.transform.x 16*3; set Door.transform.x +=8");

        assertThat(rig.ask("get Door.entity.properties.side")).isEqualTo("East");
        assertThat(rig.ask("get Door.transform.x")).isEqualTo("56");
        assertThat(rig.ask("get Door.entity.properties").replace('"', '\''))
                .contains(
                        "{'@choice': 'East', 'options'",
                        "{'@choice': 0, 'options'",
                        "{'@file': 'other.lua'}",
                        "'noKey': {'@entity': 'object-2'}",
                        "'width': 32");
    }

    @Test
    void scriptsReadEachType() {
        Rig.script(maps.project(), "Reader", """
                public String read;
                @Override public void start() {
                    Entity door = game().find("Door").orElseThrow();
                    read = door.property("key", Entity.class).orElseThrow().name()
                            + " " + door.property("glow", Color.class).orElseThrow().blue()
                            + " " + door.property("level", String.class).orElseThrow()
                            + " " + door.property("near", String.class).orElseThrow()
                            + " " + door.property("noKey", Entity.class).isPresent();
                }""");
        SafeFile.write(
                imported.file(),
                TextFile.read(imported.file())
                        .replace("\"name\": \"Key\"", "\"name\": \"Key\", \"scripts\": [{\"class\": \"Reader\"}]"));
        Rig rig = new Rig(imported.file());
        rig.run("play; step");

        assertThat(rig.ask("get Key.Reader.read")).isEqualTo("Key 48 Hard talk/near.txt false");
    }

    @Test
    void anObjectThatOnlyResemblesATypeStaysWhole() {
        Fields own = Fields.of("@file", Value.of("a.txt")).with("note", Value.of(1));

        assertThat(Property.read(own).kind()).isEqualTo(Property.Kind.OTHER);
        assertThat(Property.read(own).stored()).isEqualTo(own);
    }
}
