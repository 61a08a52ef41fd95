package dev.fermata.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.image.NineSlice;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NineSlicesTest {
    /** Composes from six by six pixels, each of which holds its row and column as two digits. */
    private static List<String> rowsOf(NineSlice slices) {
        BufferedImage source = new BufferedImage(6, 6, BufferedImage.TYPE_INT_ARGB_PRE);
        Arrays.setAll(Pixels.of(source), i -> 10 * (i / 6 + 1) + i % 6 + 1);
        BufferedImage panel = NineSlices.compose(source, slices);
        int width = panel.getWidth();
        return IntStream.range(0, panel.getHeight())
                .mapToObj(y -> Arrays.stream(Pixels.of(panel), y * width, (y + 1) * width)
                        .mapToObj(String::valueOf)
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    @Test
    void theBordersStayAndTheMiddleIsStretchedOrRepeated() {
        NineSlice slices = NineSlice.of(8, 2, 0).withBorders(1, 1, 3, 1);
        assertThat(rowsOf(slices)).containsExactly("11 12 12 13 13 14 15 16", "61 62 62 63 63 64 65 66");
        assertThat(rowsOf(slices.withTiled(true))).startsWith("11 12 13 12 13 14 15 16");
    }

    @Test
    void bordersThatDoNotFitKeepTheirOuterPart() {
        assertThat(rowsOf(NineSlice.of(2, 2, 2))).containsExactly("11 16", "61 66");
        assertThat(rowsOf(NineSlice.of(8, 1, Integer.MAX_VALUE))).containsExactly("61 62 63 63 63 64 65 66");
    }
}
