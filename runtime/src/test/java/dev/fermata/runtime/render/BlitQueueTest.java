package dev.fermata.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.transform.Matrix;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class BlitQueueTest {
    @Test
    void manyImagesOnSeveralThreadsGiveThePixelsOfOneAfterAnother() {
        RandomGenerator dice = new SplittableRandom(1);
        BufferedImage together = new BufferedImage(400, 301, BufferedImage.TYPE_INT_ARGB_PRE);
        BufferedImage singly = new BufferedImage(400, 301, BufferedImage.TYPE_INT_ARGB_PRE);
        BlitQueue all = new BlitQueue(together);
        BlitQueue each = new BlitQueue(singly);
        for (int i = 0; i < BlitQueue.THREADS_FROM; i++) {
            BufferedImage image = new BufferedImage(3, 4, BufferedImage.TYPE_INT_ARGB_PRE);
            int alpha = dice.nextBoolean() ? 0xff : 0x80;
            Arrays.setAll(Pixels.of(image), pixel -> (alpha << 24) | (dice.nextInt() & 0x7f7f7f));
            Matrix to = new Matrix(
                    dice.nextDouble(-5, 5), 0, 0, dice.nextDouble(-5, 5), dice.nextDouble(400), dice.nextDouble(301));
            all.add(image, to);
            each.add(image, to);
            each.flush();
        }
        all.flush();

        assertThat(Arrays.stream(Pixels.of(together)).anyMatch(pixel -> pixel != 0))
                .isTrue();
        assertThat(Pixels.of(together)).isEqualTo(Pixels.of(singly));
    }
}
