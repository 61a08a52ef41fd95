package dev.fermata.runtime.tiles;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.cells.Area;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TerrainLayoutTest {
    static List<TerrainLayout> layouts() {
        return TerrainLayout.STANDARD;
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("layouts")
    void aSheetIsRecognizedByItsPixelsWithItsTileSize(TerrainLayout layout) {
        BufferedImage sheet = TerrainSheets.of(layout, 20);
        List<BufferedImage> tiles = new Area(0, 0, layout.width() - 1, layout.height() - 1)
                .cells()
                .map(cell -> sheet.getSubimage(cell.column() * 20, cell.row() * 20, 20, 20))
                .toList();

        TerrainFit fit = TerrainFit.best(layout.width(), layout.height(), tiles);

        assertThat(fit.layout().name()).isEqualTo(layout.name());
        assertThat(fit.isConvincing()).isTrue();
        assertThat(TerrainFit.tileSizeOf(sheet)).hasValue(20);
    }

    @Test
    void eachLayoutOf47HasEveryPatternInWhichACornerLiesBetweenItsSides() {
        assertThat(TerrainLayout.STANDARD)
                .filteredOn(layout -> layout.name().startsWith("47"))
                .hasSize(5)
                .allSatisfy(layout -> assertThat(layout.tiles().stream()
                                .map(TerrainSet.Marked::marks)
                                .distinct())
                        .hasSize(47)
                        .allMatch(marks -> TerrainSet.Kind.CORNERS.slots().stream()
                                .allMatch(slot ->
                                        marks.get(slot) <= marks.get(slot / 3 * 3 + 1) * marks.get(3 + slot % 3))));
    }

    @Test
    void unrelatedTilesAreNoTerrain() {
        SplittableRandom random = new SplittableRandom(1);
        BufferedImage sheet = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
        int[] colors = random.ints(256).toArray();
        IntStream.range(0, 64 * 64).forEach(i -> sheet.setRGB(i % 64, i / 64, colors[i / 256 * 16 + i % 64 / 4]));

        assertThat(TerrainFit.tileSizeOf(sheet)).isEmpty();
    }
}
