package dev.fermata.editor.panel.steps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.panel.ViewModelTest;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StepsModelTest extends ViewModelTest {
    private StepsModel model;

    @BeforeEach
    void pause() {
        model = new StepsModel(playMode, selection, reporter, updates);
        run("step 2");
    }

    private String step(boolean forward, boolean bySystem) {
        model.step(forward, bySystem);
        IntStream.range(0, 4).forEach(i -> pulse());
        return playMode.loop().state().frame() + " "
                + playMode.current().orElseThrow().queries().steps().describePosition();
    }

    @Test
    void stepsGoThroughScriptsAndSystemsAndAcrossTheEndsOfFrames() {
        assertThat(step(true, false)).isEqualTo("3 after input, before timers");
        assertThat(step(false, false)).isEqualTo("2 ");
        assertThat(step(false, true)).isEqualTo("2 after transform");
        assertThat(step(true, true)).isEqualTo("2 ");
        step(true, false);
        step(true, false);
        step(true, false);
        expect("Sun.transform.rotation ~ 6");
        assertThat(step(true, false)).isEqualTo("3 after Spinner.update on Sun, before scripts");
        expect("Sun.transform.rotation ~ 9");
        step(false, true);
        assertThat(step(true, true)).startsWith("3 after scripts");
    }

    @Test
    void aSelectionNarrowsTheScriptsDown() {
        model.list();
        pulse();
        assertThat(model.rows())
                .extracting(StepsModel.Row::text)
                .containsSequence("motion", "scripts: Spinner.update on Sun", "scripts");
        select("hero");
        assertThat(model.rows()).extracting(StepsModel.Row::text).containsSequence("motion", "scripts");
        run("goto 0");
        model.list();
        assertThat(model.emptyText()).contains("before anything has run");
    }
}
