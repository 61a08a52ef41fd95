package dev.fermata.editor.panel.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.runtime.file.TextFile;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InstanceModelTest extends ViewModelTest {
    private InstanceModel model;

    @BeforeEach
    void nestTheMoonInTheSun() {
        model = new InstanceModel(playMode, selection, edits, updates);
        edits.perform("Make", gesture -> {
            world.prefabEdits().make(gesture, List.of(entity("moon")), "prefabs/Moon.prefab.json", "Moon");
            world.prefabEdits().make(gesture, List.of(entity("sun")), "prefabs/Sun.prefab.json", "Sun");
        });
    }

    @Test
    void itNamesTheNearestPrefabAndWhatThatIsIn() {
        select("moon");
        assertThat(model.title() + " " + model.note()).isEqualTo("Moon in Sun");
        edits.perform(
                "Make", gesture -> world.prefabEdits().makeVariant(gesture, entity("sun"), "Red.prefab.json", "Red"));
        select("sun");
        assertThat(model.title() + " " + model.note()).isEqualTo("Red variant of Sun");
        select("hero");
        assertThat(model.title()).isEmpty();
    }

    @Test
    void inAPauseItListsHandEditsAndAppliesOrRevertsEach() {
        select("moon");
        run("play; step 5; set Moon.shape.radius 30; set Sun.Spinner.speed 4");
        assertThat(lines()).containsExactly("Sun.Spinner.speed: 180 → 4", "Moon.shape.radius: 12 → 30");
        assertThat(model.applyChoices(model.rows().get(1)))
                .map(MenuEntry::label)
                .containsExactly("Apply to Sun", "Apply to Moon");

        choose(model.applyChoices(model.rows().get(1)), "Apply to Moon");
        model.revert(model.rows().get(0));
        pulse();

        assertThat(model.summary()).isEqualTo("No overrides");
        expect("Sun.Spinner.speed == 180");
        assertThat(TextFile.read(project.folder().resolve("prefabs/Moon.prefab.json")))
                .contains("\"radius\": 30");
        run("undo; undo");
        assertThat(model.summary()).isEqualTo("2 overrides");
    }

    private List<String> lines() {
        return model.rows().stream()
                .map(row -> row.subject() + ": " + row.change())
                .toList();
    }
}
