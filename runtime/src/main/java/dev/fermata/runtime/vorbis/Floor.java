package dev.fermata.runtime.vorbis;

import dev.fermata.runtime.value.BadValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The outline of a block's spectrum, as a line through some points. The specification calls it floor 1. */
final class Floor {
    private static final int MAX_POINTS = 65;

    /** The number of heights that a point can have, by the multiplier. */
    private static final int[] RANGES = {256, 128, 86, 64};

    /** The amplitude of each height. They span 140 decibels. */
    private static final double[] AMPLITUDES = IntStream.range(0, 256)
            .mapToDouble(height -> StrictMath.pow(10, (height - 255) * 7.0 / 256))
            .toArray();

    /** A run of points, and the codebooks of their heights. The master book chooses among those. */
    private record Partition(
            int points, int choiceBits, @Nullable Codebook master, List<Optional<Codebook>> books) {
        static Partition read(Bits header, List<Codebook> all) {
            int points = header.read(3) + 1;
            int choiceBits = header.read(2);
            Codebook master = choiceBits > 0 ? header.choose(8, all) : null;
            List<Optional<Codebook>> books = new ArrayList<>();
            while (books.size() < 1 << choiceBits) {
                int book = header.read(8) - 1;
                header.requireInHeader(book < all.size());
                books.add(book < 0 ? Optional.empty() : Optional.of(all.get(book)));
            }
            return new Partition(points, choiceBits, master, books);
        }
    }

    private final List<Partition> partitions;
    private final int multiplier;
    private final int[] xs;

    /** The points from left to right. */
    private final int[] order;

    /** For each point, the nearest on either side among those that come before it in the file. */
    private final int[] leftOf;

    private final int[] rightOf;

    Floor(Bits header, List<Codebook> books) {
        int type = header.read(16);
        header.requireInHeader(type <= 1);
        if (type == 0) {
            throw new BadValue("it is from an encoder older than Vorbis 1.0; encode it again");
        }
        int[] classes = new int[header.read(5)];
        Arrays.setAll(classes, i -> header.read(4));
        List<Partition> byClass =
                VorbisSetup.listOf(Arrays.stream(classes).max().orElse(-1) + 1, () -> Partition.read(header, books));
        partitions = Arrays.stream(classes).mapToObj(byClass::get).toList();
        multiplier = header.read(2) + 1;
        int width = header.read(4);
        xs = new int[2 + partitions.stream().mapToInt(Partition::points).sum()];
        Arrays.setAll(xs, i -> i < 2 ? i << width : header.read(width));
        header.requireInHeader(
                xs.length <= MAX_POINTS && Arrays.stream(xs).distinct().count() == xs.length);
        order = IntStream.range(0, xs.length)
                .boxed()
                .sorted(Comparator.comparingInt(point -> xs[point]))
                .mapToInt(Integer::intValue)
                .toArray();
        leftOf = new int[xs.length];
        rightOf = new int[xs.length];
        for (int point = 2; point < xs.length; point++) {
            rightOf[point] = 1;
            for (int other = 2; other < point; other++) {
                if (xs[other] < xs[point] && xs[other] > xs[leftOf[point]]) {
                    leftOf[point] = other;
                } else if (xs[other] > xs[point] && xs[other] < xs[rightOf[point]]) {
                    rightOf[point] = other;
                }
            }
        }
    }

    /** Reads how far each point is from its predicted height. Null means that the channel is silent in this block. */
    int @Nullable [] decode(Bits packet) {
        if (!packet.flag()) {
            return null;
        }
        int[] coded = new int[xs.length];
        int width = Bits.widthOf(RANGES[multiplier - 1] - 1);
        coded[0] = packet.read(width);
        coded[1] = packet.read(width);
        int point = 2;
        for (Partition partition : partitions) {
            int choices = partition.master == null ? 0 : partition.master.decode(packet);
            for (int i = 0; i < partition.points; i++) {
                Optional<Codebook> book = partition.books.get(choices & (partition.books.size() - 1));
                coded[point++] = book.isPresent() ? book.get().decode(packet) : 0;
                choices >>= partition.choiceBits;
            }
        }
        return packet.isOverrun() ? null : coded;
    }

    /** Multiplies a spectrum by the outline that has been decoded. */
    void apply(int[] coded, float[] spectrum) {
        int range = RANGES[multiplier - 1];
        int[] ys = new int[xs.length];
        boolean[] used = new boolean[xs.length];
        for (int point = 0; point < xs.length; point++) {
            int y = coded[point];
            if (point >= 2) {
                int left = leftOf[point];
                int right = rightOf[point];
                y = heightOf(y, between(xs[left], ys[left], xs[right], ys[right], xs[point]), range);
                if (coded[point] != 0) {
                    used[left] = true;
                    used[right] = true;
                }
            }
            used[point] = point < 2 || coded[point] != 0;
            ys[point] = Math.max(0, Math.min(y, range - 1));
        }
        int from = 0;
        for (int to : order) {
            if (used[to]) {
                for (int x = xs[from]; x < Math.min(xs[to], spectrum.length); x++) {
                    spectrum[x] *= (float)
                            AMPLITUDES[between(xs[from], ys[from] * multiplier, xs[to], ys[to] * multiplier, x)];
                }
                from = to;
            }
        }
        for (int x = xs[from]; x < spectrum.length; x++) {
            spectrum[x] *= (float) AMPLITUDES[ys[from] * multiplier];
        }
    }

    /** The codes count outwards from the prediction, down and up by turns, until one side has no more room. */
    private static int heightOf(int code, int predicted, int range) {
        int above = range - predicted;
        if (code >= 2 * Math.min(above, predicted) && code != 0) {
            return above > predicted ? code : range - code - 1;
        }
        return code % 2 == 1 ? predicted - (code + 1) / 2 : predicted + code / 2;
    }

    private static int between(int x0, int y0, int x1, int y1, int x) {
        return y0 + (y1 - y0) * (x - x0) / (x1 - x0);
    }
}
