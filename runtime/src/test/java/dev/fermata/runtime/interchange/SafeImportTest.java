package dev.fermata.runtime.interchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an import may touch, and how it meets a broken map. */
class SafeImportTest {
    private static final String GOOD = MapRig.map(MapRig.PLAIN_SHEET + MapRig.layer("A", "", "1,2,3,4"));

    private MapRig rig;

    @BeforeEach
    void start(@TempDir Path folder) {
        rig = new MapRig(folder);
    }

    @Test
    void aPlanWritesNothingAndASecondImportChangesNothing() {
        ImportPlan plan = rig.plan("level.tmx", GOOD);
        assertThat(rig.project()).doesNotExist();
        plan.write();
        assertThat(Project.sceneFor(rig.project())).isEqualTo(plan.scenes().get(0));
        assertThat(rig.plan("level.tmx", GOOD).conflicts()).isEmpty();
        assertThat(rig.plan("level.tmx", GOOD.replace("1,2,3,4", "4,3,2,1")).conflicts())
                .isEqualTo(plan.scenes());
    }

    @Test
    void insideAProjectPathsStartAtItsRoot() {
        SafeFile.write(rig.project().resolve(Project.FILE), "{}");
        Path levels = rig.project().resolve("levels");
        MapRig.Imported map = MapRig.Imported.of(Maps.plan(rig.write("level.tmx", GOOD), levels));
        assertThat(map.tiles("A").tilesets()).containsExactly("levels/tilesets/sheet.tileset.json");
        assertThat(levels.resolve(Project.FILE)).doesNotExist();
        assertThat(rig.project().resolve(Project.FILE)).hasContent("{}");
    }

    @Test
    void aFailedWritePutsEverythingBack() throws IOException {
        Path image = rig.project().resolve("images/sheet.png");
        SafeFile.write(image, "old");
        Files.createDirectories(rig.project().resolve("level.scene.json"));
        assertThatThrownBy(rig.plan("level.tmx", GOOD)::write).hasMessageContaining("it is a folder");
        assertThat(Folders.files(rig.project())).containsExactly(image);
        assertThat(image).hasContent("old");
        assertThat(rig.project().resolve("tilesets")).doesNotExist();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Links need a privilege there.")
    void nothingIsWrittenThroughALink() throws IOException {
        Path outside = Files.createDirectories(rig.folder().resolve("outside"));
        Files.createSymbolicLink(Files.createDirectories(rig.project()).resolve("tilesets"), outside);
        assertThatThrownBy(rig.plan("level.tmx", GOOD)::write).hasMessageContaining("this is a link");
        assertThat(outside).isEmptyDirectory();
        assertThat(Folders.files(rig.project())).isEmpty();
    }

    @Test
    void onlyImagesAreCopiedAndOnlyIntoTheFolder() {
        rig.write("diary.txt", "private");
        MapRig.Imported map = rig.bring(GOOD.replace("'sheet'", "'../../sheet'").replace("sheet.png", "diary.txt"));
        assertThat(Folders.files(rig.project()).stream().map(new Project(rig.project())::relative))
                .containsExactlyInAnyOrder(Project.FILE, "level.scene.json", "tilesets/_.._sheet.tileset.json");
        assertThat(map.report()).contains("\"diary.txt\" can't be read: it is not a PNG");
    }

    @Test
    void anElementWithTooManyAttributesIsRefused() {
        String attributes =
                IntStream.range(0, 201).mapToObj(i -> " a" + i + "='1'").collect(Collectors.joining());
        assertThatThrownBy(() -> rig.plan("level.tmx", "<map>\n<object" + attributes + "/></map>"))
                .hasMessageContaining("level.tmx:2: an element has more than the limit of 200 attributes");
    }

    @Test
    void aDoctypeIsPassedOverAndItsEntitiesAreNotExpanded() {
        Path broken = rig.write("map.dtd", "this would not parse");
        assertThat(rig.bring("<!DOCTYPE map SYSTEM '" + broken.toUri() + "'>" + GOOD)
                        .cells("A"))
                .hasSize(4);
        String doctype = "<!DOCTYPE map [<!ENTITY note SYSTEM '"
                + rig.write("note.txt", "private").toUri() + "'>]>";
        String map = MapRig.map("<properties><property name='n'>&note;</property></properties>");
        assertThatThrownBy(() -> rig.plan("level.tmx", doctype + map))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("level.tmx:2:")
                .hasMessageNotContaining("private");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1,2,3,4           | 1,2,3                    | :2: the data ends after 3 of 4 cells
            1,2,3,4           | 1,2,3,4,1                | :2: the data goes on after its 4 cells
            1,2,3,4           | 1,2,x,4                  | :2: the data has "x" in cell 3
            1,2,3,4           | 1,2,3,4294967296         | :2: a tile's gid is a whole number
            firstgid='1'      | firstgid='2'             | :2: no tileset has the gid 1
            'A' width='2'     | 'A' width='2000000000'   | :2: a size of 2000000000 by 2 is out of range
            'A' width='2'     | 'A' width='wide'         | :2: width: expected a number
            'csv'             | 'base64' compression='zstd' | :2: the data is damaged
            'csv'             | 'base64' compression='rar'  | :2: compression: expected zlib, gzip or zstd
            orthogonal        | round                    | :1: orientation: expected orthogonal or isometric
            tileheight='8'><i | tileheight='0'><i        | :2: a tile's size
            name='sheet'      | source='gone.tsx'        | :2: the tileset "gone.tsx" is missing
            </layer>          | </group>                 | :2: malformed XML
            """)
    void aBrokenMapIsRefusedAtItsLine(String good, String bad, String message) {
        assertThatThrownBy(() -> rig.plan("level.tmx", GOOD.replace(good, bad)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("level.tmx" + message);
        assertThat(rig.project()).doesNotExist();
    }

    @Test
    void aFaultInJsonHasItsLineToo() {
        assertThatThrownBy(() -> rig.plan("level.tmj", """
                {'orientation': 'orthogonal', 'tilewidth': 8, 'tileheight': 8, 'layers': [
                  {'type': 'objectgroup', 'objects': [
                    {'x': 1},
                    {'x': true}]}]}""")).hasMessageContaining("level.tmj:4: x: expected a number");
    }

    @ParameterizedTest
    @ValueSource(strings = {"zlib", "gzip", "zstd"})
    void unpackingStopsAtTheDeclaredSize(String compression) throws IOException {
        String data =
                "'base64' compression='" + compression + "'>" + TiledLayersTest.packed(new byte[1 << 22], compression);
        assertThatThrownBy(() -> rig.plan("level.tmx", GOOD.replace("'csv'>1,2,3,4", data)))
                .hasMessageContaining("the data goes on after its 4 cells");
    }

    @Test
    void nestingIsBounded() {
        assertThatThrownBy(() -> rig.plan("level.tmx", MapRig.map("<group>".repeat(5000) + "</group>".repeat(5000))))
                .hasMessageContaining("nested more than");
    }

    @Test
    void anInterruptCallsThePlanOff() {
        Path map = rig.write("level.tmx", GOOD);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> Maps.plan(map, rig.project())).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void mapsAreToldFromOtherFiles() {
        assertThat(Stream.of(
                        Path.of("a.TMX"), Path.of("a.tmj"), Path.of("a.ldtk"), rig.write("a.json", "{'layers': []}")))
                .allMatch(Maps::isMap);
        assertThat(Stream.of(
                        Path.of("a.tsx"),
                        Path.of("gone.json"),
                        rig.write("b.json", "{'tiles': []}"),
                        rig.write("a.scene.json", "{'layers': []}")))
                .noneMatch(Maps::isMap);
    }
}
