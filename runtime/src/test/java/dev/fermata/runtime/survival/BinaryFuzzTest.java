package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.animation.Clips;
import dev.fermata.runtime.aseprite.SpriteWriter;
import dev.fermata.runtime.audio.AudioData;
import dev.fermata.runtime.file.BinaryFile;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.vorbis.OggPages;
import dev.fermata.runtime.vorbis.VorbisFile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Does for binary files what {@link FuzzTest} does for texts, and takes the same properties. */
class BinaryFuzzTest {
    private static final int MUTATIONS = Integer.getInteger("fermata.mutations", 60);

    @TempDir
    Path folder;

    @Test
    void asepriteFiles() throws IOException {
        fuzz("a.aseprite", 5 * MUTATIONS, damaged(SpriteWriter.everything()), file -> {
            assertIsImage(file);
            assertThat(new Clips(folder::resolve).inFile("a.aseprite")).isPresent();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpg", "gif", "bmp"})
    void images(String format) throws IOException {
        BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
        image.setRGB(3, 3, 0xff8000);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        fuzz("a." + format, MUTATIONS / 2, damaged(bytes.toByteArray()), BinaryFuzzTest::assertIsImage);
    }

    /** The pages get new checksums, or no change would reach the decoder. */
    @Test
    void oggFiles() throws IOException {
        byte[] original = Files.readAllBytes(Fixtures.copy("sounds", folder).resolve("stereo-11025.ogg"));
        fuzz("a.ogg", MUTATIONS, random -> OggPages.changed(original, bytes -> damage(bytes, random)), file -> {
            AudioData.read(file);
            VorbisFile ogg = new VorbisFile(BinaryFile.read(file, VorbisFile.MAX_BYTES));
            VorbisFile.Reader reader = ogg.open();
            assertThat(LongStream.range(0, ogg.length()).allMatch(i -> Float.isFinite(reader.sample(i, 0))))
                    .as("finite samples")
                    .isTrue();
        });
    }

    @Test
    void uncompressedSounds() throws IOException {
        byte[] start = Arrays.copyOf(
                Files.readAllBytes(Fixtures.copy("format1", folder).resolve("sounds/hum.wav")), 100);
        fuzz("a.wav", MUTATIONS, damaged(start), AudioData::read);
    }

    @Test
    void aFileThatEndsEarlyIsCalledCutShort() {
        assertThat(BadInput.of(folder.resolve("a.bmp"), "can't be read", new EOFException()))
                .hasMessageEndingWith("it is cut short");
    }

    private static void assertIsImage(Path file) {
        BufferedImage image = ImageFile.read(file);
        assertThat(new Vec2(image.getWidth(), image.getHeight())).isEqualTo(ImageFile.size(file));
    }

    /** Changes a few bytes, and now and then cuts the file short. */
    private static Function<RandomGenerator, byte[]> damaged(byte[] original) {
        return random -> {
            byte[] bytes = original.clone();
            damage(ByteBuffer.wrap(bytes), random);
            return random.nextInt(16) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
        };
    }

    private static void damage(ByteBuffer bytes, RandomGenerator random) {
        for (int changes = random.nextInt(1, 5); changes > 0; changes--) {
            int value = random.nextBoolean() ? random.nextInt(-2, 4) : random.nextInt();
            bytes.put(random.nextInt(bytes.capacity()), (byte) value);
        }
    }

    private void fuzz(String name, int count, Function<RandomGenerator, byte[]> content, Consumer<Path> use)
            throws IOException {
        Path file = folder.resolve(name);
        long first = Long.getLong("fermata.seed", 0);
        int accepted = 0;
        for (long seed = first; seed < first + count; seed++) {
            Files.write(file, content.apply(new SplittableRandom(seed)));
            try {
                use.accept(file);
                accepted++;
            } catch (BadInput refused) {
                assertThat(refused.getMessage())
                        .as("the refusal of seed %d", seed)
                        .contains(name, "can't be read: ")
                        .doesNotContain("Exception");
            } catch (RuntimeException | AssertionError fault) {
                throw new AssertionError("with seed " + seed, fault);
            }
        }
        assertThat(accepted).as("inputs that got past the reader").isPositive();
    }
}
