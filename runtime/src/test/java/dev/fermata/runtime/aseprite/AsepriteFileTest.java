package dev.fermata.runtime.aseprite;

import static dev.fermata.runtime.aseprite.SpriteWriter.GROUP;
import static dev.fermata.runtime.aseprite.SpriteWriter.IMAGE;
import static dev.fermata.runtime.aseprite.SpriteWriter.VISIBLE;
import static dev.fermata.runtime.aseprite.SpriteWriter.bytes;
import static dev.fermata.runtime.aseprite.SpriteWriter.rgba;
import static dev.fermata.runtime.aseprite.SpriteWriter.words;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.BadInput;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AsepriteFileTest {
    /** Where the first frame says how many chunks it has. */
    private static final int FIRST_CHUNK_COUNT = 140;

    private static final int RED = 0xffff0000;
    private static final int GREEN = 0xff00ff00;
    private static final int BLUE = 0xff0000ff;
    private static final int WHITE = 0xffffffff;

    @TempDir
    Path folder;

    @Test
    void hiddenLayersHiddenGroupsAndReferencesAreLeftOutAndCelsAreCutToTheCanvas() {
        assertThat(pixels(colour(2, 1)
                        .layer(0, 255)
                        .layer(0, IMAGE, 0, 0, 255)
                        .layer(0, GROUP, 0, 0, 0)
                        .layer(VISIBLE, GROUP, 1, 0, 0)
                        .layer(VISIBLE, IMAGE, 2, 0, 255)
                        .layer(VISIBLE | 64, IMAGE, 0, 0, 255)
                        .layer(VISIBLE, GROUP, 0, 0, 0)
                        .layer(VISIBLE, IMAGE, 1, 0, 255)
                        .cel(0, -1, -1, 255, 0, 2, rgba(WHITE, WHITE, WHITE, RED))
                        .dot(1, GREEN)
                        .dot(4, GREEN)
                        .dot(5, GREEN)
                        .cel(7, 1, 0, 255, 0, 2, rgba(BLUE, WHITE))))
                .containsExactly(RED, BLUE);
    }

    @Test
    void opacitiesMultiplyAndAGroupsOwnCountsOnlyWhereTheFileSaysSo() {
        assertThat(pixels(colour(1, 1).layer(0, 128).cel(0, 0, 0, 128, 0, 1, rgba(RED))))
                .containsExactly(0x40ff0000);
        assertThat(pixels(colour(1, 1).flags(0).layer(0, 0).dot(0, RED))).containsExactly(RED);
        SpriteWriter grouped = colour(1, 1)
                .layer(VISIBLE, GROUP, 0, 0, 128)
                .layer(VISIBLE, IMAGE, 1, 0, 255)
                .layer(VISIBLE, IMAGE, 1, 0, 255)
                .dot(1, RED)
                .dot(2, BLUE);
        assertThat(pixels(grouped)).containsExactly(BLUE);
        assertThat(pixels(grouped.flags(3))).containsExactly(0x800000ff);
    }

    /** The backdrop is 0.2, 0.4 and 0.8, and the source 0.6, 0.2 and 1. */
    @ParameterizedTest
    @CsvSource({
        "NORMAL, 9933ff",
        "MULTIPLY, 1f14cc",
        "SCREEN, ad85ff",
        "OVERLAY, 3d29ff",
        "DARKEN, 3333cc",
        "LIGHTEN, 9966ff",
        "COLOR_DODGE, 7f7fff",
        "COLOR_BURN, 0000cc",
        "HARD_LIGHT, 5c29ff",
        "SOFT_LIGHT, 4041e4",
        "DIFFERENCE, 663333",
        "EXCLUSION, 8f7033",
        "HUE, 873ad3",
        "SATURATION, 2367ef",
        "COLOR, 932df9",
        "LUMINOSITY, 396cd2",
        "ADDITION, cc99ff",
        "SUBTRACT, 003300",
        "DIVIDE, 55ffcc"
    })
    void blendModes(BlendMode mode, String expected) {
        int[] blended = pixels(colour(2, 1)
                .layer(0, 255)
                .layer(BlendMode.ALL.indexOf(mode), 255)
                .dot(0, 0xff3366cc)
                .cel(1, 0, 0, 255, 0, 2, rgba(0xff9933ff, 0xff9933ff)));
        for (int shift = 0; shift <= 24; shift += 8) {
            assertThat((blended[0] >> shift) & 0xff)
                    .isCloseTo(
                            (HexFormat.fromHexDigits("ff" + expected) >> shift) & 0xff,
                            org.assertj.core.data.Offset.offset(1));
        }
        assertThat(blended[1]).as("over nothing").isEqualTo(0xff9933ff);
    }

    @Test
    void aLinkedCelRepeatsAPictureAndHasItsOwnZIndex() {
        assertThat(pixels(colour(1, 1)
                        .layer(0, 255)
                        .layer(0, 255)
                        .dot(0, RED)
                        .dot(1, GREEN)
                        .frame(10)
                        .celOfType(0, 0, 0, 255, 1, 1, words(0))
                        .celOfType(1, 0, 0, 255, 0, 0, words(1, 1), rgba(BLUE))))
                .containsExactly(GREEN, RED);
    }

    @Test
    void tilesAreFlipped() {
        int[] flat = pixels(colour(10, 2)
                .tileset(2, 0, 0, 0, 0, RED, GREEN, BLUE, WHITE)
                .layer(VISIBLE, 2, 0, 0, 255)
                .tilemap(0, 1, 0, 1 | (1 << 31), 1 | (1 << 30), 1 | (1 << 29)));
        assertThat(Arrays.copyOf(flat, 10)).containsExactly(RED, GREEN, 0, 0, GREEN, RED, BLUE, WHITE, RED, BLUE);
    }

    @Test
    void greyAndIndexedPixels() {
        assertThat(pixels(
                        new SpriteWriter(1, 1, 16).frame(10).layer(0, 255).cel(0, 0, 0, 255, 0, 1, bytes(0x20, 0x80))))
                .containsExactly(0x80202020);
        assertThat(pixels(new SpriteWriter(2, 1, 8)
                        .frame(10)
                        .palette(RED, GREEN)
                        .layer(VISIBLE | 8, IMAGE, 0, 0, 255)
                        .layer(0, 255)
                        .cel(0, 0, 0, 255, 0, 1, bytes(0))
                        .frame(10)
                        .palette(RED, BLUE)
                        .cel(1, 0, 0, 255, 0, 2, bytes(0, 1))))
                .as("only the background shows the transparent index")
                .containsExactly(RED, 0, 0, BLUE);
        assertThat(pixels(new SpriteWriter(1, 1, 8)
                        .frame(10)
                        .chunk(0x0011, words(1), bytes(1, 1, 0, 63, 0))
                        .layer(0, 255)
                        .cel(0, 0, 0, 255, 0, 1, bytes(1))))
                .containsExactly(GREEN);
    }

    @Test
    void tagsGoInTheirDirectionsAndSlicesAreCutFromTheirFrames() {
        AsepriteFile file = read(colour(2048, 8)
                .tag("a", 0, 2, 1, 0)
                .tag("b", 0, 2, 2, 0)
                .tag("c", 0, 2, 3, 3)
                .tag("d", 1, 2, 0, 2)
                .slice("Tür", 2, -1, 6, 4, 4)
                .slice("gone", 0, 0, 0, 0, 0)
                .frame(0)
                .frame(30));
        assertThat(file.tags())
                .extracting(Tag::frames)
                .containsExactly(
                        List.of(2, 1, 0), List.of(0, 1, 2, 1), List.of(2, 1, 0, 1, 2, 1, 0), List.of(1, 2, 1, 2));
        assertThat(file.tags()).extracting(Tag::loops).containsExactly(true, true, false, false);
        assertThat(file.sheetSize()).isEqualTo(new Vec2(4096, 16));
        assertThat(file.slices()).containsExactly(new Slice("Tür", new Rect(0, 14, 3, 2), new Vec2(1.0 / 3, 2)));
        assertThat(List.of(file.seconds(1), file.seconds(2))).containsExactly(0.1, 0.03);
    }

    @Test
    void aBrokenOrHugeFileIsRefusedWithItsCause() {
        refused(new byte[200], "it is not an Aseprite file");
        byte[] whole = SpriteWriter.hero(10).toBytes();
        refused(Arrays.copyOf(whole, whole.length - 1), "frame 3 is cut short");
        refused(colour(9000, 9000).toBytes(), "9000 by 9000, over the limit");
        refused(colour(1, 1).dot(0, RED).toBytes(), "frame 1 has a cel of a layer that doesn't exist");
        refused(
                colour(1, 1)
                        .layer(0, 255)
                        .celOfType(0, 0, 0, 255, 1, 0, words(0))
                        .toBytes(),
                "links to a cel");
        refused(
                colour(1, 1)
                        .layer(0, 255)
                        .celOfType(0, 0, 0, 255, 2, 0, words(1, 1, 7, 7))
                        .toBytes(),
                "frame 1 has damaged pixels");
        refused(
                colour(1, 1)
                        .layer(0, 255)
                        .celOfType(0, 0, 0, 255, 2, 0, words(8000, 8000, 0))
                        .toBytes(),
                "too few pixels");
        refused(colour(1, 1).tag("a", 0, 1, 0, 60_000).frame(10).toBytes(), "its tags have more than");
    }

    @Test
    void aFileHoldsOnlySoManyPartsGroupsAndEvents() {
        byte[] crowded = colour(1, 1).toBytes();
        ByteBuffer.wrap(crowded).order(ByteOrder.LITTLE_ENDIAN).putInt(FIRST_CHUNK_COUNT, 262_145);
        refused(crowded, "more than 262144 cels, layers and other parts");
        refused(
                colour(1, 1)
                        .layer(SpriteWriter.VISIBLE, SpriteWriter.IMAGE, 33, 0, 255)
                        .toBytes(),
                "is in more than 32 groups");

        refused(
                colour(1, 1)
                        .layer(0, 255)
                        .tag("a", 0, 0, 0, 40_000)
                        .dot(0, RED)
                        .note("a")
                        .dot(0, RED)
                        .note("b")
                        .toBytes(),
                "more than 65536 events");
    }

    @Test
    void aFileWithTooManyPixelsIsRefusedBeforeAnyIsUnpacked() {
        SpriteWriter sprite = colour(1, 1);
        for (int layer = 0; layer < 5; layer++) {
            sprite.layer(0, 255).celOfType(layer, 0, 0, 255, 2, 0, words(8000, 8000, 0));
        }
        refused(sprite.toBytes(), "more than 268435456 pixels together");
    }

    private void refused(byte[] bytes, String cause) {
        Path file = folder.resolve("bad.ase");
        SafeFile.write(file, bytes);
        assertThatThrownBy(() -> ImageFile.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("bad.ase", cause);
    }

    private static SpriteWriter colour(int width, int height) {
        return new SpriteWriter(width, height, 32).frame(10);
    }

    private AsepriteFile read(SpriteWriter sprite) {
        return AsepriteFile.read(sprite.save(folder.resolve("a.aseprite")));
    }

    private int[] pixels(SpriteWriter sprite) {
        BufferedImage sheet = read(sprite).sheet();
        return sheet.getRGB(0, 0, sheet.getWidth(), sheet.getHeight(), null, 0, sheet.getWidth());
    }

    @ParameterizedTest
    @CsvSource({
        "'', it is empty",
        "ASEF...., Adobe swatch",
        "version https://git-lfs.github.com/spec/v1, Git LFS pointer",
        "\u0089PNG, give it the ending .png"
    })
    void aFileThatOnlyHasItsNameIsToldForWhatItIs(String start, String reason, @TempDir Path home) throws IOException {
        Path file = Files.writeString(home.resolve("a.ase"), start, StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> AsepriteFile.read(file)).hasMessageContaining(reason);
    }
}
