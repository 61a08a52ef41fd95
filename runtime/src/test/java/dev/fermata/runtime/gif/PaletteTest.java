package dev.fermata.runtime.gif;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PaletteTest {
    private static final int FLAT = 0x55acea;

    @Test
    void noiseOfVeryManyColoursStaysCloseAndAFlatAreaExact() {
        int[] noise = new SplittableRandom(1).ints(100_000, 0, 1 << 24).toArray();
        Palette palette = new Palette(IntStream.concat(
                        Arrays.stream(noise), IntStream.generate(() -> FLAT).limit(100_000))
                .toArray());
        IndexColorModel colors = palette.colorModel();

        assertThat(colors.getRGB(palette.indexOf(FLAT)) & 0xffffff).isEqualTo(FLAT);
        // 255 equal cubes of colour have sides of 40, and so a mean error of 10 in a channel.
        for (int shift : new int[] {0, 8, 16}) {
            assertThat(Arrays.stream(noise)
                            .map(rgb -> Math.abs(
                                    ((rgb >> shift) & 0xff) - ((colors.getRGB(palette.indexOf(rgb)) >> shift) & 0xff)))
                            .average()
                            .orElseThrow())
                    .isLessThan(12);
        }
    }
}
