package dev.fermata.editor.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.UserFolders;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.project.ParsedScene;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PausepointStoreTest extends ViewModelTest {
    @Test
    void theDocumentsOfAProjectShareTheirPausepoints(@TempDir Path folder) {
        Settings settings = new Settings(new UserFolders(folder, folder));
        PlayMode other = new PlayMode(
                new Document(project, ParsedScene.read(playMode.document().file())));
        for (PlayMode each : List.of(playMode, other)) {
            updates.add(new PausepointStore(each.pausepoints(), project, settings)::update)
                    .on(settings.changed(), each.pausepoints().changed());
        }
        pulse();

        run("pausepoint Spinner.java:8");
        assertThat(other.pausepoints().all())
                .isEqualTo(playMode.pausepoints().all())
                .hasSize(1);

        other.pausepoints().removeIf(point -> true);
        pulse();
        pulse();
        assertThat(playMode.pausepoints().all()).isEmpty();
    }
}
