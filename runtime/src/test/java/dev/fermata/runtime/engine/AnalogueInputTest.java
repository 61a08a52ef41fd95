package dev.fermata.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.play.PlayerSave;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.workbench.Playtest;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalogueInputTest {
    @TempDir
    Path project;

    private Rig rig;

    @BeforeEach
    void open() {
        rig = Rig.of(project, Rig.entity("Hero", "", "Steerer"), Rig.entity("Feet", "", "Walker"))
                .run("play");
    }

    private double x() {
        return rig.worldPosition("hero").x();
    }

    @Test
    void strengthsAreReadRetakenEditedAndRecorded() {
        rig.run("press right 0.5; step 2; press left 0.25; step 2; press right; step");
        assertThat(x()).isEqualTo(225);
        rig.run("release left; release right; goto 0; retake");
        assertThat(x()).isEqualTo(225);
        rig.run("input right 2 2 0.75");
        assertThat(x()).isEqualTo(250);
        rig.run("goto 2; diff; goto 5");
        assertThat(rig.said(Message.Level.INFO)).anyMatch(line -> line.matches(".*right strength.*0.5.*0.75.*"));

        Path file = project.resolve("run.recording.json");
        rig.run("record \"" + file + "\"; undo");
        assertThat(x()).isEqualTo(225);
        assertThat(file).content().contains("\"strengths\": {\"left\": 0.25, \"right\": 0.5}");
        assertThat(RecordingFile.read(file).input(2).strength("right")).isEqualTo(0.75);
        Playtest.replay(file);
        SafeFile.write(file, TextFile.read(file).replace("0.75", "7"));
        assertThatThrownBy(() -> RecordingFile.read(file)).hasMessageContainingAll("strengths.right", "below 1");

        rig.run("goto 3; overdub left; pause; press left 0.5; step 2");
        assertThat(x()).isEqualTo(175);
    }

    @Test
    void aTremblingStickIsOnePress() {
        Stream.of(0.2, 0.39, 0.41, 0.39, 0.45, 0.31, 0.29, 0.35)
                .forEach(strength -> rig.run("press jump " + strength + "; step"));
        assertThat(rig.ask("get Feet.Walker")).isEqualTo("{\"pressed\": 1, \"held\": 4, \"released\": 1}");
    }

    @Test
    void rebindingKeepsTheOtherDeviceRewindsAndReplays() {
        rig.run("press fire; step; release fire");
        assertThat(keys()).isEqualTo("waiting");
        rig.run("control K; step");
        assertThat(keys()).isEqualTo("K/Pad A");
        rig.run("press fire; step; release fire; control Pad B; step; press fire; step; control Esc; step");
        assertThat(keys()).isEqualTo("K/Pad B");
        assertThatThrownBy(() -> rig.run("control J")).hasMessageContaining("isn't waiting");
        rig.run("goto 2");
        assertThat(keys()).isEqualTo("K/Pad A");
        Path file = project.resolve("run.recording.json");
        rig.run("goto 0; retake; record \"" + file + "\"");
        assertThat(keys()).isEqualTo("K/Pad B");
        Playtest.replay(file);
        rig.run("press pause; step");
        assertThat(keys()).isEqualTo("Space/Pad A");
    }

    @Test
    void aPlaytestPushesAStickAndAnswersARebinding() {
        Playtest test = Playtest.of(rig.bench.document().file());
        test.press("right", 0.5).step(2).release("right").step(2);
        assertThat(test.holds("Hero.transform.x == 100")).isTrue();
        test.press("fire").step(1).control("Pad B").step(1);
        assertThat(test.holds("Hero.Steerer.keys == \"Space/Pad B\"")).isTrue();
    }

    @Test
    void aPlayersBindingsOutlastTheLaunch() {
        Path saves = project.resolve("saves");
        PlayerSave save = new PlayerSave(rig.run("stop").bench.playMode(), saves, 0, Runnable::run);
        rig.run("play; press fire; step; control Mouse Left; step");
        save.pulse(0);

        rig = new Rig(rig.bench.document().file());
        new PlayerSave(rig.bench.playMode(), saves, 0, Runnable::run).pulse(0);
        rig.run("play; step");
        assertThat(keys()).isEqualTo("Mouse Left/Pad A");
    }

    private String keys() {
        return rig.ask("get Hero.Steerer.keys").replace("\"", "");
    }
}
