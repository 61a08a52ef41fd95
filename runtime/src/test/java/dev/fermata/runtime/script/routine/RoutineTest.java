package dev.fermata.runtime.script.routine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.Jars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One script holds all the cases, so that they share a compilation. Its field {@code which} picks one. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RoutineTest {
    private static final String CASES = """
        import dev.fermata.api.*; import dev.fermata.api.routine.*; import static dev.fermata.api.routine.Wait.*; import java.util.*;
        public class Cases extends Script {
            public String which = "";
            static String log = "";
            long now;
            int gold;
            Routine routine;
            void note(String text) { log += text + now + " "; }
            void go(Runnable body) { routine = game().start(body); }
            public void update(FrameInfo frame) {
                now = frame.number();
                if (input().pressed("fire")) routine.cancel();
                if (input().pressed("pause")) { if (game().isPaused()) game().resume(); else game().pause(); }
                if (now == 1) begin();
            }
            void begin() {
                switch (which) {
                    case "order" -> { go(() -> { note("a"); go(() -> { frames(2); note("c"); }); frames(1); frames(1); note("b"); }); note("started"); }
                    case "atOnce" -> go(() -> { frames(0); seconds(0); until(() -> true); note("x"); });
                    case "until" -> go(() -> { until(() -> { note("?"); return now == 3; }); note("!"); });
                    case "seconds" -> go(() -> { seconds(1); note(entity().name()); });
                    case "frames" -> go(() -> { frames(10); note(entity().name()); });
                    case "finally" -> go(() -> { try { frames(5); note("on"); } finally { note("finally"); } });
                    case "self" -> go(() -> { frames(1); try { quit(); note("on"); } finally { note("finally"); } });
                    case "selfUnderJdk" -> go(() -> { frames(1); List.of(1).forEach(n -> quit()); helper(); note("on"); });
                    case "other" -> go(() -> { frames(1); game().find("B").orElseThrow().script(Cases.class).orElseThrow().quit(); });
                    case "tick" -> go(() -> { while (true) { frames(1); note(entity().name()); } });
                    case "doomed" -> { go(() -> { while (true) { frames(1); note("x"); } }); entity().destroyAfter(2 / 60.0); }
                    case "watcher" -> go(() -> { Routine other = game().find("A").orElseThrow().script(Cases.class).orElseThrow().routine; until(other::done); note("done"); });
                    case "outside" -> frames(1);
                    case "jdk" -> go(() -> List.of(1).forEach(n -> frames(n)));
                    case "constructor" -> go(() -> new Slow());
                    case "locked" -> go(() -> { synchronized (this) { frames(1); } });
                    case "sameName" -> go(() -> { Slow.rest(); note("on"); });
                    case "lockedOverride" -> go(() -> new Guard().nap());
                    case "throws" -> go(() -> { frames(1); throw new IllegalStateException("late"); });
                    case "condition" -> go(() -> until(() -> 1 / (2 - now) > 9));
                    case "earn" -> go(() -> earn(3));
                    case "walk" -> go(() -> { for (int step : Collections.nCopies(99, 1)) { frames(4); entity().moveBy(step, 0); } });
                    case "oneLine" -> go(() -> { frames(2); gold = 5; });
                    case "jar" -> go(() -> { kit.Moves.repeat(2, () -> note("x")); note("on"); });
                    default -> {}
                }
            }
            void earn(int times) {
                for (int day = 0; day < times; day++) {
                    frames(5);
                    gold += day + 1;
                }
            }
            void quit() { routine.cancel(); }
            void helper() { note("helper"); frames(1); }
            static void rest() { frames(1); }
            static class Sleeper { void nap() { frames(3); } }
            static class Guard extends Sleeper { void nap() { synchronized (this) { super.nap(); } } }
            static class Slow {
                Slow() { Cases.rest(); }
                static void rest() { new Slow(); }
            }
        }
        """;

    private static final String MOVES = """
        package kit;
        public class Moves {
            public static void repeat(int times, Runnable step) {
                for (int i : java.util.Collections.nCopies(times, 2)) { Rest.of(i); step.run(); }
            }
            static class Rest { static void of(int count) { dev.fermata.api.routine.Wait.frames(count); } }
        }
        """;

    private Rig rig;

    @BeforeAll
    void open(@TempDir Path project) throws IOException {
        SafeFile.write(project.resolve("scripts/Cases.java"), CASES);
        Jars.write(project, "Moves", MOVES, Map.of());

        rig = new Rig(Rig.writeScene(
                project,
                Rig.entity("A", "", "Cases"),
                Rig.entity("B", "", "Cases"),
                Rig.entity("Menu", "'pauseMode': 'always'", "Cases")));
    }

    private Rig play(String a, String b, String menu) {
        rig.messages.clear();
        return rig.run(
                "pausepoints clear; release fire; release pause; play; set A.Cases.which \"%s\"; set B.Cases.which \"%s\"; set Menu.Cases.which \"%s\""
                        .formatted(a, b, menu));
    }

    private Rig play(String which) {
        return play(which, "", "");
    }

    private String log() {
        assertThat(rig.said(Message.Level.WARNING)).isEmpty();
        assertThat(rig.said(Message.Level.ERROR)).isEmpty();
        return rig.ask("get Cases.log").strip();
    }

    private static String placeOf(String code) {
        return "Cases.java:"
                + CASES.substring(0, CASES.indexOf(code) + 1).lines().count();
    }

    @Test
    void waitsInEveryKindOfStatementComputeWhatStraightCodeDoesFromWhicheverFrameTheyGoOn(@TempDir Path project) {
        Rig zoo = Rig.of(project, Rig.entity("A", "", "Waiter"));
        String straight = zoo.run("play; set A.Waiter.waits false; step").ask("get A.Waiter.log");
        zoo.run("play; step 90; expect A.Waiter.current.done == true");
        assertThat(zoo.ask("get A.Waiter.log")).isEqualTo(straight).contains("unwound2 closed1 7stuck 1");
        String end = zoo.ask("checksum");
        for (int frame = 89; frame >= 0; frame--) {
            assertThat(zoo.run("goto " + frame + "; retake").ask("checksum"))
                    .as("from %d", frame)
                    .isEqualTo(end);
        }
        assertThat(zoo.said(Message.Level.WARNING)).isEmpty();
        assertThat(zoo.said(Message.Level.ERROR)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "order, '', a1 started1 b3 c3",
        "atOnce, '', x1",
        "until, '', ?1 ?2 ?3 !3",
        "seconds, frames, B11 A61",
        "self, '', ''",
        "selfUnderJdk, '', helper2",
        "other, tick, ''",
        "doomed, watcher, x2 x3 done4",
        "jar, '', x3 x5 on5"
    })
    void routinesGoOnWhenTheyAreDueOldestFirst(String a, String b, String expected) {
        play(a, b, "").run("step 70");
        assertThat(log()).isEqualTo(expected);
        rig.run("goto 2; retake");
        assertThat(log()).isEqualTo(expected);
    }

    @Test
    void aCancelledRoutineRunsNoMoreUnlessThatIsRewound() {
        play("finally", "finally", "finally").run("step 2; press fire; step 9; expect A.Cases.routine.done == true");
        assertThat(log()).isEmpty();
        rig.run("release fire; goto 2; expect A.Cases.routine.done == false; resume; step 9");
        assertThat(log()).isEqualTo("on6 finally6 ".repeat(3).strip());
    }

    @Test
    void aRoutineHasItsScriptsClockAndPauseMode() {
        play("seconds", "frames", "seconds").run("timescale 2; step 5; timescale 0; step 20; timescale 2; step 60");
        assertThat(log()).isEqualTo("B31 A51 Menu61");
    }

    @Test
    void aRoutineComesBackWithItsEntity() {
        play("tick").run("step 2; destroy A; step 2; undo; step; disable scripts; step 2; enable scripts; step");
        assertThat(log()).isEqualTo("A2 A5 A8");
    }

    @ParameterizedTest
    @CsvSource({
        "outside, case \"outside\", Wait.frames was called outside a routine",
        "jdk, case \"jdk\", under a method of the JDK's",
        "constructor, static void rest, in a constructor",
        "sameName, static void rest, in a constructor",
        "locked, case \"locked\", synchronized block",
        "lockedOverride, static class Sleeper, synchronized block",
        "throws, case \"throws\", IllegalStateException: late",
        "condition, case \"condition\", / by zero"
    })
    void aFailureNamesItsLineAndEndsOnlyThatRoutine(String which, String code, String text) {
        play(which, "frames", "").run("step 5; step 20; expect A.Cases.routines.size == 0");
        assertThat(rig.said(Message.Level.ERROR)).singleElement().asString().contains(placeOf(code), text);
        assertThat(rig.ask("get Cases.log")).isEqualTo("B11 ");
    }

    @Test
    void theToolsSeeIntoAWaitingRoutine() {
        String line = placeOf("gold +=");
        play("earn").run("pausepoint " + line + " if day == 1; step 30; expect frame == 11; pausepoints clear");
        assertThat(rig.messages).map(Message::text).anyMatch(text -> text.contains("times = 3"));
        assertThat(rig.run("step").ask("why A.Cases.gold")).contains("11", line);
        rig.run("""
    expect A.Cases.routines.size == 1 and A.Cases.routines.0.line == "%s" and A.Cases.routines.0.caller.line == "%s"
    expect A.Cases.routine.day == 2 and A.Cases.routine.framesLeft == 4
    set A.Cases.routine.day 0; step 4; expect A.Cases.gold == 4
    goto 0; find A.Cases.routines.0.day == 1; expect frame == 6
    """.formatted(placeOf("frames(5);\n"), placeOf("earn(3)")));
    }

    @Test
    void theGhostPathGoesOnFromTheMiddleOfAWait() {
        play("walk").run("step 3; ghost A");
        assertThat(rig.messages).map(Message::text).contains("frame 18: x 4, y 0", "frame 33: x 8, y 0");
        assertThat(log()).isEmpty();
    }

    @Test
    void whyNamesTheLineThatGoesOnAfterAWait() {
        assertThat(play("oneLine").run("step 4").ask("why A.Cases.gold")).endsWith(placeOf("gold = 5"));
        assertThat(rig.run("goto 1").ask("why A.Cases.routine.done")).endsWith(placeOf("void go("));
    }
}
