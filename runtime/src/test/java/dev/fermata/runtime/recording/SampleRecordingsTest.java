package dev.fermata.runtime.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.workbench.Playtest;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only their goals are checked, since checksums hold on one platform. */
class SampleRecordingsTest {
    @ParameterizedTest
    @ValueSource(strings = {"crates", "meadow", "orrery", "tactics"})
    void eachSampleShipsRecordingsThatReachTheirGoals(String sample) {
        assertThat(Folders.files(Path.of(System.getProperty("fermata.samples"), sample, "recordings")))
                .isNotEmpty()
                .allSatisfy(Playtest::replayGoals);
    }
}
