package dev.fermata.runtime.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryQueriesTest {
    /** Its first line is the file's second. */
    private static final String ARCHER = """
        public int arrows = 5;
        List<Integer> shots = new ArrayList<>();
        public void update(FrameInfo frame) {
            if (input().pressed("fire")) {
                arrows = fewer();
                shots.add(1);
                entity().setVelocity(0, -100);
                game().find("Target").orElseThrow().script(Archer.class).orElseThrow().arrows += 10;
                game().spawn("dot.prefab.json", 7, 0);
            }
        }
        int fewer() {
            return arrows - 1;
        }
        """;

    @TempDir
    Path project;

    private Rig rig;

    @BeforeEach
    void play() {
        Rig.script(
                project,
                "Archer",
                ARCHER.replace("input().pressed(\"fire\")", "input().pressed(\"fire\") && entity().has(Body.class)"));
        SafeFile.write(
                project.resolve("dot.prefab.json"),
                "{\"format\": 1, \"entities\": [{\"id\": \"dot\", \"name\": \"Dot\"}]}");
        rig = Rig.of(
                        project,
                        Rig.entity("Hero", "'body': {'gravityScale': 0}, 'collider': {}", "Archer"),
                        Rig.entity("Hat", "'parent': 'hero'"),
                        Rig.entity("Roof", "'transform': {'y': -60}, 'collider': {}"),
                        Rig.entity("Target", "", "Archer"))
                .run("step 9; press fire; step; release fire; step 5");
    }

    private List<String> lines(String command) {
        rig.messages.clear();
        return rig.run(command).said(Message.Level.INFO);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Hero.body.vy         | frame 10: Hero.body.vy 0 → -100 by Archer.java:8
        Hero.Archer.arrows   | frame 10: Hero.Archer.arrows 5 → 4 by Archer.java:6
        Hero.Archer.shots    | frame 10: Hero.Archer.shots [] → [1] by Archer.java:7
        Target.Archer.arrows | frame 10: Target.Archer.arrows 5 → 15 by Archer.java:9
        Dot.transform.x      | frame 10: Dot.transform.x began as 7 by Archer.java:10
        Hero.transform.y     | by physics
        Hat.world.y          | by physics
        frame                | frame 15: frame 14 → 15 by clock
        Roof.transform.y     | Roof.transform.y hasn't changed since frame 0
        """)
    void whyNamesEachKindOfWriter(String path, String answer) {
        String checksum = rig.ask("checksum");
        assertThat(lines("why " + path)).singleElement().asString().endsWith(answer);
        assertThat(rig.run("expect frame == 15").ask("checksum")).isEqualTo(checksum);
    }

    @Test
    void whyNamesAHandEditAlsoInFrameZeroAndEveryWriterOfTheFrame() {
        assertThat(lines("play; set Roof.transform.x 3; step 4; why Roof.transform.x"))
                .containsExactly("frame 0: Roof.transform.x 0 → 3 by hand");
        assertThat(lines("press fire; step; set Hero.body.vy 1; why Hero.body.vy"))
                .containsExactly(
                        "frame 5: Hero.body.vy -100 → 1 by hand",
                        "  and before that in the frame, 0 → -100 by Archer.java:8");
    }

    @Test
    void whereTheCodeHasChangedWhyNamesTheScriptAlone() {
        Rig.script(project, "Archer", "\n" + ARCHER);
        assertThat(rig.ask("reload; why Hero.body.vy")).isEqualTo("frame 10: Hero.body.vy 0 → -100 by Archer");
    }

    @Test
    void diffGroupsAFramesChangesByWriterInRunningOrder() {
        assertThat(lines("goto 10; set Hat.name Cap; diff"))
                .containsExactly(
                        "input",
                        "  fire pressed",
                        "scripts: Archer",
                        "  Hero.body.vy 0 → -100",
                        "  Dot born",
                        "  Hero.Archer.arrows 5 → 4",
                        "  Hero.Archer.shots [] → [1]",
                        "  Target.Archer.arrows 5 → 15",
                        "physics",
                        "  Hero.transform.y 0 → -1.667",
                        "hand",
                        "  Cap.name Hat → Cap");
        assertThat(rig.play().queries().diff(Set.of("target")).groups())
                .extracting(FrameDiff.Group::writer)
                .containsExactly("input", "scripts: Archer");
        assertThat(lines("pausewhen Hero.transform.y < -28; step 60; diff")).contains("  Hero and Roof touch");
        assertThat(lines("destroy Dot; diff")).contains("  Dot gone");
    }

    @Test
    void findLandsOnTheFirstMatchAndGoesThroughTheOthers() {
        rig.run("press fire; step 2; release fire; step; press fire; step 3; goto 17");
        rig.run(
                "find Hero.Archer.arrows < 5 and Hero.Archer.arrows != 3; expect frame == 10; find next; expect frame == 19; find previous; expect frame == 10");
        assertThat(rig.play().queries().matches().orElseThrow().runs())
                .containsExactly(Map.entry(10L, 15L), Map.entry(19L, 21L));
        assertThat(rig.ask("find previous")).isEqualTo("there is no earlier match");
        rig.run("find Hat.world.y < -4; expect frame == 12; goto 0; find Dot.transform.x == 7; expect frame == 10");
        assertThat(rig.ask("find entities > 99")).isEqualTo("no recorded frame has entities > 99");
        rig.run("expect frame == 10");
        assertThatThrownBy(() -> rig.run("find Hero.transfrom.x > 1"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("did you mean transform?");
    }

    @Test
    void findFollowsAnEntityThatGetsItsNameLater() {
        rig.run("set Hero.name Robin; step 2; goto 3; find Robin.Archer.arrows == 4; expect frame == 15");
    }

    @Test
    void aCurveHasThePastAndFollowsARetake() {
        rig.run("plot Hero.body.vy; step 1");
        Curve curve = rig.play().queries().curves().get(0);
        assertThat(List.of(curve.at(9), curve.at(10), curve.at(16))).containsExactly(0.0, -100.0, -100.0);
        rig.run("goto 5; set Hero.body.vy 1; retake");
        assertThat(List.of(curve.at(4), curve.at(5), curve.at(9))).containsExactly(0.0, 1.0, 1.0);
    }
}
