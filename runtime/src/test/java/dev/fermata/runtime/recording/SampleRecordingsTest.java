package dev.fermata.runtime.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.workbench.Playtest;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SampleRecordingsTest {
    @ParameterizedTest
    @ValueSource(strings = {"adventure", "crates", "meadow", "orrery", "tactics"})
    void eachSampleShipsRecordingsThatReplayFrameForFrame(String sample) {
        assertThat(Folders.files(Path.of(System.getProperty("fermata.samples"), sample, "recordings")))
                .isNotEmpty()
                .allSatisfy(file -> {
                    assertThat(RecordingFile.read(file).rules()).isEqualTo(Recording.RULES);
                    Playtest.replay(file);
                });
    }
}
