package dev.fermata.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.engine.Quit;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.workbench.Playtest;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuitTest {
    private static Path scene;
    private static Rig rig;

    @BeforeAll
    static void open(@TempDir Path project) {
        Rig.script(project, "Quitter", """
                public String how = "exit"; public boolean wentOn;
                public void update(FrameInfo frame) {
                    entity().moveBy(1, 0);
                    if (frame.number() != 5) { return; }
                    game().storage().put("last", "words");
                    switch (how) {
                        case "quit" -> { game().quit(); return; }
                        case "exit" -> System.exit(0);
                        case "halt" -> Runtime.getRuntime().halt(0);
                        case "routine" -> game().start(() -> java.util.stream.IntStream.of(0).forEach(System::exit));
                        case "caught" -> { try { System.exit(0); } catch (Throwable any) { return; } }
                        case "failure" -> System.exit(7);
                        default -> {}
                    }
                    wentOn = true;
                }""");
        scene = Rig.writeScene(
                project, Rig.entity("A", "'tags': ['player']", "Quitter"), Rig.entity("Sun", "", "Counter"));
        rig = new Rig(scene);
    }

    @BeforeEach
    void play() {
        rig.run("stop; play");
        rig.messages.clear();
    }

    @ParameterizedTest
    @ValueSource(strings = {"quit", "exit", "halt", "routine", "caught"})
    void theFrameEndsTheEditorPausesAndNothingRunsAfterIt(String how) {
        rig.run("set A.Quitter.how \"" + how + "\"; step 20");
        rig.run("expect frame == 5 and Sun.Counter.updates == 5 and not A.Quitter.wentOn");
        assertThat(rig.said(Message.Level.PAUSE)).containsExactly("paused at frame 5: the game has quit");
        rig.run("step 20; expect frame == 6 and A.transform.x == 5");
        assertThat(rig.said(Message.Level.ERROR)).isEmpty();
    }

    @Test
    void rewindingTakesItBack() {
        rig.run("step 20; back 2; set A.Quitter.how \"not\"; step 20; expect frame == 23 and A.transform.x == 23");
        assertThat(Quit.isDone(rig.bench.editable().world())).isFalse();
    }

    @Test
    void anotherStatusIsAScriptErrorToo() {
        rig.run("set A.Quitter.how \"failure\"; step 20; expect frame == 5");
        assertThat(rig.said(Message.Level.ERROR)).singleElement().asString().contains("Quitter.java:13", "exit(7)");
        assertThat(Quit.isDone(rig.bench.editable().world())).isTrue();
    }

    @Test
    void aRecordingThatGoesPastTheEndReplays() {
        Path file = scene.resolveSibling("quit.recording.json");
        rig.run("step 20; step; step; record \"" + file + "\"");
        Recording recording = RecordingFile.read(file);
        assertThat(recording.frames()).isEqualTo(7);
        assertThat(Replay.of(recording, rig.bench.scripts().latest(), () -> 0).faults(false))
                .isEmpty();
    }

    @Test
    void aPlaytestStepsPastTheEnd() {
        Playtest test = Playtest.of(scene).step(4);
        assertThat(test.hasQuit()).isFalse();
        assertThat(test.step(3).hasQuit()).isTrue();
        assertThat(test.game().storage().get("last")).hasValue("words");
    }
}
