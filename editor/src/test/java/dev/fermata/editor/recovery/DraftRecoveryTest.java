package dev.fermata.editor.recovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.editor.model.OpenScripts;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DraftRecoveryTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "scripts/A.java",
                "\ntext",
                "scripts\ntext",
                "scripts/../fermata.json\ntext",
                "scripts/\0.java\ntext"
            })
    void aDraftThatNamesNoScriptIsRefusedAndKept(String text, @TempDir Path home) {
        Path leftover = home.resolve("draft.txt");
        SafeFile.write(leftover, text);
        DraftRecovery recovery = new DraftRecovery(new OpenScripts(), new Project(home.resolve("game")), home);
        assertThatThrownBy(() -> recovery.restore(leftover))
                .hasMessageEndingWith("draft.txt:1: this names no script of the project");
        assertThat(Folders.files(home)).containsExactly(leftover);
    }
}
