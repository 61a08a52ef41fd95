package dev.fermata.editor.panel.changes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.panel.ViewModelTest;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ChangesModelTest extends ViewModelTest {
    @Test
    void aPauseListsTheFramesChangesAndTheSelectionNarrowsThem() {
        ChangesModel model = new ChangesModel(playMode, selection, updates);
        assertThat(model.rows()).isEmpty();
        assertThat(model.emptyText()).startsWith("Pause a play");
        run("step 2");
        assertThat(model.rows()).anyMatch(row -> row.heading().contains("Spinner"));

        AtomicInteger changes = count(model.changed());
        select("hero");
        assertThat(changes).hasValue(1);
        assertThat(model.rows()).isEmpty();
        assertThat(model.emptyText()).isEqualTo("This frame didn't change the selection.");

        model.onlySelected().set(false);
        model.selectEntityOf(model.rows().get(0));
        assertThat(selection.ids()).containsExactly("sun");
    }
}
