package dev.fermata.runtime.script.reload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.project.HostServices;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.Jars;
import dev.fermata.runtime.workbench.Workbench;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReloadTest {
    private static final String RUNNER = """
        public double speed = 300;
        public double lift = 300;
        private int frames;
        public void update(FrameInfo frame) { frames++; entity().moveBy(speed / 60, 0); }
        """;

    @TempDir
    Path project;

    private Rig play(String body) {
        Rig.script(project, "Runner", body);
        return Rig.of(project, Rig.entity("A", "", "Runner"), Rig.entity("B", "", "Runner"))
                .run("play");
    }

    private Rig reload(Rig rig, String body) {
        Rig.script(project, "Runner", body);
        return rig.run("reload");
    }

    @Test
    void oldFieldsKeepTheirValuesANewOneHasItsInitialValueAndANewDefaultReachesUntouchedInstances() {
        Rig rig = reload(
                play(RUNNER).run("stop; set B.Runner.speed 60; step 10"),
                "int fresh = 7;" + RUNNER.replace("speed = 300", "speed = 600"));
        rig.run(
                "expect A.Runner.frames == 10 and A.Runner.fresh == 7 and A.Runner.speed == 600 and B.Runner.speed == 60");
        rig.run("step; expect A.Runner.frames == 11 and A.transform.x == 60 and B.transform.x == 11");
    }

    @Test
    void aFieldOfAnotherTypeStartsAnewAndStartDoesNotRunAgain() {
        String start = "int starts; public void start() { starts++; }";
        Rig rig = reload(play(start + RUNNER).run("step 3"), start + "String frames = \"none\";");
        rig.run("step; expect A.Runner.frames == \"none\" and A.Runner.starts == 1");
    }

    @Test
    void recordsEnumsAndReferencesToScriptsAreOfTheNewCode() {
        String body = """
            enum Mood { CALM, WILD }
            record Step(Mood mood, int size) {}
            List<Step> steps = new ArrayList<>();
            Runner other;
            transient Runner cached;
            transient List<String> notes = new ArrayList<>();
            transient Runnable task;
            int sum;
            public void start() {
                steps.add(new Step(Mood.WILD, 2));
                cached = other = game().find("B").orElseThrow().script(Runner.class).orElseThrow();
                notes.add("x");
                task = () -> {};
            }
            public void update(FrameInfo frame) { sum += other == cached && steps.get(0).mood() == Mood.WILD ? notes.size() : 0; }
            """;
        Rig rig = reload(play(body).run("step"), body.replace("CALM, WILD", "WILD, SLEEPY, CALM"))
                .run("step; expect A.Runner.sum == 2");
        assertThat(rig.said(Message.Level.ERROR)).isEmpty();
        assertThat(rig.said(Message.Level.WARNING)).isEmpty();
    }

    @Test
    void goBackMendTheCodeAndRetake() {
        String walker = "public void update(FrameInfo frame) { if (input().held(\"right\")) entity().moveBy(-1, 0); }";
        Rig rig = play(walker).run("press right; step 20; release right; step 5; set B.transform.y 3; step 5; goto 10");
        reload(rig, walker.replace("-1", "1")).run("goto 5; expect A.transform.x == -5; goto 10");
        assertThat(rig.play().history().last()).isEqualTo(10);
        rig.run("retake; expect frame == 30 and A.transform.x == 0 and B.transform.y == 3");
        assertThat(rig.said(Message.Level.WARNING)).isEmpty();
    }

    @Test
    void newFieldsChangeNoChecksum() {
        String before = "int count = 5; public void update(FrameInfo frame) { count = 9; }";
        Rig rig = reload(
                play(before).run("step 4"),
                "List<String> added = new ArrayList<>(List.of(\"a\")); int more = 3; " + before);
        List<String> sums = List.of(
                rig.run("step 2").ask("checksum"),
                rig.run("goto 2").ask("checksum"),
                rig.run("step").ask("checksum"));
        assertThat(List.of(
                        rig.run("play; step 6").ask("checksum"),
                        rig.run("goto 2").ask("checksum"),
                        rig.run("step").ask("checksum")))
                .isEqualTo(sums);
    }

    @Test
    void codeThatDoesNotCompileLeavesTheOldRunning() {
        Rig rig = reload(play(RUNNER).run("step"), RUNNER.replace("frames++", "frame++"))
                .run("step; expect A.Runner.frames == 2");
        assertThat(rig.said(Message.Level.ERROR)).singleElement().asString().startsWith("scripts/Runner.java:5");
    }

    @Test
    void aNewSystemJoinsThePlayAlsoInARetakeFromBeforeIt() {
        Rig rig = play(RUNNER).run("step 5");
        SafeFile.write(project.resolve("scripts/Tally.java"), """
            public class Tally extends dev.fermata.api.GameSystem {
                int count;
                public void update(dev.fermata.api.FrameInfo frame) { count++; }
            }""");
        rig.run("reload; step 2; expect scene.Tally.count == 2; goto 0; retake; expect scene.Tally.count == 7");
    }

    @Test
    void aStepWaitsForCodeThatIsBeingCompiled() {
        Rig.script(project, "Runner", RUNNER);
        Queue<Runnable> compiler = new ArrayDeque<>();
        Workbench bench = new Workbench(
                ParsedScene.read(Rig.writeScene(project, Rig.entity("A", "", "Runner"))),
                new HostServices(compiler::add, () -> 0, new SplittableRandom(1)));
        compiler.remove().run();
        bench.signals().pause.emit();
        bench.settle();
        Rig.script(project, "Runner", RUNNER.replace("speed / 60", "-1"));
        bench.scripts().refresh();
        bench.signals().step.emit();
        bench.pulse(0);
        assertThat(bench.loop().state().frame()).isZero();
        compiler.remove().run();
        bench.settle();
        assertThat(bench.editable().world().entities().get(0).transform().x()).isEqualTo(-1);
    }

    @Test
    void noClassLoaderIsLeaked() {
        Rig rig = play(RUNNER).run("pausepoint Runner.java:5 log; set A.Runner.lift 1");
        List<WeakReference<Object>> loaders = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            loaders.add(new WeakReference<>(
                    rig.run("step 2; back").play().schema().classes().probes()));
            loaders.add(new WeakReference<>(rig.bench.scripts().classes().probes()));
            reload(rig, "int field" + i + ";" + RUNNER);
        }
        rig.run("step");
        // A loader goes in the collection after the one that has cleaned up its call sites.
        for (int tries = 0; tries < 20 && loaders.stream().anyMatch(loader -> loader.get() != null); tries++) {
            System.gc();
        }
        assertThat(loaders).allMatch(loader -> loader.get() == null);
    }

    @Test
    void scriptsUseTheJarsInLib() throws IOException {
        Jars.write(
                project,
                "Dice",
                "package games; public class Dice { public static int roll() { return 4; } }",
                Map.of());
        play("int rolled; public void start() { rolled = games.Dice.roll(); }")
                .run("step; expect A.Runner.rolled == 4");
    }
}
