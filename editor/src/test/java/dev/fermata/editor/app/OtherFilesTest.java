package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The window with a project's other scenes and files. */
class OtherFilesTest extends WindowTest {
    @Test
    void thePlayerOfALoadedSceneStartsPinned() {
        SafeFile.write(project.resolve("two.scene.json"), """
                {"format": 1, "entities": [{"id": "runner", "tags": ["player"], "transform": {"x": -250, "y": 100},
                  "body": {"type": "kinematic", "vx": 120}}]}""");
        click("#play");
        pulse(2);
        onFx(() -> context().playMode().current().orElseThrow().game().loadScene("two.scene.json"));
        pulse(2);
        click("#pause");
        pulse(3);
        double x = fromFx(() ->
                context().world().editable().world().find("runner").transform().x());
        assertThat(selected()).isEmpty();
        assertThat(colorAt(x + 36, 100)).isEqualTo("#7ee7ff");
    }

    @Test
    void saveAsLeavesAPrefabAlone() {
        Path prefab = project.resolve("Coin.prefab.json");
        String text = "{\"format\": 1, \"entities\": [{\"id\": \"coin\"}]}";
        SafeFile.write(prefab, text);
        List<Message> said = new ArrayList<>();
        onFx(() -> context().document().messages().connect(said::add));
        chosen.add(prefab);
        command("Save as");
        pulse(1);
        assertThat(prefab).hasContent(text);
        assertThat(said).map(Message::text).anyMatch(each -> each.startsWith("this is a prefab, and not a scene"));
    }
}
