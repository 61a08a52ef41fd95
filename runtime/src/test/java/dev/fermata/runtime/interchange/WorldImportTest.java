package dev.fermata.runtime.interchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.levels.WorldMap;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldImportTest {
    @TempDir
    Path folder;

    private MapRig rig;

    @BeforeEach
    void makeRig() {
        rig = new MapRig(folder);
    }

    private List<String> places() {
        return WorldMap.read(new Project(rig.project())).levels().stream()
                .map(level -> String.format(
                        Locale.ROOT,
                        "%s in %s: %.0f %.0f %.0f %.0f",
                        level.scene().replace(Project.SCENE_ENDING, ""),
                        level.world(),
                        level.x(),
                        level.y(),
                        level.width(),
                        level.height()))
                .toList();
    }

    private static String level(String name, int x, int depth) {
        return "{'identifier': '%s', 'iid': '%s', 'pxWid': 32, 'pxHei': 16, 'worldX': %d, 'worldY': %d, 'worldDepth': %d}"
                .formatted(name, name, x, x, depth);
    }

    private static String world(String layout, String... levels) {
        return "{'identifier': '" + layout + "', 'worldLayout': '" + layout + "', 'levels': ["
                + String.join(",", levels) + "]}";
    }

    @Test
    void eachLayoutAndDepthOfLdtkBecomesAWorld() {
        rig.bring(
                "a.ldtk",
                "{'jsonVersion': '1.5.3', 'defs': {}, 'worlds': ["
                        + String.join(
                                ",",
                                world("LinearHorizontal", level("A", -1, 0), level("B", -1, 0)),
                                world("LinearVertical", level("C", -1, 0), level("D", -1, 0)),
                                world("GridVania", level("E", -64, 0), level("F", -64, 1)),
                                world("Free", level("G", 7, 0)))
                        + "]}");
        assertThat(places())
                .containsExactly(
                        "LinearHorizontal/A in a LinearHorizontal: 0 0 32 16",
                        "LinearHorizontal/B in a LinearHorizontal: 32 0 32 16",
                        "LinearVertical/C in a LinearVertical: 0 0 32 16",
                        "LinearVertical/D in a LinearVertical: 0 16 32 16",
                        "GridVania/E in a GridVania: -64 -64 32 16",
                        "GridVania/F in a GridVania, depth 1: -64 -64 32 16",
                        "Free/G in a Free: 7 7 32 16");
    }

    @Test
    void aTiledWorldSharesTilesetsLinksItsMapsAndJoinsTheProjectsWorld() {
        rig.write("sheet.tsx", MapRig.PLAIN_SHEET.replace("firstgid='1'", ""));
        String map = MapRig.map("<properties><property name='next' type='file' value='m-1_2.tmx'/></properties>"
                + "<tileset firstgid='1' source='sheet.tsx'/>" + MapRig.layer("Ground", "", "1,2,3,4"));
        Stream.of("start.tmx", "m-1_2.tmx", "m0_0.tmx", "m5_5.tmx.bak").forEach(name -> rig.write(name, map));
        MapRig.Imported first = rig.bring("land.world", """
                {'type': 'world', 'maps': [{'fileName': 'start.tmx', 'x': 3, 'y': 4}, {'fileName': 'gone.tmx'}],
                 'patterns': [{'regexp': 'm(-?[0-9]+)_([0-9]+)', 'multiplierX': 16, 'multiplierY': -16, 'offsetX': 100}]}""");
        assertThat(places())
                .containsExactly(
                        "start in land: 3 4 16 16", "m-1_2 in land: 84 -32 16 16", "m0_0 in land: 100 0 16 16");
        assertThat(first.properties("start")).contains("m-1_2.scene.json");
        assertThat(first.report()).contains("\"gone.tmx\" is missing");
        assertThat(Folders.files(rig.project().resolve("tilesets"))).hasSize(1);

        Path more = rig.write("more.world", "{'maps': [{'fileName': 'start.tmx'}]}");
        ImportPlan second = Maps.plan(more, rig.project().resolve("more"));
        assertThat(second.conflicts()).isEmpty();
        second.write();
        assertThat(places()).hasSize(4).endsWith("more/start in more: 0 0 16 16");
        rig.write("more.world", "{'maps': [{'fileName': 'start.tmx', 'x': 1}]}");
        assertThat(Maps.plan(more, rig.project().resolve("more")).conflicts())
                .containsExactly(rig.project().resolve(WorldMap.FILE));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "(a)|must capture two numbers",
                "(a)(|Unclosed group",
                "(a)(a)|captures no whole number",
                "(?:.*){20}(x)(y)|takes too long",
                "(1)(2)|the world has no maps"
            })
    void aPatternThatCannotPlaceAMapIsRefused(String regexp, String reason) {
        rig.write("a".repeat(40) + ".tmx", MapRig.map(""));
        assertThatThrownBy(() -> rig.plan("a.world", "{'patterns': [{'regexp': '" + regexp + "'}]}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(reason);
    }
}
