package dev.fermata.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Color;
import dev.fermata.api.Sprite;
import dev.fermata.runtime.scene.Project;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImagesTest {
    @Test
    void fadingALargeImageForgetsItsOldTintsAndKeepsWhatIsInUse(@TempDir Path folder) throws IOException {
        ImageFile.write(folder.resolve("sky.png"), ImageFile.blank(1024, 1024));
        Images images = new Images(Project.of(folder.resolve("main.scene.json")));
        Sprite steady = Sprite.of("sky.png");
        Sprite faded = steady.withTint(Color.WHITE.withAlpha(0));
        BufferedImage inUse = images.pixels(steady);
        BufferedImage first = images.pixels(faded);

        for (int alpha = 1; alpha < 20; alpha++) {
            images.pixels(steady.withTint(Color.WHITE.withAlpha(alpha)));
            assertThat(images.pixels(steady)).isSameAs(inUse);
        }

        assertThat(images.pixels(faded)).isNotSameAs(first);
    }

    @Test
    void aCropIsPremultipliedAsJava2dWouldDoIt(@TempDir Path folder) throws IOException {
        BufferedImage image = ImageFile.blank(256, 256);
        Arrays.setAll(Pixels.of(image), i -> ((i / 256) << 24) | ((i % 256) * 0x010001) | ((255 - i % 256) << 8));
        ImageFile.write(folder.resolve("all.png"), image);
        BufferedImage expected = new BufferedImage(256, 256, BufferedImage.TYPE_INT_ARGB_PRE);
        expected.setRGB(0, 0, 256, 256, Pixels.of(image), 0, 256);

        BufferedImage crop = new Images(Project.of(folder.resolve("main.scene.json"))).pixels(Sprite.of("all.png"));

        assertThat(Pixels.of(crop)).isEqualTo(Pixels.of(expected));
    }
}
