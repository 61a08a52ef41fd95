package dev.fermata.editor.panel.keep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.panel.ViewModelTest;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class KeepModelTest extends ViewModelTest {
    private KeepModel model;

    @BeforeEach
    void editInAPlay() {
        model = new KeepModel(playMode, updates);
        run("step 5; set Hero.transform.x 1; set Sun.transform.rotation 90; stop");
    }

    @Test
    void aFieldThatTheGameChangedTooStartsUntickedAndIsNotKept() {
        assertThat(model.title()).isEqualTo("Keep your changes to 2 entities?");
        assertThat(model.rows())
                .filteredOn(row -> row.ticked().get())
                .extracting(KeepModel.Row::entity)
                .containsExactly("Hero");
        model.keepTicked();
        pulse();
        expect("Hero.transform.x == 1 and Sun.transform.rotation == 0");
        assertThat(model.isShown()).isFalse();
    }

    @Test
    void theBarHidesDuringAPlayAndUndoBringsBackWhatWasDiscarded() {
        run("step");
        assertThat(model.isShown()).isFalse();
        run("stop");
        model.discardAll();
        run("undo");
        assertThat(model.isShown()).isTrue();
        assertThat(model.rows()).hasSize(2);
    }

    @Test
    void untickingSignals() {
        AtomicInteger changes = count(model.changed());
        model.rows().forEach(row -> row.ticked().set(false));
        assertThat(changes).hasValue(1);
        assertThat(model.isAnyTicked()).isFalse();
    }
}
