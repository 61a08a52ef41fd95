package dev.fermata.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputTest {
    private Rig rig;

    @BeforeEach
    void open(@TempDir Path project) {
        rig = Rig.of(project, Rig.entity("Hero", "", "Walker")).run("play");
    }

    @Test
    void holdStepThreeTimesReleaseStep() {
        rig.run("press jump; step");
        assertThat(counts()).isEqualTo("{\"pressed\": 1, \"held\": 1, \"released\": 0}");
        rig.run("step; step; release jump; step 5");
        assertThat(counts()).isEqualTo("{\"pressed\": 1, \"held\": 3, \"released\": 1}");
    }

    @Test
    void aTapBetweenTwoFramesIsSeenInExactlyOneEvenIfAPulseRunsFour() {
        rig.run("resume; press jump; release jump");
        rig.pulse(4 * Rig.PULSE);
        assertThat(rig.frame()).isEqualTo(4);
        assertThat(counts()).isEqualTo("{\"pressed\": 1, \"held\": 1, \"released\": 1}");
    }

    @Test
    void lettingGoAndPressingAgainBetweenTwoFramesIsANewPress() {
        rig.run("press jump; step; release jump; press jump; step; press jump; step");
        assertThat(counts()).isEqualTo("{\"pressed\": 2, \"held\": 3, \"released\": 1}");
    }

    private String counts() {
        return rig.ask("get Hero.Walker");
    }
}
