package dev.fermata.editor.panel.pausepoints;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.script.probe.SourceLine;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class PausepointsModelTest extends ViewModelTest {
    @Test
    void aPausepointPausesOnlyWhileItIsSwitchedOn() {
        PausepointsModel model = new PausepointsModel(playMode.pausepoints(), openScripts);
        run("pausepoint Spinner.java:8");
        Pausepoint.AtLine point = (Pausepoint.AtLine) model.entries().get(0).point();
        model.showLine(point);
        assertThat(openedScripts).containsExactly(new SourceLine(spinner, 8));

        model.setEnabled(point, false);
        run("step 5");
        model.setEnabled(point, true);
        run("step 5");
        expect("frame == 6");

        AtomicInteger changes = count(model.changed());
        model.remove(point);
        assertThat(model.entries()).isEmpty();
        assertThat(changes).hasValue(1);
    }
}
