package dev.fermata.runtime.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Debug;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PausepointTest {
    /** Its first line is the file's second. */
    private static final String GUNNER = """
        enum Mood { CALM, WILD }
        record Aim(Entity target, double reach) {}
        public int ammo = 9;
        public void update(FrameInfo frame) {
            long number = frame.number();
            Mood mood = number % 2 == 0 ? Mood.WILD : Mood.CALM;
            // A comment.
            fire(new Aim(game().find("B").orElseThrow(),
                    number * 1.5), mood);
            for (int i = 0; i < 3; i++) {
                entity().moveBy(1, 0);
            }
        }
        void fire(Aim aim, Mood mood) {
            List<String> notes = new ArrayList<>(List.of("bang"));
            ammo--;
        }
        """;

    @TempDir
    Path project;

    private Rig rig;

    @BeforeEach
    void open() {
        Rig.script(project, "Gunner", GUNNER);
        rig = Rig.of(project, Rig.entity("A", "", "Gunner"), Rig.entity("B", "", "Gunner"))
                .run("play");
    }

    private List<String> commands() {
        return rig.bench.pausepoints().all().stream()
                .map(entry -> entry.point().command())
                .toList();
    }

    @Test
    void theFrameFinishesForEveryoneAndEachHitHasItsLocalsFieldsAndStack() {
        rig.run(
                "step 2; pausepoint Gunner.java:17; step 10; expect frame == 3 and B.transform.x == 9 and A.Gunner.ammo == 6");
        assertThat(rig.play().hits()).extracting(LineHit::entityName).containsExactly("A", "B");
        LineHit hit = rig.play().hits().get(0);
        assertThat(hit.locals())
                .hasToString(
                        "{\"aim\": {\"target\": {\"@entity\": \"B\"}, \"reach\": 4.5}, \"mood\": \"CALM\", \"notes\": [\"bang\"]}");
        assertThat(hit.fields()).hasToString("{\"ammo\": 7}");
        assertThat(hit.stack())
                .extracting(call -> call.method() + " " + call.place())
                .containsExactly("fire Gunner.java:17", "update Gunner.java:9");
        assertThat(rig.said(Message.Level.PAUSE))
                .containsExactly(
                        "scripts/Gunner.java:17: paused at frame 3: pausepoint Gunner.java:17 on A",
                        "scripts/Gunner.java:17: paused at frame 3: pausepoint Gunner.java:17 on B");
        assertThat(rig.said(Message.Level.INFO)).contains("  mood = \"CALM\"");
        rig.run("step; expect frame == 4 and B.transform.x == 12");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Gunner.java:9                                 | 1 | 2
        Gunner.java:11                                | 1 | 8
        Gunner:12 on B                                | 1 | 3
        scripts/Gunner.java:12 on @a hit 8            | 3 | 2
        Gunner.java:9 if number > 4 and mood == WILD  | 6 | 2
        Gunner.java:9 if frame == 5                   | 5 | 2
        Gunner.java:9 if frame.number == 5            | 5 | 2
        Gunner.java:17 on A if ammo < 7               | 4 | 1
        Gunner.java:17 if aim.target.transform.x > 10 | 5 | 2
        Gunner.java:17 if aim.target == B             | 1 | 2
        Gunner.java:17 if notes.size == 2             | 20 | 0
        Gunner.java:17 log                            | 20 | 0
        """)
    void optionsChooseTheHits(String pausepoint, int frame, int hits) {
        rig.run("pausepoint " + pausepoint + "; step 20; expect frame == " + frame);
        assertThat(rig.play().hits()).hasSize(hits);
        assertThat(rig.said(Message.Level.WARNING)).isEmpty();
    }

    @Test
    void aConditionThatCannotBeWorkedOutPausesAndSaysWhy() {
        rig.run("pausepoint Gunner.java:9 if nubmer > 3; step 20; expect frame == 1");
        assertThat(rig.said(Message.Level.WARNING)).singleElement().asString().contains("Gunner.java:9", "nubmer");
    }

    @Test
    void aLineWithoutCodeGivesTheNextOrIsRefused() {
        assertThat(rig.ask("pausepoint Gunner.java:8")).endsWith("the pausepoint is at Gunner.java:9");
        assertThatThrownBy(() -> rig.run("pausepoint Gunner.java:99"))
                .hasMessageContaining("no code on this line or after it");
        assertThatThrownBy(() -> rig.run("pausepoint Guner.java:9")).hasMessageContaining("did you mean Gunner.java?");
        assertThatThrownBy(() -> rig.run("pausepoint Gunner.java:9 when x")).hasMessageContaining("[if CONDITION]");
        assertThat(commands()).containsExactly("pausepoint Gunner.java:9");
    }

    @Test
    void itFiresInTheRecordedFutureWhichStaysAsItWasAndInARetake() {
        String end = rig.run("step 30").ask("checksum");
        rig.run("goto 5; pausepoint Gunner.java:9 on A hit 3 if number > 9; step 20; expect frame == 12");
        assertThat(rig.run("goto 30").ask("checksum")).isEqualTo(end);
        rig.run("goto 5; retake; expect frame == 12; pausepoints clear; retake; expect frame == 30");
        assertThat(rig.ask("checksum")).isEqualTo(end);
    }

    @Test
    void pausewhenFiresWhenItsConditionTurnsTrueOrItsValueChanges() {
        rig.run(
                "pausewhen A.transform.x > 10; step 20; expect frame == 4; step 20; expect frame == 24; goto 0; step 20; expect frame == 4");
        rig.run("pausepoints clear; pausewhen B.Gunner.ammo changes; step 20; expect frame == 5");
        assertThat(rig.said(Message.Level.PAUSE)).last().isEqualTo("paused at frame 5: B.Gunner.ammo went from 5 to 4");
    }

    @Test
    void oneThatIsSwitchedOffDoesNotFire() {
        Pausepoint point = rig.run("pausepoint Gunner.java:9")
                .bench
                .pausepoints()
                .all()
                .get(0)
                .point();
        rig.bench.pausepoints().replace(point, new Pausepoints.Entry(point, false));
        assertThat(rig.run("step 5; expect frame == 5").ask("pausepoints"))
                .isEqualTo("pausepoint Gunner.java:9  (off)");
    }

    @Test
    void aHotLoopIsListedUpToALimit() {
        Rig.script(project, "Gunner", GUNNER.replace("i < 3", "i < 500"));
        assertThat(rig.ask("reload; pausepoint Gunner.java:12; step")).isEqualTo("and 900 more hits in this frame");
    }

    @Test
    void itFollowsItsLineThroughEditsAlsoWhileTheProjectIsClosed() {
        rig.run("pausepoint Gunner.java:12 on A if i == 1; pausepoint Gunner.java:17; pausewhen frame > 3");
        Value memo = new PausepointCodec(rig.bench.pausepoints(), rig.bench.project()).write();
        Rig.script(
                project,
                "Gunner",
                "\n\n" + GUNNER.replace("    // A comment.\n", "").replace("ammo--", "ammo -= 2"));
        rig.run("reload");
        assertThat(commands())
                .containsExactly(
                        "pausepoint Gunner.java:13 on A if i == 1", "pausepoint Gunner.java:18", "pausewhen frame > 3");
        rig.run("pausepoints clear");
        new PausepointCodec(rig.bench.pausepoints(), rig.bench.project()).read(memo);
        assertThat(commands()).hasSize(3).contains("pausepoint Gunner.java:13 on A if i == 1", "pausewhen frame > 3");
    }

    /** Each of these makes stack map frames that a probe could get wrong. */
    @Test
    void everyLineOfAwkwardCodeCanBeArmedWithoutChangingWhatItDoes() {
        Rig.script(project, "Gunner", """
            sealed interface Shape permits Dot {}
            record Dot(long x, double y) implements Shape {
                Dot() {
                    this(1L,
                        Math.max(2, 3));
                }
            }
            enum Side { LEFT, RIGHT }
            String log = "";
            public void update(FrameInfo frame) {
                long wide;
                Shape shape =
                    new Dot(frame.number() > 1
                        ? 5
                        : 6,
                        new Dot().y());
                try (java.io.StringReader in = new java.io.StringReader("")) {
                    wide = 1 + switch (Side.values()[1]) {
                        case LEFT -> 1;
                        case RIGHT -> {
                            try { yield Integer.parseInt("x"); }
                            catch (RuntimeException bad) { yield 2; }
                        }
                    };
                } finally {
                    log += "f";
                }
                synchronized (this) {
                    if (shape instanceof Dot dot) {
                        List.of('a').forEach(letter ->
                            log += letter + "" + dot.x() + wide);
                    }
                }
            }
            """);
        rig.run("reload");
        rig.bench
                .pausepoints()
                .files()
                .get(project.resolve("scripts/Gunner.java"))
                .lines()
                .forEach(line -> rig.run("pausepoint Gunner.java:" + line + " on A"));
        rig.run("step; expect A.Gunner.log == \"fa63\"");
        assertThat(rig.said(Message.Level.ERROR)).isEmpty();
        assertThat(rig.play().hits())
                .anySatisfy(hit -> assertThat(hit.locals().names()).contains("letter", "dot", "wide"));
    }

    @Test
    void debugPauseFromAnotherThreadPausesTheEditorsGame() {
        rig.bench.playMode().receiveDebuggerCalls();
        rig.run("resume");
        CompletableFuture.runAsync(() -> Debug.pause("from afar")).join();
        rig.pulse(Rig.PULSE);
        rig.run("expect state == paused and frame == 1");
        assertThat(rig.bench.loop().state().reason()).isEqualTo("from afar");
    }
}
