package dev.fermata.runtime.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.cli.Cli;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.tiles.TileRig;
import dev.fermata.runtime.workbench.Playtest;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingTest {
    @TempDir
    Path project;

    private final StringWriter out = new StringWriter();
    private Rig rig;
    private Path file;

    @BeforeEach
    void record() {
        file = project.resolve("takes/walk & talk" + Recording.ENDING);
        rig = TileRig.of(
                project, "'0,0': '0'", Rig.entity("Hero", "", "Walker"), Rig.entity("Coin", "'shape': {}", "Spinner"));
        rig.run("""
            play; set Hero.transform.y 4; step 5; press right; point 3 4; step 20; timescale 0.5; disable physics; tile Ground 1 0 2
            destroy Coin; step 5; undo; set Coin.Spinner.speed 1; step 5; goto 32; set Hero.transform.y 9; retake
            goal by 40 Hero.transform.x > 30; goal exists(Coin)""");
        rig.run("record \"" + file + "\"");
    }

    private int replay(Object... arguments) {
        PrintWriter writer = new PrintWriter(out, true);
        return Cli.run(
                null,
                writer,
                writer,
                Stream.concat(Stream.of("replay"), Arrays.stream(arguments).map(String::valueOf))
                        .toArray(String[]::new));
    }

    private void rewrite(Path path, String from, String to) {
        assertThat(TextFile.read(path)).contains(from);
        SafeFile.write(path, TextFile.read(path).replace(from, to));
    }

    @Test
    void itReplaysAndOpensOnTheTimelineAsItWasPlayed() {
        assertThat(rig.said(Message.Level.WARNING)).isEmpty();
        assertThat(replay(project)).as(out::toString).isZero();
        assertThat(out.toString()).startsWith("[1/1] ").contains("ok, 35 frames");
        Playtest.replay(file);
        Rig other = new Rig(project.resolve("test.scene.json")).run("replay \"" + file + "\"; expect frame == 35");
        assertThat(other.ask("checksum")).isEqualTo(rig.ask("checksum"));
        assertThat(other.run("goto 27").ask("checksum"))
                .isEqualTo(rig.run("goto 27").ask("checksum"));
        assertThat(other.said(Message.Level.WARNING)).isEmpty();
    }

    @Test
    void aLevelMayBeRedecoratedButNotMadeUnbeatable() throws Exception {
        rewrite(project.resolve("test.scene.json"), "\"shape\": {}", "\"shape\": {\"width\": 3}");
        assertThat(replay(file)).isEqualTo(1);
        assertThat(out.toString())
                .contains("frame 0 is the first that differs", "changed since it was recorded: test.scene.json");
        assertThat(replay("--goals", file)).isZero();
        Playtest.replayGoals(file);
        Rig.script(project, "Walker", "");
        assertThat(replay("--goals", "--junit", project.resolve("report.xml"), file))
                .isEqualTo(1);
        assertThat(DocumentBuilderFactory.newDefaultInstance()
                        .newDocumentBuilder()
                        .parse(project.resolve("report.xml").toFile())
                        .getElementsByTagName("failure")
                        .item(0)
                        .getTextContent())
                .contains("goal missed: by frame 40, Hero.transform.x > 30", "scripts/Walker.java");
        assertThatThrownBy(() -> Playtest.replayGoals(file)).hasMessageContaining("goal missed");
    }

    @Test
    void theFirstFrameThatDiffersIsNamedHereAndOnTheTimeline() {
        rewrite(project.resolve("scripts/Walker.java"), "\"right\"", "\"fire\"");
        assertThat(replay(file)).isEqualTo(1);
        assertThat(out.toString()).contains("frame 6 is the first that differs");
        assertThat(rig.run("replay \"" + file + "\"").said(Message.Level.WARNING))
                .contains("warning: frame 6 is the first that differs from the recording");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        "format": 1       | "format": 2        | :2: format: format 2 is from a newer Fermata
        test.scene.json", | gone.scene.json",  | :3: its scene is missing
        "frames": 35      | "frames": 36       | the file is damaged
        "checksums": "    | "checksums": "!    | they are damaged
        "frame": 6,       | "frame": -6,       | expected a frame from 0
        x > 30            | x >                | expected a name
        "timescale": 0.5  | "timescale": -1    | the time scale goes from 0
        "goals": [        | "goals": {         | :
        """)
    void aBadFileIsRefusedWithItsPlace(String from, String to, String message) {
        rewrite(file, from, to);
        assertThat(replay(file)).isEqualTo(2);
        assertThat(out.toString().lines()).singleElement().asString().contains(Recording.ENDING + ":", message);
    }

    @Test
    void anUnsavedSceneIsNotRecorded() {
        assertThatThrownBy(() -> rig.run("stop; set Hero.transform.x 1; play; record x"))
                .hasMessageContaining("save the scene first");
    }

    @Test
    void aGoalThatNoFileCouldHoldIsNotRecorded() {
        assertThatThrownBy(() -> rig.run("goal by 10000001 frame == 1; record \"" + file + "\""))
                .hasMessageEndingWith("end by frame 10000000");
    }

    /** As if an earlier release had computed frame 0 otherwise. */
    private void makeOlder() {
        String text = TextFile.read(file)
                .replaceFirst(",\\s*\"rules\": \\d+", "")
                .replaceFirst("(\"checksums\": \")..", "$1AA");
        SafeFile.write(file, text.replace("\"format\": 1,", "\"format\": 1, \"note\": \"mine\","));
    }

    @Test
    void aRecordingOfOlderRulesIsJudgedByItsGoalsAndCanBeUpdated() {
        makeOlder();
        assertThat(replay(file)).isZero();
        assertThat(out.toString()).contains("warning: frame 0 is the first that differs", "--update");
        Playtest.replay(file);

        assertThat(replay("--update", file)).isZero();
        assertThat(TextFile.read(file)).contains("\"rules\": " + Recording.RULES, "\"note\": \"mine\"");
        out.getBuffer().setLength(0);
        assertThat(replay(file)).isZero();
        assertThat(out.toString()).doesNotContain("warning");
    }

    @Test
    void olderRulesExcuseNoChangeOfTheUsersOwn() {
        makeOlder();
        Rig.script(project, "Added", "");
        assertThat(replay(file)).isEqualTo(1);
        assertThat(out.toString()).contains("changed since it was recorded: scripts/Added.java");
    }

    @Test
    void aRecordingThatMissesAGoalIsNotUpdated() {
        Rig.script(project, "Walker", "");
        String before = TextFile.read(file);
        assertThat(replay("--update", file)).isEqualTo(1);
        assertThat(file).hasContent(before);
    }
}
