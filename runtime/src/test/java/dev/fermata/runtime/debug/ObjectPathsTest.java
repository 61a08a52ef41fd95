package dev.fermata.runtime.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.console.Console;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjectPathsTest {
    @TempDir
    Path project;

    private Rig rig;

    /** The entity and the class are both named Hero. Line 11 counts the frames. */
    @BeforeEach
    void play() {
        Rig.script(project, "Hero", """
                static class Idle {}
                static class Chase { int[][] trail = new int[2][200]; }
                static int jumps;
                Object state = new Idle();
                Map<String, Chase> foes = new HashMap<>(Map.of("big one.2", new Chase()));
                List<Chase> past = new ArrayList<>(List.of(new Chase()));
                public void update(FrameInfo frame) {
                    if (jumps == 3) state = past.get(0);
                    past.get(0).trail[1][150] = jumps;
                    jumps++;
                }
                """);
        rig = Rig.of(project, Rig.entity("Hero", "", "Hero")).run("play; step 6");
    }

    @Test
    void aClassThatSharesItsNameWithAnEntityStillHasPathsToItsStatics() {
        rig.run("expect Hero.jumps == 6 and Hero.transform.x == 0; find Hero.jumps == 2; expect frame == 2");
        assertThat(rig.ask("why Hero.jumps")).endsWith("1 → 2 by Hero.java:11");

        rig.run("set Hero.jumps 20; pausewhen Hero.jumps > 22; step 9; expect frame == 5");
    }

    @Test
    void aCurveFollowsAPathIntoObjects() {
        rig.run("plot Hero.Hero.past[0].trail[1][150]; step");

        Curve curve = rig.play().queries().curves().get(0);
        assertThat(List.of(curve.at(2), curve.at(7))).containsExactly(1.0, 6.0);
    }

    @Test
    void diffNamesTheClassesWhereOneStateReplacesAnother() {
        rig.run("back 2; diff");

        assertThat(String.join("\n", rig.said(Message.Level.INFO)))
                .contains("Hero.Hero.state.class Idle → Chase", "Hero.jumps 3 → 4");
    }

    @Test
    void aLinesConditionReachesIntoItsObjectsToAnyDepth() {
        rig.run("pausepoint Hero.java:11 if past[0].trail[1][150] == 8 and state.class == \"Chase\""
                + " and foes[\"big one.2\"].trail.size == 2 and foes.size == 1 and Hero.jumps == 8");

        rig.run("step 9; expect frame == 9");
        assertThat(rig.said(Message.Level.WARNING)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "get Hero.ju| get Hero.jumps",
                "get Hero.tr| get Hero.transform.",
                "why Hero.Hero.st| why Hero.Hero.state.",
                "why Hero.Hero.state.c| why Hero.Hero.state.class",
                "plot Hero.Hero.past.| plot Hero.Hero.past.size",
                "get Hero.Hero.past[| get Hero.Hero.past[0].",
                "get Hero.Hero.foes[\"big one.| get Hero.Hero.foes[\"big one.2\"].",
                "find Hero.Hero.foes[\"big one.2\"].t| find Hero.Hero.foes[\"big one.2\"].trail"
            })
    void completion(String typed, String completed) {
        assertThat(Console.inWindow(rig.bench.playMode()).complete(typed)).containsExactly(completed);
    }

    @Test
    void aPathMayStartAtASystemOrAnEnumsConstant(@TempDir Path other) {
        SafeFile.write(other.resolve("scripts/Score.java"), """
                import dev.fermata.api.*;
                public class Score extends GameSystem {
                    enum Item { COIN; int timesFound; }
                    int points;
                    public void update(FrameInfo frame) { points += 2; Item.COIN.timesFound++; }
                }""");
        Rig.of(other, Rig.entity("A", ""))
                .run("play; step 3; expect Score.points == 6 and Item.COIN.timesFound == 3")
                .run("set Score.points 10; set Item.COIN.timesFound 7; step")
                .run("expect scene.Score.points == 12 and Item.COIN.timesFound == 8")
                .run("find Score.points == 4; expect frame == 2");
    }
}
