package dev.fermata.editor.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.ui.Theme;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.Value;
import java.nio.file.Path;
import java.util.List;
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

    @Test
    void twoEditorsKeepEachOthersChanges() {
        Settings first = read("{\"recent\": [\"old\"], \"layout\": 1}");
        Settings second = new Settings(new UserFolders(home, home));
        Project one = Project.of(home.resolve("one/main.scene.json"));
        Project two = Project.of(home.resolve("two/main.scene.json"));

        first.gridSize().set(8);
        first.setValue("layout", null);
        first.addRecent(Path.of("one"));
        first.trust(one);
        first.save();
        second.lightTheme().set(true);
        second.addRecent(Path.of("two"));
        second.trust(two);
        second.save();
        first.showGrid().set(false);
        first.save();

        Settings next = new Settings(new UserFolders(home, home));
        assertThat(next.gridSize().get()).isEqualTo(8);
        assertThat(next.value("layout")).isEqualTo(Value.NONE);
        assertThat(next.theme()).isEqualTo(Theme.LIGHT);
        assertThat(next.showGrid().get()).isFalse();
        assertThat(next.recent()).containsExactly(Path.of("two"), Path.of("one"), Path.of("old"));
        assertThat(List.of(one, two)).allMatch(next::isTrusted);
    }

    private Settings read(String text) {
        SafeFile.write(home.resolve("settings.json"), text);
        return new Settings(new UserFolders(home, home));
    }
}
