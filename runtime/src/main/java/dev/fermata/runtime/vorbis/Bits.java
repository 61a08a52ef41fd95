package dev.fermata.runtime.vorbis;

import dev.fermata.runtime.value.BadValue;
import java.util.List;

/** Reads a packet's bits, the lowest first. Beyond its end it gives zeros. */
final class Bits {
    private final byte[] bytes;
    private int position;

    Bits(byte[] bytes) {
        this.bytes = bytes;
    }

    /** The number of bits that a value needs; 0 for 0. */
    static int widthOf(int value) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(value);
    }

    /** Whether more has been read than the packet holds. */
    boolean isOverrun() {
        return position > bytes.length * Byte.SIZE;
    }

    int bit() {
        int at = position++;
        return at >> 3 < bytes.length ? (bytes[at >> 3] >> (at & 7)) & 1 : 0;
    }

    boolean flag() {
        return bit() == 1;
    }

    int read(int width) {
        int value = 0;
        for (int i = 0; i < width; i++) {
            value |= bit() << i;
        }
        return value;
    }

    /** Reads the number of one of these items, and returns that item. */
    <T> T choose(int width, List<T> items) {
        int index = read(width);
        requireInHeader(index < items.size());
        return items.get(index);
    }

    /** Refuses the file unless this holds, and the header has held all that was read. */
    void requireInHeader(boolean valid) {
        if (!valid || isOverrun()) {
            throw new BadValue("its Vorbis header is damaged");
        }
    }
}
