package dev.fermata.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class RestoreTest {
    @Test
    void theMeadowGoesOnFromItsSnapshotsInAnyOrderAsItWasRecorded() {
        MeadowCopy meadow = new MeadowCopy();
        new Random(1).ints(40, 0, meadow.stretches()).forEach(stretch -> {
            GameCopy copy = meadow.play(stretch);
            assertThat(copy.failure()).isEmpty();
            assertThat(meadow.recording.checksums().matches((stretch + 1L) * MeadowCopy.STRETCH, copy.checksum()))
                    .as("stretch %d", stretch)
                    .isTrue();
        });
    }
}
