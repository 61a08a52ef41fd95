package dev.fermata.editor.panel.systems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.panel.ViewModelTest;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class SystemsModelTest extends ViewModelTest {
    @Test
    void aSwitchShowsAtOnceAndTakesEffectInTheNextFrame() {
        SystemsModel model = new SystemsModel(playMode, updates);
        assertThat(model.rows()).isEmpty();
        run("step 2");
        assertThat(model.rows())
                .filteredOn(row -> !row.switchable())
                .extracting(SystemsModel.Row::state)
                .containsOnly("Always on");

        AtomicInteger changes = count(model.changed());
        model.setEnabled("scripts", false);
        pulse();
        assertThat(changes).hasValue(1);
        assertThat(model.rows())
                .filteredOn(row -> row.state().equals("Disabled"))
                .extracting(SystemsModel.Row::name)
                .containsExactly("scripts");
        run("step 5");
        expect("Sun.Spinner.updates == 2");
    }
}
