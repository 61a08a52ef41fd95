package dev.fermata.editor.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.file.SafeFile;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    @TempDir
    Path home;

    @Test
    void aDamagedFileIsReportedAndKept() {
        String text = "{\"format\": 1,\n\"keys\": {\"save\" [\"F2\"]}}";
        Settings settings = read(text);
        assertThat(settings.problem().orElseThrow().show(home))
                .startsWith("settings.json:2: warning: malformed JSON")
                .endsWith("keeps this file as settings-damaged.json");

        settings.gridSize().set(8);
        settings.save();
        assertThat(home.resolve("settings-damaged.json")).hasContent(text);
        Settings again = new Settings(new UserFolders(home, home));
        assertThat(again.problem()).isEmpty();
        assertThat(again.gridSize().get()).isEqualTo(8);
    }

    @Test
    void aValueThatCannotBeUsedGivesWayToItsDefault() {
        Settings settings = read("{\"gridSize\": 1e-320, \"gridOpacity\": 1e300, \"recent\": [\"a\\u0000\", \"b\"]}");
        assertThat(settings.gridSize().get()).isEqualTo(16);
        assertThat(settings.gridOpacity().get()).isEqualTo(0.11);
        assertThat(settings.recent()).containsExactly(Path.of("b"));
    }

    private Settings read(String text) {
        SafeFile.write(home.resolve("settings.json"), text);
        return new Settings(new UserFolders(home, home));
    }
}
