package dev.fermata.runtime.gif;

import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Collectors;

/**
 * The colours of one picture of a GIF. A picture with few colours keeps them exactly. Otherwise the group of
 * colours with the largest error is cut in two until there are enough, and each group becomes its mean. Colours
 * are 0xRRGGBB.
 */
final class Palette {
    /** A GIF has 256, and one of them is transparent. */
    static final int MAX_COLORS = 255;

    /** The shifts of red, green and blue. */
    private static final int[] CHANNELS = {16, 8, 0};

    /** As many as five bits a channel tell apart. Cutting up all of a photograph's colours would take seconds. */
    private static final int MAX_ENTRIES = 1 << 15;

    /** A colour of the picture, or several that differ only in their low bits. */
    private static final class Entry {
        final int key;
        final long[] sums = new long[CHANNELS.length];
        long pixels;
        int index;

        Entry(int key) {
            this.key = key;
        }

        void add(int rgb) {
            for (int shift : CHANNELS) {
                sums[shift / Byte.SIZE] += (rgb >> shift) & 0xff;
            }
            pixels++;
        }

        long sum(int shift) {
            return sums[shift / Byte.SIZE];
        }

        double channel(int shift) {
            return (double) sum(shift) / (double) pixels;
        }
    }

    /**
     * @param widest the shift of the channel in which the colours differ most
     * @param error the sum of the pixels' squared distances from the mean in that channel
     */
    private record Group(List<Entry> entries, int widest, double error) {
        static Group of(List<Entry> entries) {
            Group best = new Group(entries, 0, -1);
            for (int shift : CHANNELS) {
                double mean = mean(entries, shift);
                double error = 0;
                for (Entry entry : entries) {
                    double distance = entry.channel(shift) - mean;
                    error += (double) entry.pixels * distance * distance;
                }
                best = error > best.error ? new Group(entries, shift, error) : best;
            }
            return best;
        }

        List<Group> halves() {
            double mean = mean(entries, widest);
            return entries.stream()
                    .collect(Collectors.partitioningBy(entry -> entry.channel(widest) > mean))
                    .values()
                    .stream()
                    .map(Group::of)
                    .toList();
        }

        int meanColor() {
            return Arrays.stream(CHANNELS)
                    .map(shift -> (int) Math.round(mean(entries, shift)) << shift)
                    .sum();
        }
    }

    private final Map<Integer, Entry> entries = new LinkedHashMap<>();
    private final int[] colors;

    /** The last entry that was looked up. Neighbouring pixels are mostly alike. */
    private Entry last = new Entry(-1);

    /** The bits of a colour that choose its entry. */
    private int mask = 0xffffff;

    /** Negative pixels are transparent, and don't count. */
    Palette(int[] pixels) {
        while (!count(pixels)) {
            mask &= (mask << 1) & 0xfefefe;
        }
        List<Group> groups = groups();
        colors = groups.stream().mapToInt(Group::meanColor).toArray();
        for (int i = 0; i < colors.length; i++) {
            for (Entry entry : groups.get(i).entries()) {
                entry.index = i;
            }
        }
    }

    /** Returns the colours, followed by a transparent one. */
    IndexColorModel colorModel() {
        int size = colors.length + 1;
        return new IndexColorModel(
                8, size, Arrays.copyOf(colors, size), 0, false, transparentIndex(), DataBuffer.TYPE_BYTE);
    }

    int transparentIndex() {
        return colors.length;
    }

    /** The pixel must be one of those that the palette was made from. */
    int indexOf(int rgb) {
        return rgb < 0 ? transparentIndex() : entry(rgb).index;
    }

    /** Fills the entries anew, or returns false as soon as there are too many. */
    private boolean count(int[] pixels) {
        entries.clear();
        last = new Entry(-1);
        for (int i = 0; i < pixels.length && entries.size() <= MAX_ENTRIES; i++) {
            if (pixels[i] >= 0) {
                entry(pixels[i]).add(pixels[i]);
            }
        }
        return entries.size() <= MAX_ENTRIES;
    }

    private Entry entry(int rgb) {
        if (last.key != (rgb & mask)) {
            last = entries.computeIfAbsent(rgb & mask, Entry::new);
        }
        return last;
    }

    private List<Group> groups() {
        if (entries.size() <= MAX_COLORS) {
            return entries.values().stream()
                    .map(entry -> Group.of(List.of(entry)))
                    .toList();
        }
        Queue<Group> groups =
                new PriorityQueue<>(Comparator.comparingDouble(Group::error).reversed());
        groups.add(Group.of(List.copyOf(entries.values())));
        while (groups.size() < MAX_COLORS) {
            groups.addAll(groups.remove().halves());
        }
        return List.copyOf(groups);
    }

    private static double mean(List<Entry> entries, int shift) {
        long sum = 0;
        long pixels = 0;
        for (Entry entry : entries) {
            sum += entry.sum(shift);
            pixels += entry.pixels;
        }
        return (double) sum / (double) pixels;
    }
}
