package dev.fermata.runtime.survival;

import dev.fermata.runtime.workbench.Playtest;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code resources/release1} has the first release's samples without their pictures and sounds. Never edit them. */
class ReleasedRecordingsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "crates/recordings/one-shot",
                "meadow/recordings/both-levels",
                "orrery/recordings/five-seconds",
                "tactics/recordings/a-pause"
            })
    void itStillPasses(String recording, @TempDir Path scratch) {
        Playtest.replay(Fixtures.copy("release1", scratch).resolve(recording + ".recording.json"));
    }
}
