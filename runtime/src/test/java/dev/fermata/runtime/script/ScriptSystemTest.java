package dev.fermata.runtime.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptSystemTest {
    @TempDir
    Path project;

    @Test
    void publicFieldsOfEveryKindComeFromTheScene() {
        Rig.script(project, "All", """
                public enum Mood { VERY_CALM, WILD } public record Pair(int a, String b) {}
                public int whole; public float part; public long big; public boolean flag; public Mood mood; public Color color; public Vec2 at;
                public List<Pair> pairs; public Map<String, Double> map; public Entity target; public Spinner other;
                public void start() { Debug.log(List.of(whole, part, big, flag, mood, color, at, pairs, map, target, other.speed)); }
                """);
        Rig rig = Rig.of(project, Rig.entity("A", """
                'scripts': [{'class': 'All', 'fields': {'whole': 3, 'part': 0.1, 'big': 9007199254740993, 'flag': true, 'mood': 'veryCalm', 'color': '#F00',
                'at': {'x': 1, 'y': 2}, 'pairs': [{'a': 1, 'b': 'z'}], 'map': {'k': 2}, 'target': {'@entity': 'b'}, 'other': 'b'}}]"""), Rig.entity("B", "", "Spinner"));
        assertThat(rig.ask("play; step"))
                .isEqualTo(
                        "[3, 0.1, 9007199254740993, true, VERY_CALM, #ff0000, Vec2[x=1.0, y=2.0], [Pair[a=1, b=z]], {k=2.0}, B, 180.0]");
    }

    @Test
    void aFieldThatHidesAnotherKeepsItsNameInPlayAndOverAReload() {
        Rig.script(project, "Walker", "public int speed = 1; transient int cache = 3;\n");
        SafeFile.write(project.resolve("scripts/Runner.java"), """
                import dev.fermata.api.*;
                public class Runner extends Walker {
                    public int speed = 2; transient int cache = 4;
                    public void update(FrameInfo frame) { Debug.log(super.speed + " " + speed + " " + super.cache + " " + cache); }
                }
                """);
        Rig rig = Rig.of(project, Rig.entity("A", "'scripts': [{'class': 'Runner', 'fields': {'speed': 5}}]"));
        rig.run("play; step");
        assertThat(rig.ask("get A.Runner.speed")).isEqualTo("5");
        rig.run("set A.Runner.speed 7; reload; step");
        assertThat(rig.said(Message.Level.INFO)).contains("1 5 3 4", "1 7 3 4");
    }

    @Test
    void allStartBeforeAnyUpdatesAndOldestGoFirst() {
        Rig.script(project, "Talk", """
                public void start() { Debug.log("start " + entity()); }
                public void update(FrameInfo frame) { Debug.log(entity() + " " + frame.number()); }
                """);
        Rig rig = Rig.of(project, Rig.entity("Z", "", "Talk"), Rig.entity("A", "", "Talk"))
                .run("play; step 2");
        assertThat(rig.said(Message.Level.INFO)).containsExactly("start Z", "start A", "Z 1", "A 1", "Z 2", "A 2");
    }

    @Test
    void aScriptThatThrowsPausesNamesItsPlaceAndHarmsNothingElse() {
        Rig.script(project, "Bad", """
                int calls;
                public void update(FrameInfo frame) { calls++;
                    if (frame.number() == 5) throw new IllegalStateException("no ammo"); }
                """);
        Rig rig = Rig.of(project, Rig.entity("A", "", "Bad"), Rig.entity("B", "", "Bad", "Counter"));
        rig.run("play; step 100; expect frame == 5 and A.Bad.calls == 5 and B.Counter.updates == 5");
        assertThat(rig.said(Message.Level.ERROR))
                .containsExactly(
                        "scripts/Bad.java:4: frame 5: Bad on A failed: IllegalStateException: no ammo (and 1 more here)");
        rig.run("step 3; expect A.Bad.calls == 8");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "public void start() { entity().moveBy(0 / 0.0, 0); }| A.transform.x must be a finite number, not NaN",
                "public void start() { start(); }| StackOverflowError",
                "public void start() { input().held(\"jmup\"); }| did you mean jump?",
                "public void start() { game().spawn(\"none.prefab.json\", 0, 0); }| none.prefab.json: can't be read",
                "public void start() { game().timer(-1); }| seconds must be 0 or more",
                "Vec2 at = entity().position();| use start()",
                "static final int X = 1 / Integer.parseInt(\"0\");| / by zero"
            },
            quoteCharacter = '`')
    void everyKindOfFailureNamesFileLineAndEntity(String body, String cause) {
        Rig.script(project, "Bad", body + "\n");
        Rig rig = Rig.of(project, Rig.entity("A", "", "Bad", "Counter"))
                .run("play; step 9; expect frame == 1 and A.Counter.updates == 1 and A.transform.x == 0");
        assertThat(rig.said(Message.Level.ERROR))
                .singleElement()
                .asString()
                .startsWith("scripts/Bad.java:2: frame 1: Bad on A failed")
                .contains(cause);
    }

    @Test
    void debugPauseWaitsForTheFramesEnd() {
        Rig.script(
                project,
                "Stop",
                "public void update(FrameInfo frame) { if (frame.number() == 3) Debug.pause(\"look\"); }\n");
        Rig rig = Rig.of(project, Rig.entity("A", "", "Stop", "Counter"))
                .run("play; step 9; expect frame == 3 and A.Counter.updates == 3");
        assertThat(rig.said(Message.Level.PAUSE)).containsExactly("scripts/Stop.java:2: paused at frame 3: look");
    }

    @Test
    void aCompileErrorBlocksOnlyPlayAndOnlyUntilItIsMended() {
        Rig.script(project, "Bad", "\nint x = ;\n");
        Rig rig = Rig.of(project, Rig.entity("A", "", "Bad"))
                .run("set A.transform.x 5; save; play; expect state == editing");
        assertThat(rig.said(Message.Level.ERROR))
                .singleElement()
                .asString()
                .startsWith("scripts/Bad.java:3: can't play");
        Rig.script(project, "Bad", "public int x = 7;\n");
        rig.run("play; expect state == paused and A.Bad.x == 7 and A.transform.x == 5");
    }

    @Test
    void noCodeRunsUntilPlayOrTrust() {
        Path witness = project.resolve("ran");
        String touch = "new java.io.File(\"" + witness.toString().replace("\\", "/") + "\").mkdir();";
        Rig.script(
                project,
                "Sly",
                "static { " + touch + " } public enum E { A; E() { " + touch
                        + " } } public E e = E.A; public record R(int a) { public R { " + touch + " } } public R r;\n");
        Rig rig = Rig.of(project, Rig.entity("A", "'scripts': [{'class': 'Sly', 'fields': {'r': {'a': 1}}}]"));
        assertThat(rig.bench.scriptProblems()).isEmpty();
        assertThatThrownBy(() -> rig.run("get A.Sly.e")).hasMessageContaining("press Play or trust");
        rig.run("set A.Sly.e A; set A.Sly.r.a 2; save");
        assertThat(witness).doesNotExist();
        rig.run("play; step");
        assertThat(witness).exists();
    }

    @Test
    void eachPlayHasItsOwnStatics() {
        Rig.script(project, "Shared", "static int count; int seen; public void start() { seen = ++count; }\n");
        Rig.of(project, Rig.entity("A", "", "Shared")).run("play; step; play; step; expect A.Shared.seen == 1");
    }

    @Test
    void whatCannotBeRewoundIsSaidWithFileAndLine() {
        Rig.script(project, "Odd", """
                static int count;
                static final List<String> NAMES = new ArrayList<>();
                StringBuilder text;
                double a = Math.random();
                double b = new Random().nextDouble();
                long c = System.nanoTime();
                public void start() { new Thread(() -> {}); }
                static final int FINE = 1; static final int[] TABLE = {1}; transient Object cache; double d = new Random(1).nextDouble();
                """);
        Rig rig = Rig.of(project);
        assertThat(rig.bench.scriptProblems())
                .map(rig::show)
                .zipSatisfy(
                        List.of("7: warning: System.nanoTime()", "8: warning: new Thread()"),
                        (said, start) -> assertThat(said).startsWith("scripts/Odd.java:" + start));
    }

    @Test
    void spawnedEntitiesAreThereAtOnceAndStartInTheNextFrame() {
        Rig rig = Rig.of(project, Rig.entity("Gun", "'transform': {'x': 40}", "Gun"));
        rig.run(
                "play; step 12; expect entities == 1; step; expect Shot/Fin.world.x == 48 and @spawn-2.transform.rotation == 0 and Shot.Fuse.seconds < 1");
        rig.run("step; expect Fin.transform.rotation ~ 3.0166667");
    }
}
