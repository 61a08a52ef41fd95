package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.workbench.Playtest;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Users' recordings hold checksums, so a change that fails here spoils them all. Pin new values only for a correction
 * of what games compute, and raise the recordings' rules number with it, once in a release.
 */
class PinnedChecksumsTest {
    /** The first scene has each component of the first release, and the second each type of script field. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            format1, level.scene.json,   0, 0f83bab8c36de747
            format1, level.scene.json,   1, 641ee8609c0c557e
            format1, level.scene.json, 120, 86a6a57c2319c9af
            pinned,  kinds.scene.json,   0, ccf40abd84df6ec6
            pinned,  kinds.scene.json,   1, 330786acae0dcfc7
            pinned,  kinds.scene.json, 120, 89be858a840903ea
            """)
    void theChecksumIsAsItWasPinned(String project, String scene, int frame, String checksum, @TempDir Path scratch) {
        Playtest game = Playtest.of(Fixtures.copy(project, scratch).resolve(scene));
        game.press("right").point(3, 4).step(frame);
        assertThat(HexFormat.of().toHexDigits(game.checksum())).isEqualTo(checksum);
    }
}
