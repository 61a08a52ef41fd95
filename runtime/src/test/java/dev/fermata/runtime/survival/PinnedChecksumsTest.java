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
    /** The first scene has every component, and the second every type of script field. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            format1, level.scene.json,   0, 2936c8569059afbd
            format1, level.scene.json,   1, a5c55fa5e22c4269
            format1, level.scene.json, 120, c84d1cc16939b69a
            pinned,  kinds.scene.json,   0, e6ac3c0207864b25
            pinned,  kinds.scene.json,   1, 9a05d61ea85a3f2c
            pinned,  kinds.scene.json, 120, 7571117d6f4e267e
            """)
    void theChecksumIsAsItWasPinned(String project, String scene, int frame, String checksum, @TempDir Path scratch) {
        Playtest game = Playtest.of(Fixtures.copy(project, scratch).resolve(scene));
        game.press("right").point(3, 4).step(frame);
        assertThat(HexFormat.of().toHexDigits(game.checksum())).isEqualTo(checksum);
    }
}
