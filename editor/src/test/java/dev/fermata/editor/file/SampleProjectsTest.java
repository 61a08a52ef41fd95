package dev.fermata.editor.file;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.model.UserFolders;
import dev.fermata.runtime.file.SafeFile;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleProjectsTest {
    @Test
    void aSampleOpensAsTheUsersOwnCopyWhichKeepsItsEdits(@TempDir Path home) {
        Path installed = home.resolve("scenes/meadow/meadow.scene.json");
        SafeFile.write(installed, "{\"format\": 1, \"entities\": []}");
        SampleProjects samples = new SampleProjects(
                home.resolve("scenes"), new UserFolders(home.resolve("settings"), home.resolve("state")));

        assertThat(samples.first()).startsWith(home.resolve("state")).hasSameTextualContentAs(installed);
        SafeFile.write(samples.first(), "edited");

        assertThat(samples.first()).hasContent("edited");
        assertThat(installed).content().contains("entities");
    }
}
