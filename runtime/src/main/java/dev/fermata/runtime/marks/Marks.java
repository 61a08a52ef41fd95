package dev.fermata.runtime.marks;

import dev.fermata.api.Vec2;
import dev.fermata.api.host.DebugMark;
import dev.fermata.runtime.value.Colors;
import dev.fermata.runtime.value.FloatPair;
import dev.fermata.runtime.world.LongArrayComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The marks of one frame, packed into words, of which history keeps only those that differ from the frame before. A mark
 * is a header, a word for each point, and a word for every four characters.
 */
@SuppressWarnings("ArrayRecordComponent") // Equality is by content, and nobody changes the array.
public record Marks(@Override long[] words) implements LongArrayComponent {
    static final Marks NONE = new Marks(new long[0]);

    /** A longer label is cut. */
    private static final int LONGEST_LABEL = 200;

    // A header has the colour in its upper half, and then the kind, the text's length and the number of points.
    private static final int KIND_SHIFT = 28;
    private static final int LENGTH_SHIFT = 20;

    private static final List<DebugMark.Kind> KINDS = List.of(DebugMark.Kind.values());

    public List<DebugMark> list() {
        return unpack(words, 0);
    }

    static void pack(DebugMark mark, LongConsumer out) {
        int length = Math.min(mark.text().length(), LONGEST_LABEL);
        out.accept(((long) Colors.toRgba(mark.color()) << Integer.SIZE)
                | ((long) KINDS.indexOf(mark.kind()) << KIND_SHIFT)
                | ((long) length << LENGTH_SHIFT)
                | mark.points().size());
        mark.points().forEach(point -> out.accept(FloatPair.of(point.x(), point.y())));
        for (int start = 0; start < length; start += 4) {
            long word = 0;
            for (int i = start; i < Math.min(length, start + 4); i++) {
                word |= (long) mark.text().charAt(i) << (Character.SIZE * (i - start));
            }
            out.accept(word);
        }
    }

    static List<DebugMark> unpack(long[] words, int from) {
        List<DebugMark> marks = new ArrayList<>();
        for (int at = from; at < words.length; ) {
            long header = words[at++];
            List<Vec2> points = new ArrayList<>();
            for (int left = (int) header & ((1 << LENGTH_SHIFT) - 1); left > 0; left--, at++) {
                points.add(new Vec2(FloatPair.first(words[at]), FloatPair.second(words[at])));
            }
            char[] text = new char[((int) header >>> LENGTH_SHIFT) & 0xff];
            for (int i = 0; i < text.length; i++) {
                text[i] = (char) (words[at + i / 4] >>> (Character.SIZE * (i % 4)));
            }
            at += (text.length + 3) / 4;
            marks.add(new DebugMark(
                    KINDS.get((int) header >>> KIND_SHIFT),
                    points,
                    Colors.ofRgba((int) (header >>> Integer.SIZE)),
                    new String(text)));
        }
        return marks;
    }

    @Override
    public Record withWords(long[] words) {
        return new Marks(words);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Marks marks && Arrays.equals(words, marks.words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }
}
