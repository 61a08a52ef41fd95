package dev.fermata.runtime.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.explore.Levels;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.render.ImageFile;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExploreCommandTest {
    @TempDir
    static Path project;

    private static Levels levels;

    private final CommandRig cli = new CommandRig();

    @BeforeAll
    static void writeScripts() {
        levels = new Levels(project);
    }

    @Test
    void aRouteReplaysHasWindowsAndIsMendedUntilTheLevelIsShut(@TempDir Path out) {
        Path scene = levels.writePit("pit", 100);
        Path route = out.resolve("goal.recording.json");
        assertThat(cli.run("explore", scene, "--goal", Levels.WON, "--out", out, "--frames", 3000))
                .isEqualTo(Exit.OK);
        assertThat(cli.run("replay", "--windows", route)).isEqualTo(Exit.OK);
        assertThat(cli.out).containsPattern("frame \\d+, jump: a window of \\d+");

        levels.writePit("pit", 100, Levels.block("Hurdle", 300, -40, 310, 10));
        assertThat(cli.run("replay", "--mend", "--frames", 3000, route)).isEqualTo(Exit.OK);
        assertThat(cli.out).contains("mended");
        assertThat(cli.err).contains("searching for input for");
        assertThat(cli.run("replay", route)).isEqualTo(Exit.OK);

        String mended = TextFile.read(route);
        levels.writePit("pit", 100, Levels.block("Wall", 300, -400, 310, 10));
        assertThat(cli.run("replay", "--mend", "--frames", 500, route)).isEqualTo(Exit.FAILED);
        assertThat(cli.out).contains("not found in").contains("got as far as 2");
        assertThat(route).hasContent(mended);
    }

    @Test
    void aFaultsRecordingFailsUntilTheFaultIsGone(@TempDir Path out) {
        Path scene = levels.writePit("ledge", 900);
        Path map = out.resolve("map.png");
        assertThat(cli.run(
                        "explore",
                        scene,
                        "--goal",
                        Levels.WON,
                        "--never",
                        "Hero.transform.x > 60",
                        "--frames",
                        1000,
                        "--out",
                        out,
                        "--map",
                        map,
                        "--tag",
                        "flag",
                        "--json"))
                .isEqualTo(Exit.FAILED);
        assertThat(cli.out).contains("\"result\": \"not found\"", "\"kind\": \"never\"", "\"name\": \"flag\"");
        assertThat(ImageFile.size(map).x()).isGreaterThan(1000);
        assertThat(cli.run("replay", "--goals", out)).isEqualTo(Exit.FAILED);
        assertThat(cli.out).contains("Hero.transform.x > 60 holds");

        levels.writePit("ledge", 900, Levels.block("Wall", 40, -400, 50, 10));
        assertThat(cli.run("replay", "--goals", out)).isEqualTo(Exit.OK);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --goal    | Hero.Jumper.wonn    | wonn
            --never   | Nobody.body.vx > 1  | no frame could answer
            --actions | left,jmup           | jmup
            """)
    void aSlipIsRefused(String option, String value, String expected) {
        assertThat(cli.run("explore", levels.writePit("slip", 100), "--frames", 1, option, value))
                .isEqualTo(Exit.REFUSED);
        assertThat(cli.err).contains(expected);
    }
}
