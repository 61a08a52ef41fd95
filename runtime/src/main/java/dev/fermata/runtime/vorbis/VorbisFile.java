package dev.fermata.runtime.vorbis;

import dev.fermata.runtime.value.BadValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** An Ogg Vorbis file, which stays compressed in memory. A {@link Reader} decodes only the part that is asked for. */
public final class VorbisFile {
    /** This holds about an hour of music. */
    public static final int MAX_BYTES = 64 << 20;

    private final VorbisSetup setup;
    private final List<byte[]> packets = new ArrayList<>();

    /** For each packet, the number of samples that are complete once it has been decoded. */
    private final long[] ends;

    /** The samples at the start that only prime the decoder. */
    private final long skipped;

    private final long length;

    /** Checks the whole file, and throws a {@link BadValue} if it can't be played. Decoding never fails after that. */
    public VorbisFile(byte[] file) {
        OggStream stream = OggStream.read(file);
        List<byte[]> all = stream.packets();
        setup = new VorbisSetup(all);
        long[] endsOfAll = new long[all.size()];
        LongStream.Builder endsOfSound = LongStream.builder();
        int sizeBefore = 0;
        for (int i = VorbisSetup.HEADER_PACKETS; i < all.size(); i++) {
            int size = setup.blockSize(all.get(i));
            endsOfAll[i] = endsOfAll[i - 1] + (size > 0 && sizeBefore > 0 ? (sizeBefore + size) / 4 : 0);
            if (size > 0) {
                packets.add(all.get(i));
                endsOfSound.add(endsOfAll[i]);
                sizeBefore = size;
            }
        }
        ends = endsOfSound.build().toArray();
        List<OggStream.Mark> marks = stream.marks().stream()
                .filter(mark -> endsOfAll[mark.packet()] > 0)
                .toList();
        if (marks.isEmpty()) {
            throw new BadValue("it holds no sound");
        }
        // The first page tells where the encoder's count began, and the last where the sound ends within a block.
        long offset = marks.size() > 1
                ? marks.get(0).samples() - endsOfAll[marks.get(0).packet()]
                : 0;
        skipped = Math.max(0, -offset);
        length = Math.min(ends[ends.length - 1], marks.get(marks.size() - 1).samples() - offset) - skipped;
        if (length <= 0) {
            throw new BadValue("it holds no sound");
        }
    }

    public int channels() {
        return setup.channels;
    }

    /** Samples a second. */
    public int rate() {
        return setup.rate;
    }

    /** The number of samples in each channel. */
    public long length() {
        return length;
    }

    public Reader open() {
        return new Reader();
    }

    /** Reads from any place, and fastest from one sample to the next. It belongs to one thread. */
    public final class Reader {
        private Span latest = new Span(0, new float[setup.channels][0]);

        /** Interpolation looks back across the start of the latest span. */
        private Span earlier = latest;

        private int lastPacket = -1;
        private float[][] lastBlock = new float[0][];

        private Reader() {}

        /** A sample, mostly from -1 to 1. It is the same however the reader has come to it. */
        public float sample(long index, int channel) {
            long at = index + skipped;
            if (!latest.contains(at) && !earlier.contains(at)) {
                int found = Arrays.binarySearch(ends, at);
                earlier = latest;
                latest = decode(found >= 0 ? found + 1 : -found - 1);
            }
            Span span = latest.contains(at) ? latest : earlier;
            return span.samples[channel][(int) (at - span.start)];
        }

        /** The samples from the middle of one block to the middle of the next are the sum of both. */
        private Span decode(int packet) {
            float[][] before = lastPacket == packet - 1 ? lastBlock : setup.decode(packets.get(packet - 1));
            lastBlock = setup.decode(packets.get(packet));
            lastPacket = packet;
            int count = (int) (ends[packet] - ends[packet - 1]);
            int halfBefore = before[0].length / 2;
            int shift = lastBlock[0].length / 2 - count;
            float[][] samples = new float[setup.channels][count];
            for (int channel = 0; channel < samples.length; channel++) {
                for (int i = 0; i < count; i++) {
                    float sum = (i < halfBefore ? before[channel][halfBefore + i] : 0)
                            + (i + shift >= 0 ? lastBlock[channel][i + shift] : 0);
                    // A damaged codebook can hold infinite values, which would silence every other sound in the mix.
                    samples[channel][i] = Float.isFinite(sum) ? sum : 0;
                }
            }
            return new Span(ends[packet - 1], samples);
        }
    }

    private static final class Span {
        final long start;
        final float[][] samples;

        Span(long start, float[][] samples) {
            this.start = start;
            this.samples = samples;
        }

        boolean contains(long index) {
            return index >= start && index < start + samples[0].length;
        }
    }
}
