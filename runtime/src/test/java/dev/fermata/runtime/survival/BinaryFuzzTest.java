package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.animation.Clips;
import dev.fermata.runtime.aseprite.SpriteWriter;
import dev.fermata.runtime.audio.AudioData;
import dev.fermata.runtime.file.BinaryFile;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.Jars;
import dev.fermata.runtime.vorbis.OggPages;
import dev.fermata.runtime.vorbis.VorbisFile;
import dev.fermata.runtime.workbench.Workbench;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Does for binary files what {@link FuzzTest} does for texts, and takes the same properties. */
class BinaryFuzzTest {
    private static final int MUTATIONS = Fuzzer.MUTATIONS;

    @TempDir
    Path folder;

    @Test
    void asepriteFiles() {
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

    @ParameterizedTest
    @ValueSource(strings = {"wav", "aif", "au"})
    void uncompressedSounds(String ending) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        AudioSystem.write(
                new AudioInputStream(
                        new ByteArrayInputStream(new byte[64]), new AudioFormat(8000, 16, 2, true, false), 16),
                Stream.of(AudioSystem.getAudioFileTypes())
                        .filter(type -> type.getExtension().equals(ending))
                        .findFirst()
                        .orElseThrow(),
                bytes);
        fuzz("a." + ending, MUTATIONS, damaged(bytes.toByteArray()), AudioData::read);
    }

    /** Half the changes are to the archive, and half to a class inside a sound one. A jar that waits is woven with the scripts. */
    @ParameterizedTest
    @ValueSource(strings = {"", "dev.fermata.api.routine.Wait.frames(1);"})
    void jarsInAProject(String wait) throws IOException {
        Path jar = Jars.write(folder, "Dice", """
                public class Dice {
                    static int rolls;
                    public static void settle() { %s }
                    public static int roll(int sides) {
                        java.util.function.IntSupplier next = () -> rolls++ / sides;
                        return next.getAsInt() + "pips".length();
                    }
                }""".formatted(wait), Map.of());
        byte[] code;
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            code = zip.getInputStream(zip.getEntry("Dice.class")).readAllBytes();
        }
        Function<RandomGenerator, byte[]> inArchive = damaged(Files.readAllBytes(jar));
        Rig.script(folder, "Runner", "int pips; public void start() { pips = Dice.roll(6); }");
        Path scene = Rig.writeScene(folder, Rig.entity("A", "", "Runner"));
        Fuzzer.bytes(
                jar,
                MUTATIONS / 15,
                random -> random.nextBoolean()
                        ? inArchive.apply(random)
                        : jarOf("Dice.class", damaged(code).apply(random)),
                file -> assertPlaysOrSaysWhere(scene));
    }

    @Test
    void aFileThatEndsEarlyIsCalledCutShort() {
        assertThat(BadInput.of(folder.resolve("a.bmp"), "can't be read", new EOFException()))
                .hasMessageEndingWith("it is cut short");
    }

    private static void assertPlaysOrSaysWhere(Path scene) {
        Rig rig = new Rig(scene);
        try (Workbench bench = rig.bench) {
            if (!bench.scripts().latest().failed()) {
                rig.run("play; step 2");
            }
            rig.messages.addAll(bench.scriptProblems());
            assertThat(rig.messages)
                    .filteredOn(message -> message.level() == Message.Level.ERROR)
                    .allMatch(message -> message.file() != null, "names a file");
        }
    }

    private static byte[] jarOf(String name, byte[] content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            out.putNextEntry(new ZipEntry(name));
            out.write(content);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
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

    private void fuzz(String name, int count, Function<RandomGenerator, byte[]> content, Consumer<Path> use) {
        Fuzzer.bytes(folder.resolve(name), count, content, file -> {
            try {
                use.accept(file);
            } catch (BadInput refused) {
                assertThat(refused.getMessage()).contains(name, "can't be read: ");
                throw refused;
            }
        });
    }
}
