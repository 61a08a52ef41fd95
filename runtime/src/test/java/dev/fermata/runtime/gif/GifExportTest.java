package dev.fermata.runtime.gif;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.background.Progress;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.history.FrameRange;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GifExportTest {
    private static final int RED = 0xffff0000;
    private static final Optional<Rect> REGION = Optional.of(new Rect(-10, -10, 140, 60));

    @TempDir
    Path project;

    @Test
    void itShowsWhatWasPlayedAtTheRightSpeedEvenAfterAReload() throws IOException {
        Rig rig = walker().run("press right; step 40; set Box.transform.y 20; step 30");
        Rig.script(project, "Walk", "");
        rig.run("reload; goto 5");
        Progress progress = new Progress();
        assertThat(export(rig, 10, 69, false).write(file(), progress)).startsWith("frames 10 to 69, 1.0 s");
        Gif gif = Gif.read(file());
        assertThat(progress.fraction()).isEqualTo(1);
        assertThat(gif.delays()).hasSize(30).containsOnly(3, 4);
        assertThat(gif.delays().stream().mapToInt(delay -> delay).sum()).isEqualTo(100);
        for (int i = 0; i < 30; i++) {
            int frame = 10 + 2 * i;
            assertThat(redCorner(gif.pictures().get(i))).isEqualTo(new Vec2(frame + 8, frame < 40 ? 8 : 28));
        }
        assertThat(rig.frame()).isEqualTo(5);
    }

    @Test
    void theInputDisplayLightsAnActionEvenForOneFrame() throws IOException {
        Rig rig = walker().run("step 2; press jump; step; release jump; step 4");
        export(rig, 0, 6, true).write(file(), new Progress());
        Gif gif = Gif.read(file());
        assertThat(gif.pictures())
                .map(picture -> Arrays.stream(Gif.pixels(picture)).anyMatch(rgb -> rgb == 0xffffd54a))
                .containsExactly(false, false, true, false);
        assertThat(gif.delays()).allMatch(delay -> delay >= 2);
        export(rig, 0, 6, false).write(file(), new Progress());
        assertThat(Arrays.stream(Gif.pixels(Gif.read(file()).pictures().get(2))).distinct())
                .hasSize(2);
    }

    @Test
    void framesThatTheBudgetHasDroppedAreSimulatedAgain() throws IOException {
        Rig rig = walker();
        rig.bench.playMode().limitHistory(64 << 10);
        rig.run("step 900; press right; step 50; release right; step 1050");
        long inMemory = rig.play().history().firstInMemory();
        assertThat(inMemory).isGreaterThan(950);
        export(rig, 890, inMemory + 10, false).write(file(), new Progress());
        List<BufferedImage> pictures = Gif.read(file()).pictures();
        assertThat(pictures).hasSize((int) (inMemory + 10 - 890) / 2 + 1);
        assertThat(redCorner(pictures.get(15)).x()).isEqualTo(28);
        assertThat(redCorner(pictures.get(pictures.size() - 1)).x()).isEqualTo(58);
    }

    @Test
    void thePictureKeepsItsSizeWhenTheCameraZooms() throws IOException {
        Rig rig = Rig.of(
                        project,
                        Rig.entity(
                                "Box",
                                "'camera': {'width': 40, 'height': 20}, 'shape': {'width': 4, 'height': 4, 'fill': '#ff0000'}"))
                .run("play; step; set Box.camera.zoom 2; step");
        new GifExport(
                        rig.bench.openProject(),
                        rig.play(),
                        new GifOptions(new FrameRange(0, 2), Optional.empty(), 1, false))
                .write(file(), new Progress());
        assertThat(Gif.read(file()).pictures())
                .map(GifExportTest::redCorner)
                .containsExactly(new Vec2(18, 8), new Vec2(16, 6));
    }

    @Test
    void aGradientOfManyColoursStaysCloseAndAFlatAreaExact() throws IOException {
        BufferedImage picture = new BufferedImage(256, 128, BufferedImage.TYPE_INT_ARGB_PRE);
        for (int i = 0; i < 256 * 128; i++) {
            picture.setRGB(
                    i % 256, i / 256, i / 256 < 64 ? 0xff000080 | ((i % 256) << 16) | ((i / 256) << 8) : 0xff87ceeb);
        }
        GifWriter writer = new GifWriter(256, 128);
        writer.add(picture, 3);
        SafeFile.write(file(), writer.finish());
        int[] wanted = Gif.pixels(picture);
        int[] found = Gif.pixels(Gif.read(file()).pictures().get(0));
        assertThat(IntStream.range(0, wanted.length)
                        .flatMap(i -> IntStream.of(0, 8, 16)
                                .map(shift -> Math.abs(((wanted[i] >> shift) & 255) - ((found[i] >> shift) & 255))))
                        .max()
                        .orElseThrow())
                .isLessThanOrEqualTo(8);
        assertThat(found[found.length - 1]).isEqualTo(0xff87ceeb);
    }

    @Test
    void aCancelledOrRefusedExportLeavesTheFileAsItWas() {
        Rig rig = walker().run("step 10");
        SafeFile.write(file(), "GIF89a");
        GifExport export = export(rig, 0, 10, false);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> export.write(file(), new Progress())).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
        assertThatThrownBy(() -> export(rig, 0, 11, false)).hasMessage("the take has only frames 0 to 10");
        assertThatThrownBy(() -> export(rig, 5, 4, false)).hasMessageContaining("before the first");
        assertThatThrownBy(() -> export(rig, 0, 3601, false)).hasMessageContaining("limit of a minute");
        GifExport large = new GifExport(
                rig.bench.openProject(), rig.play(), new GifOptions(new FrameRange(0, 1), REGION, 15, false));
        assertThatThrownBy(() -> large.write(file(), new Progress())).hasMessageStartingWith("2100 by 900 is over");
        assertThat(file()).hasContent("GIF89a");
    }

    private Rig walker() {
        Rig.script(
                project,
                "Walk",
                "public void update(FrameInfo frame) { if (input().held(\"right\")) entity().moveBy(1, 0); }");
        return Rig.of(project, Rig.entity("Box", "'shape': {'width': 4, 'height': 4, 'fill': '#ff0000'}", "Walk"));
    }

    private Path file() {
        return project.resolve("out.gif");
    }

    private static GifExport export(Rig rig, long from, long to, boolean showsInput) {
        return new GifExport(
                rig.bench.openProject(), rig.play(), new GifOptions(new FrameRange(from, to), REGION, 1, showsInput));
    }

    private static Vec2 redCorner(BufferedImage picture) {
        int[] pixels = Gif.pixels(picture);
        int first = IntStream.range(0, pixels.length)
                .filter(i -> pixels[i] == RED)
                .findFirst()
                .orElseThrow();
        int row = first / picture.getWidth();
        return new Vec2(first % picture.getWidth(), row);
    }
}
