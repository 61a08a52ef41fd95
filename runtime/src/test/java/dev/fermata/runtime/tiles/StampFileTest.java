package dev.fermata.runtime.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StampFileTest {
    @TempDir
    Path folder;

    @Test
    void aStampKeepsItsFlipsGapsAndTilesets() {
        Stamp stamp = new Stamp(
                Map.of(new Cell(5, 5), TileCode.of(2, 7, TileCode.FLIP_X), new Cell(7, 6), TileCode.of(2, 1, 0)),
                List.of("unused", "also unused", "a.tileset.json"));
        Path file = folder.resolve(StampFile.PATH);
        SafeFile.write(file, new StampFile(List.of(SavedStamp.of("Tree", List.of(stamp), true))).text());

        assertThat(StampFile.read(file).stamps())
                .containsExactly(
                        new SavedStamp("Tree", List.of("a.tileset.json"), List.of(List.of("7h . .", ". . 1")), true));
    }

    @ParameterizedTest
    @CsvSource({
        "1:4, 1, tileset that the stamp doesn't list",
        "., 1, needs a tile",
        "tree, 1, a tile such as",
        "'4 ', 65, at most 64 by 64"
    })
    void aFaultIsRefusedWithItsLine(String tile, int times, String reason) {
        Path file = folder.resolve(StampFile.PATH);
        SafeFile.write(file, """
                {"format": 1, "stamps": [
                  {"name": "A", "tilesets": ["a"], "variations": [["%s"]]}
                ]}""".formatted(tile.repeat(times)));

        assertThatThrownBy(() -> StampFile.read(file))
                .hasMessageContaining(reason)
                .isInstanceOfSatisfying(
                        BadInput.class,
                        refused -> assertThat(refused.problem().line()).isEqualTo(2));
    }
}
