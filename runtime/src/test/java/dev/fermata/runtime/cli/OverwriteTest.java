package dev.fermata.runtime.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OverwriteTest {
    private final CommandRig fermata = new CommandRig();

    @TempDir
    Path project;

    private Path scene;

    @BeforeEach
    void writeScene() {
        scene = Rig.writeScene(project, Rig.entity("Hero", "'shape': {}"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fermata.json",
                "a.prefab.json",
                "a.tileset.json",
                "a.png.sheet.json",
                "A.java",
                "a.wav",
                "README"
            })
    void noCommandReplacesAFileOfAnotherKind(String name) {
        Path file = project.resolve(name);
        String text = name.contains("prefab") ? TextFile.read(scene) : "{\"format\": 1}";
        SafeFile.write(file, text);
        assertThat(List.of(console("save", file), console("record", file), fermata.run("render", scene, file)))
                .containsOnly(2);
        assertThat(fermata.err).contains(name, "so it isn't overwritten");
        assertThat(fermata.run("export", scene, file)).isEqualTo(2);
        assertThatThrownBy(() -> new Rig(scene).bench.document().saveAs(file)).isInstanceOf(BadInput.class);
        assertThat(file).hasContent(text);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachCommandReplacesItsOwnKindOnlyWhateverItIsCalled(boolean usualNames) {
        Path copy = project.resolve(usualNames ? "b.scene.json" : "b.json");
        Path recording = project.resolve(usualNames ? "c.recording.json" : "c.json");
        Path picture = project.resolve(usualNames ? "d.png" : "d");
        Path report = project.resolve("e.xml");
        SafeFile.write(copy, "");
        for (int time = 0; time < 2; time++) {
            assertThat(List.of(
                            console("save", copy),
                            console("record", recording),
                            fermata.run("render", scene, picture),
                            fermata.run("replay", recording, "--junit", report)))
                    .containsOnly(0);
        }
        assertThat(List.of(
                        console("save", recording),
                        console("save", picture),
                        console("record", copy),
                        console("record", scene),
                        fermata.run("render", scene, recording),
                        fermata.run("replay", recording, "--junit", scene)))
                .containsOnly(2);
    }

    @Test
    void theConsoleDoesNotSaveOverAnotherProgramsChange() {
        Rig rig = new Rig(scene).run("set Hero.transform.x 1; save; set Hero.transform.x 2");
        String theirs = TextFile.read(Rig.writeScene(project, Rig.entity("Theirs", "")));
        for (String command : List.of("save", "save " + quoted(scene))) {
            assertThatThrownBy(() -> rig.run(command)).hasMessageContaining("has changed on disk");
            rig.bench.openProject().refresh();
        }
        assertThat(scene).hasContent(theirs);
        Path copy = project.resolve("mine.scene.json");
        rig.run("save " + quoted(copy));
        rig.bench.document().keepMine();
        rig.run("save");
        assertThat(scene).hasSameTextualContentAs(copy);
    }

    private int console(String command, Path file) {
        return fermata.run("run", scene, "-c", "step 2; " + command + " " + quoted(file));
    }

    private static String quoted(Path file) {
        return '"' + file.toString().replace('\\', '/') + '"';
    }
}
