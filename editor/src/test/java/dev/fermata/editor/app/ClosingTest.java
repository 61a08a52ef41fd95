package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.SafeFile;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ClosingTest extends WindowTest {
    @Test
    void aDocumentThatWasUsedLeavesNothingReachableOnceItsTabOrItsProjectIsClosed() {
        click(row("Sun"));
        click("#step");
        click("#step");
        command("Systems panel");
        for (String tab : List.of("scripts", "frame-changes", "pausepoints", "systems", "tiles", "console")) {
            click("#tab-" + tab);
        }
        type("#console-prompt", "plot Sun.transform.rotation");
        command("Keyboard shortcuts");
        keys(KeyCode.ESCAPE);
        Map<String, WeakReference<Object>> parts = fromFx(() -> Map.of(
                "document", new WeakReference<>(context().document()),
                "world", new WeakReference<>(context().document().editable().world()),
                "play", new WeakReference<>(context().playMode().current().orElseThrow()),
                "selection", new WeakReference<>(context().selection()),
                "subscriptions", new WeakReference<>(context().updates()),
                "controls", new WeakReference<>(window.workspace().center())));

        replaceWithAnotherTab();
        assertUnreachable(parts);

        Map<String, WeakReference<Object>> project =
                fromFx(() -> Map.of("project", new WeakReference<>(context().project())));
        SafeFile.write(home.resolve("next/first.scene.json"), "{\"format\": 1, \"entities\": []}");
        onFx(() -> window.open(home.resolve("next")));
        pulse(1);
        pulse(2);
        assertUnreachable(project);
    }

    @Test
    void aClosedDocumentNoLongerFollowsTheSettingsOrKeepsItsPlay() {
        click("#step");
        FeatureContext closed = context();
        List<String> heard = new ArrayList<>();
        onFx(() -> closed.updates().listen(closed.settings().changed(), () -> heard.add("settings")));

        replaceWithAnotherTab();
        heard.clear();
        onFx(() -> context().settings().gridSize().set(8));

        assertThat(heard).isEmpty();
        assertThat(closed.playMode().current()).isEmpty();
    }

    private void assertUnreachable(Map<String, WeakReference<Object>> parts) {
        // JavaFX remembers the nodes under the mouse until it moves.
        click(at(0, 0));
        for (int i = 0; i < 20 && parts.values().stream().anyMatch(part -> part.get() != null); i++) {
            onFx(() -> stage.getScene().snapshot(null));
            System.gc();
        }

        assertThat(parts.keySet())
                .filteredOn(name -> parts.get(name).get() != null)
                .isEmpty();
    }

    private void replaceWithAnotherTab() {
        Path other = project.resolve("other.scene.json");
        SafeFile.write(other, "{\"format\": 1, \"entities\": []}");
        onFx(() -> window.open(other));
        pulse(1);
        pulse(2);
        assertThat(fromFx(() -> context().document().file())).isEqualTo(other);
        shortcut(KeyCode.PAGE_UP);
        shortcut(KeyCode.W);
        assertThat(fromFx(() -> context().documents().all()))
                .map(Document::file)
                .containsExactly(other);
    }
}
