package dev.fermata.runtime.vorbis;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a stream's headers say, and the decoding of one packet with that. It never changes, so threads may share it. */
final class VorbisSetup {
    /** The identification, the comments and the setup come before the sound. */
    static final int HEADER_PACKETS = 3;

    private static final int MAX_RATE = 384_000;

    /** The smallest and the largest block, as powers of two. */
    private static final int MIN_BLOCK_BITS = 6;

    private static final int MAX_BLOCK_BITS = 13;

    private record Mode(boolean isLong, Mapping mapping) {}

    final int channels;
    final int rate;
    private final InverseMdct shortBlock;
    private final InverseMdct longBlock;
    private final List<Mode> modes;

    VorbisSetup(List<byte[]> packets) {
        if (packets.size() < HEADER_PACKETS) {
            throw new BadValue("it is cut short");
        }
        Bits header = open(packets.get(0), "\1vorbis");
        header.requireInHeader(header.read(32) == 0);
        channels = header.read(8);
        rate = header.read(32);
        header.requireInHeader(channels > 0 && rate > 0);
        if (channels > 2) {
            throw new BadValue("it has " + channels + " channels; save it as mono or stereo");
        }
        Limits.require(rate, MAX_RATE, "samples a second");
        // Three bit rates follow, which are only hints.
        listOf(3, () -> header.read(32));
        int shortBits = header.read(4);
        int longBits = header.read(4);
        header.requireInHeader(shortBits >= MIN_BLOCK_BITS && shortBits <= longBits && longBits <= MAX_BLOCK_BITS);
        shortBlock = new InverseMdct(1 << shortBits);
        longBlock = new InverseMdct(1 << longBits);
        modes = readModes(open(packets.get(2), "\5vorbis"));
    }

    static <T> List<T> listOf(int count, Supplier<T> next) {
        List<T> items = new ArrayList<>();
        while (items.size() < count) {
            items.add(next.get());
        }
        return items;
    }

    /** The number of samples in a packet's block, or 0 if it is no packet of sound. */
    int blockSize(byte[] packet) {
        Mode mode = modeOf(new Bits(packet));
        return mode == null ? 0 : blockOf(mode.isLong).size;
    }

    /** Returns each channel's samples, already windowed. The packet must have a block size. */
    float[][] decode(byte[] bytes) {
        Bits packet = new Bits(bytes);
        Mode mode = requireNonNull(modeOf(packet));
        InverseMdct block = blockOf(mode.isLong);
        float[] rising = blockOf(mode.isLong && packet.flag()).slope;
        float[] falling = blockOf(mode.isLong && packet.flag()).slope;
        int half = block.size / 2;
        float[][] samples = mode.mapping.decode(packet, half);
        for (int channel = 0; channel < channels; channel++) {
            samples[channel] = block.apply(samples[channel]);
            for (int i = 0; i < half; i++) {
                samples[channel][i] *= window(rising, half, i);
                samples[channel][block.size - 1 - i] *= window(falling, half, i);
            }
        }
        return samples;
    }

    /** Beside a short block, the slope is short and lies in the middle of the half block. */
    private static float window(float[] slope, int half, int fromEdge) {
        int at = fromEdge - (half - slope.length) / 2;
        return at < 0 ? 0 : at < slope.length ? slope[at] : 1;
    }

    private InverseMdct blockOf(boolean isLong) {
        return isLong ? longBlock : shortBlock;
    }

    private @Nullable Mode modeOf(Bits packet) {
        boolean isHeader = packet.flag();
        int mode = packet.read(Bits.widthOf(modes.size() - 1));
        return isHeader || packet.isOverrun() || mode >= modes.size() ? null : modes.get(mode);
    }

    private List<Mode> readModes(Bits header) {
        List<Codebook> books = new ArrayList<>();
        long values = 0;
        for (int count = header.read(8) + 1; books.size() < count; ) {
            Codebook book = new Codebook(header, values);
            values += (long) book.entries * book.dimensions;
            books.add(book);
        }
        // The format reserves a list of zeros here.
        for (int count = header.read(6) + 1; count > 0; count--) {
            header.requireInHeader(header.read(16) == 0);
        }
        List<Floor> floors = listOf(header.read(6) + 1, () -> new Floor(header, books));
        List<Residue> residues = listOf(header.read(6) + 1, () -> new Residue(header, books));
        List<Mapping> mappings = listOf(header.read(6) + 1, () -> new Mapping(header, channels, floors, residues));
        List<Mode> all = listOf(header.read(6) + 1, () -> {
            boolean isLong = header.flag();
            header.requireInHeader(header.read(32) == 0);
            return new Mode(isLong, header.choose(8, mappings));
        });
        header.requireInHeader(header.flag());
        return all;
    }

    private static Bits open(byte[] packet, String signature) {
        Bits header = new Bits(packet);
        signature.chars().forEach(letter -> header.requireInHeader(header.read(8) == letter));
        return header;
    }
}
