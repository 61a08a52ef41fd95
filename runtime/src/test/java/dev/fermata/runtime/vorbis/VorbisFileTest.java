package dev.fermata.runtime.vorbis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.audio.AudioData;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.survival.Fixtures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The files hold one second of {@link #tune}, as oggenc 1.4 encodes it. In stereo, the right channel is silent for half
 * a second and then has the tune at minus a half.
 */
class VorbisFileTest {
    /** Where the first page's identification header has its fields. */
    private static final int CHANNELS = 39;

    private static final int RATE = 40;

    @TempDir
    Path folder;

    @BeforeEach
    void copyFiles() {
        Fixtures.copy("sounds", folder);
    }

    private static double tune(double seconds) {
        int note = (int) (seconds * 8);
        double since = seconds - note / 8.0;
        return 0.6
                * Math.exp(-20 * since)
                * Math.sin(2 * Math.PI * List.of(330, 415, 494, 660).get(note % 4) * since);
    }

    private byte[] bytes(String name) throws IOException {
        return Files.readAllBytes(folder.resolve(name + ".ogg"));
    }

    @ParameterizedTest
    @CsvSource({"mono-8000, 8000, 1", "stereo-44100, 44100, 2", "cover-48000, 48000, 2"})
    void itHoldsTheTuneToTheLastSample(String name, int rate, int channels) throws IOException {
        VorbisFile file = new VorbisFile(bytes(name));
        assertThat(List.of(file.rate(), file.channels(), file.length()))
                .isEqualTo(List.of(rate, channels, (long) rate));
        VorbisFile.Reader reader = file.open();
        double squaredError = 0;
        for (int i = 0; i < rate; i++) {
            double left = tune(i / (double) rate);
            squaredError += Math.pow(reader.sample(i, 0) - left, 2);
            squaredError += channels == 1 ? 0 : Math.pow(reader.sample(i, 1) - (i < rate / 2 ? 0 : -left / 2), 2);
        }
        assertThat(Math.sqrt(squaredError / rate)).isLessThan(0.012);
    }

    @Test
    void itGivesTheSamplesOfOggdecInAnyOrder() throws IOException {
        byte[] wav = Files.readAllBytes(folder.resolve("stereo-11025-decoded.wav"));
        ShortBuffer expected = ByteBuffer.wrap(wav, 44, wav.length - 44)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        VorbisFile.Reader reader = new VorbisFile(bytes("stereo-11025")).open();
        IntStream order = IntStream.concat(
                IntStream.range(0, expected.limit()), new SplittableRandom(1).ints(300, 0, expected.limit()));

        assertThat(order.mapToDouble(i -> Math.abs(32768 * reader.sample(i / 2, i % 2) - expected.get(i)))
                        .max()
                        .orElseThrow())
                .isLessThan(0.6);
    }

    @Test
    void tagsAroundThePagesAreSkipped() throws IOException {
        byte[] tagged = joined(ascii("ID3 and a title"), bytes("mono-8000"), ascii("TAG and another"));
        assertThat(new VorbisFile(tagged).length()).isEqualTo(8000);
    }

    @ParameterizedTest
    @CsvSource({"500000, 0", "-100, 100"})
    void aStreamThatWasCutBeginsWhereItsCountSays(long shift, int skipped) throws IOException {
        byte[] whole = bytes("cover-48000");
        VorbisFile cut = new VorbisFile(OggPages.changed(
                whole,
                file -> OggPages.startsIn(whole).stream()
                        .filter(page -> file.getLong(page + 6) > 0)
                        .forEach(page -> file.putLong(page + 6, file.getLong(page + 6) + shift))));

        assertThat(cut.length()).isEqualTo(48_000 - skipped);
        assertThat(cut.open().sample(20, 0))
                .isEqualTo(new VorbisFile(whole).open().sample(20 + skipped, 0));
    }

    @Test
    void aBrokenFileIsRefusedWithItsCause() throws IOException {
        byte[] good = bytes("cover-48000");
        List<Integer> pages = OggPages.startsIn(good);
        int last = pages.get(pages.size() - 1);
        byte[] flipped = good.clone();
        flipped[last + 100] ^= 1;
        byte[] mono = bytes("mono-8000");
        int codebook = new String(mono, StandardCharsets.ISO_8859_1).indexOf("\5vorbis") + 8;

        assertRefused(new byte[0], "it is not an Ogg file");
        assertRefused(ascii("RIFF"), "it is not an Ogg file");
        assertRefused(Arrays.copyOf(good, good.length - 1), "it is cut short");
        assertRefused(Arrays.copyOf(good, last + 3), "it is cut short");
        assertRefused(Arrays.copyOf(good, pages.get(1)), "it is cut short");
        assertRefused(Arrays.copyOf(mono, OggPages.startsIn(mono).get(2)), "it holds no sound");
        assertRefused(flipped, "it is damaged after byte " + last);
        assertRefused(
                joined(Arrays.copyOf(good, pages.get(1)), Arrays.copyOfRange(good, last, good.length)),
                "a part of it is missing before byte " + pages.get(1));
        assertRefused(joined(good, mono), "it holds several sounds");
        assertRefused(OggPages.changed(good, file -> file.put(28, ascii("OpusHead"))), "it holds Opus");
        assertRefused(OggPages.changed(good, file -> file.put(CHANNELS, (byte) 6)), "it has 6 channels");
        assertRefused(OggPages.changed(good, file -> file.putInt(RATE, 0)), "its Vorbis header is damaged");
        assertRefused(OggPages.changed(good, file -> file.putInt(RATE, 1 << 30)), "limit of 384,000 samples a second");
        assertRefused(
                OggPages.changed(mono, file -> file.put(codebook + 7, (byte) -1)), "4,000,000 values in its codebooks");
    }

    @Test
    void aFileOverTheLimitIsRefusedUnread() throws IOException {
        Path file = folder.resolve("long.ogg");
        try (SeekableByteChannel sparse =
                Files.newByteChannel(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            sparse.position(VorbisFile.MAX_BYTES).write(ByteBuffer.allocate(1));
        }
        assertThatThrownBy(() -> AudioData.read(file)).hasMessageContaining("over the limit of 64 MB");
    }

    @Test
    void aFileHoldsOnlySoManyPackets() throws IOException {
        byte[] good = bytes("mono-8000");
        byte[] first = Arrays.copyOf(good, OggPages.startsIn(good).get(1));
        // Each page has 255 segments of no length, and each of those is a packet.
        int size = 27 + 255;
        int pages = 1_000_000 / 255 + 1;
        ByteBuffer file = ByteBuffer.allocate(first.length + pages * size)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(first);
        for (int page = 0; page < pages; page++) {
            int start = first.length + page * size;
            file.put(start, first, 0, 18)
                    .put(start + 5, (byte) 0)
                    .putInt(start + 18, page + 1)
                    .put(start + 26, (byte) 255);
        }
        assertRefused(OggPages.changed(file.array(), unchanged -> {}), "limit of 1,000,000 packets");
    }

    private void assertRefused(byte[] content, String cause) throws IOException {
        Path file = Files.write(folder.resolve("broken.ogg"), content);
        assertThatThrownBy(() -> AudioData.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("broken.ogg", "can't be read: ", cause);
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    private static byte[] joined(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Stream.of(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }
}
