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
            format1, level.scene.json,   0, 0da667f936785e28
            format1, level.scene.json,   1, 8a34ff48884af0d4
            format1, level.scene.json, 120, acbcbc640f586505
            pinned,  kinds.scene.json,   0, 957ed40f00e2bdc4
            pinned,  kinds.scene.json,   1, e04be48d72dbc179
            pinned,  kinds.scene.json, 120, 1088dfdfcf48259a
            """)
    void theChecksumIsAsItWasPinned(String project, String scene, int frame, String checksum, @TempDir Path scratch) {
        Playtest game = Playtest.of(Fixtures.copy(project, scratch).resolve(scene));
        game.press("right").point(3, 4).step(frame);
        assertThat(HexFormat.of().toHexDigits(game.checksum())).isEqualTo(checksum);
    }
}
