package dev.fermata.runtime.engine;

import dev.fermata.runtime.Rig;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GamePauseTest {
    @TempDir
    Path project;

    @Test
    void timeScaleZeroSkipsScriptsAndTellsThemOnce() {
        Rig rig = Rig.of(project, Rig.entity("A", "", "Counter", "Spinner"));
        rig.run(
                "play; step 10; timescale 0.5; step 10; timescale 0; step 10; expect frame == 30 and time ~ 0.25 and A.transform.rotation ~ 45");
        rig.run(
                "expect A.Counter.updates == 20 and A.Counter.zeroDeltas == 0 and A.Counter.pauses == 1 and A.Counter.resumes == 0");
        rig.run("timescale 1; step; expect A.Counter.updates == 21 and A.Counter.resumes == 1");
    }

    @Test
    void modesAreInheritedAndAScriptMayHaveItsOwn() {
        Rig rig = Rig.of(
                project,
                Rig.entity("Key", "'pauseMode': 'always'", "PauseKey"),
                Rig.entity("Icon", "'parent': 'key'", "Counter"),
                Rig.entity("Frozen", "'parent': 'key', 'pauseMode': 'pausable'", "Counter"),
                Rig.entity("Menu", "'pauseMode': 'whenPaused'", "Counter"),
                Rig.entity("Mixed", "'scripts': [{'class': 'Counter', 'pauseMode': 'always'}, {'class': 'Counter'}]"));
        rig.run("""
                play; step 9; press pause; step 21
                expect Icon.Counter.updates == 30 and Icon.Counter.time ~ 0.5 and Icon.Counter.pauses == 0
                expect Frozen.Counter.updates == 10 and Menu.Counter.updates == 20 and Menu.Counter.starts == 1
                expect Mixed.Counter.updates == 30 and Mixed.Counter#2.updates == 10
                set Key.pauseMode inherit; step 5; expect Icon.Counter.updates == 30
                """);
    }

    @Test
    void timersAndDelayedDestructionWaitInAPause() {
        Rig.script(project, "Egg", """
                GameTimer timer; long doneAt; double left;
                public void start() { timer = game().timer(1); }
                public void update(FrameInfo frame) {
                    if (input().pressed("down")) timer.pause();
                    if (input().released("down")) timer.resume();
                    left = timer.remaining();
                    if (doneAt == 0 && timer.done()) doneAt = frame.number();
                }
                """);
        Rig rig = Rig.of(
                project,
                Rig.entity("Egg", "", "Egg"),
                Rig.entity("Watch", "'pauseMode': 'always'", "Egg"),
                Rig.entity("Bomb", "", "Fuse"));
        rig.run("play; step 60; expect exists(Bomb); step; expect Egg.Egg.doneAt == 61 and not exists(Bomb)");
        rig.run("play; step 10; timescale 0; step 100; timescale 1; step 50; expect exists(Bomb); step");
        rig.run("expect Egg.Egg.doneAt == 161 and Watch.Egg.doneAt == 61 and not exists(Bomb)");
        rig.run(
                "play; step 30; press down; step 200; expect Egg.Egg.left ~ 0.5; release down; step 100; expect Egg.Egg.doneAt == 261");
    }
}
