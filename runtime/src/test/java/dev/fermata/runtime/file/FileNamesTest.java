package dev.fermata.runtime.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.scene.NewProject;
import dev.fermata.runtime.scene.NewScript;
import dev.fermata.runtime.scene.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileNamesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"con.scene.json", "AUX.png", "Com1.java", "nul .txt", "levels/prn/a.json", "lpt9.a.b"})
    void aDevicesNameIsRefusedAndNothingIsMade(String name) {
        assertThatThrownBy(() -> SafeFile.write(folder.resolve(name), "")).hasMessageContaining("Windows reserves");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"what?.json", "a:b.json", "a\\b.json", "a\tb.json", "end./a.json", "end /a.json"})
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java can't name such a file there.")
    void aForbiddenCharacterIsRefused(String name) {
        assertThatThrownBy(() -> SafeFile.write(folder.resolve(name), "")).hasMessageContaining("Windows allows no");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"console.json", "com10.json", "my.con.json", ".hidden", "a b (2).json", "./a/b.json"})
    void anOrdinaryNameIsTaken(String name) {
        SafeFile.write(folder.resolve(name), "text");
        assertThat(folder.resolve(name)).hasContent("text");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "There can be no such files there.")
    void whatExistsAlreadyCanStillBeSaved() throws IOException {
        Path old =
                Files.createFile(Files.createDirectory(folder.resolve("what?")).resolve("aux.scene.json"));
        SafeFile.write(old, "new");
        SafeFile.write(old.resolveSibling("b.scene.json"), "beside");
        assertThat(old).hasContent("new");
        assertThat(old.resolveSibling("b.scene.json")).hasContent("beside");
    }

    @Test
    void projectsScriptsScenesAndRecordingsFollowTheRule() {
        assertThatThrownBy(() -> new NewProject(folder).create(folder.resolve("aux"), NewProject.EMPTY))
                .hasMessageContaining("Windows reserves the name \"aux\"");
        assertThatThrownBy(() -> NewScript.create(new Project(folder), "Con"))
                .hasMessageContaining("Windows reserves the name \"Con\"");
        Rig rig = Rig.of(folder, Rig.entity("A", ""));
        assertThatThrownBy(() -> rig.run("save " + folder.resolve("nul.scene.json")))
                .hasMessageContaining("Windows reserves the name \"nul\"");
        assertThatThrownBy(() -> rig.run("step; record " + folder.resolve("prn.recording.json")))
                .hasMessageContaining("Windows reserves the name \"prn\"");
    }
}
