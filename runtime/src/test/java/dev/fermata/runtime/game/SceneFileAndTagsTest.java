package dev.fermata.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneFileAndTagsTest {
    @TempDir
    static Path project;

    private static Rig rig;

    @BeforeAll
    static void open() {
        Rig.script(project, "Exit", """
                public String next = "cave.scene.json";
                int coins;
                public void update(FrameInfo frame) {
                    if (frame.number() == 1) {
                        Entity coin = game().create("Coin", new Vec2(3, 4));
                        coin.addTag("coin");
                        coin.addTag("coin");
                    } else if (frame.number() == 3) {
                        game().tagged("coin").forEach(coin -> coin.removeTag("coin"));
                    } else if (frame.number() == 5) {
                        game().loadScene(next);
                    }
                    coins = game().tagged("coin").size();
                }""");
        SafeFile.write(project.resolve("cave.scene.json"), "{\"format\": 1, \"entities\": []}");
        rig = Rig.of(project, Rig.entity("Exit", "'shape': {}", "Exit"));
    }

    @BeforeEach
    void play() {
        rig.run("stop; play");
    }

    @Test
    void aScriptTagsAnEntityAndThatRewinds() {
        rig.run("step; expect Exit.Exit.coins == 1 and Coin.tags.size == 1 and Coin.transform.y == 4");
        rig.run("step 2; expect Exit.Exit.coins == 0; goto 1; step; expect Exit.Exit.coins == 1");
    }

    @Test
    void aPathNamesTheRunningScene() {
        String first = rig.ask("get scene.file");
        assertThat(first).endsWith(".scene.json").doesNotContain("cave");
        rig.run("step 9; expect scene.file == \"cave.scene.json\"");
        assertThat(rig.ask("why scene.file")).contains("frame 5", first);
        rig.run("find scene.file != \"" + first + "\"; expect frame == 5");
        assertThat(rig.run("back").ask("get scene.file")).isEqualTo(first);
    }

    @Test
    void aComparisonWithoutAPathIsRefused() {
        assertThatThrownBy(() -> rig.run("expect scene == \"cave.scene.json\""))
                .hasMessageContaining("the running scene is scene.file");
        assertThatThrownBy(() -> rig.run("expect \"a\" != mood")).hasMessageContaining("mood is not a path");
        assertThatThrownBy(() -> rig.run("set scene.file a")).hasMessageContaining("read-only");
    }

    @Test
    void aMisspeltKeyOfAFileIsToldTheRightOne(@TempDir Path other) {
        assertThat(Rig.of(other, Rig.entity("Box", "'shape': {'widht': 3}, 'colider': {}"))
                        .bench
                        .sceneProblems())
                .map(Message::text)
                .anyMatch(text -> text.endsWith("did you mean width?"))
                .anyMatch(text -> text.endsWith("did you mean collider?"));
    }

    @Test
    void aSceneWithoutItsEndingIsToldItsPath() {
        rig.run("set Exit.Exit.next cave; step 5");
        assertThat(rig.said(Message.Level.ERROR)).singleElement().asString().endsWith("did you mean cave.scene.json?");
    }
}
