package dev.fermata.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Text;
import dev.fermata.runtime.report.BadInput;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code -Dfermata.mutations=N} damages each font in more ways, and {@code -Dfermata.seed=N} starts at that seed. */
class FontFileTest {
    @TempDir
    Path folder;

    private void assertRefused(byte[] bytes, String why) throws IOException {
        Path file = Files.write(folder.resolve("bad.ttf"), bytes);
        assertThatThrownBy(() -> FontFile.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("bad.ttf: can't be read: ", why);
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    @Test
    void aRefusalNamesTheFileAndTheCause() throws IOException {
        byte[] font = Files.readAllBytes(TestFonts.trueType(folder.resolve("a.ttf")));
        String text = new String(font, StandardCharsets.ISO_8859_1);
        assertRefused(new byte[0], "not a TTF or OTF font");
        assertRefused(ascii("<html>Not found</html>"), "not a TTF or OTF font");
        assertRefused(ascii("wOF2 and the rest"), "web font");
        assertRefused(ascii("ttcf and the rest"), "collection of fonts");
        assertRefused(Arrays.copyOf(font, 40), "cut short");
        assertRefused(Arrays.copyOf(font, font.length / 2), "cut short in its table");
        assertRefused(ascii(text.replaceFirst("cmap", "xxxx")), "lacks its table \"cmap\"");
        assertRefused(ascii(text.replaceFirst("glyf", "EBDT")), "no TrueType or CFF outlines");
    }

    @Test
    void aFileOverTheLimitIsRefusedUnread() throws IOException {
        Path file = folder.resolve("huge.otf");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(FontFile.MAX_BYTES + 1L);
        }
        assertThatThrownBy(() -> FontFile.read(file)).hasMessageContaining("limit of 64 MB");
    }

    /** The changes go near the start of a table, where its counts and offsets are. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDamagedFontIsRefusedOrCanBeDrawn(boolean trueType) throws IOException {
        Path file =
                trueType ? TestFonts.trueType(folder.resolve("a.ttf")) : TestFonts.openType(folder.resolve("a.otf"));
        Text text = Text.of("Wrapped, and drawn: äöü Ωж").withWrap(80);
        assertThat(new TextLayout(text, Optional.of(FontFile.read(file)))
                        .letters()
                        .getBounds2D()
                        .getWidth())
                .isBetween(50.0, 82.0);
        ByteBuffer original = ByteBuffer.wrap(Files.readAllBytes(file));
        long first = Long.getLong("fermata.seed", 0);
        for (long seed = first; seed < first + Integer.getInteger("fermata.mutations", 8); seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            byte[] bytes = original.array().clone();
            for (int changes = random.nextInt(1, 24); changes > 0; changes--) {
                int table =
                        random.nextInt(20) == 0 ? 0 : original.getInt(20 + 16 * random.nextInt(original.getShort(4)));
                int at = Math.min(bytes.length - 1, table + random.nextInt(4 << random.nextInt(12)));
                bytes[at] = (byte) (random.nextBoolean() ? random.nextInt(-2, 4) : random.nextInt());
            }
            Files.write(file, bytes);
            try {
                TextLayout layout = new TextLayout(text, Optional.of(FontFile.read(file)));
                assertThat(layout.letters().getBounds2D().getWidth()
                                + layout.bounds().width())
                        .isFinite();
            } catch (BadInput refused) {
                assertThat(refused.getMessage())
                        .as("the refusal of seed %d", seed)
                        .contains("can't be read: ")
                        .doesNotContain("Exception");
            } catch (RuntimeException fault) {
                throw new AssertionError("with seed " + seed, fault);
            }
        }
    }
}
