package dev.fermata.runtime.history;

import dev.fermata.runtime.world.heap.SpareArrays;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A buffer that is written at its end and read from a position. */
final class PackedBytes {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** The most bytes that one number takes. */
    private static final int MAX_NUMBER_BYTES = 8;

    private byte[] data;
    private int position;

    PackedBytes(byte[] data) {
        this.data = data;
    }

    int position() {
        return position;
    }

    void moveTo(int position) {
        this.position = position;
    }

    /** Returns the prefix followed by everything written, and empties the buffer. */
    byte[] drainAfter(byte[] prefix) {
        byte[] all = copyAfter(prefix);
        position = 0;
        return all;
    }

    /** Returns everything written, in a spare array that is padded with empty blocks, and empties the buffer. */
    byte[] drainInto(SpareArrays<byte[]> spare) {
        byte[] all = spare.take(position);
        System.arraycopy(data, 0, all, 0, position);
        Arrays.fill(all, position, all.length, (byte) 0);
        position = 0;
        return all;
    }

    /** Returns the prefix followed by everything written. */
    byte[] copyAfter(byte[] prefix) {
        byte[] all = Arrays.copyOf(prefix, prefix.length + position);
        System.arraycopy(data, 0, all, prefix.length, position);
        return all;
    }

    /** Writes a non-negative number as a variable-length integer, seven bits per byte. */
    void putCount(int count) {
        reserve(MAX_NUMBER_BYTES);
        byte[] into = data;
        int at = position;
        int rest = count;
        for (; rest > 0x7f; rest >>>= 7) {
            into[at++] = (byte) (rest | 0x80);
        }
        into[at] = (byte) rest;
        position = at + 1;
    }

    int nextCount() {
        int count = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = data[position++];
            count |= (next & 0x7f) << shift;
            if (next >= 0) {
                return count;
            }
        }
    }

    void putLong(long bits) {
        reserve(MAX_NUMBER_BYTES);
        LONGS.set(data, position, bits);
        position += Long.BYTES;
    }

    long nextLong() {
        position += Long.BYTES;
        return (long) LONGS.get(data, position - Long.BYTES);
    }

    /** Writes the string char by char, since a Java string needn't be valid Unicode. */
    void putText(String text) {
        putCount(text.length());
        for (int i = 0; i < text.length(); i++) {
            putCount(text.charAt(i));
        }
    }

    String nextText() {
        char[] chars = new char[nextCount()];
        for (int i = 0; i < chars.length; i++) {
            chars[i] = (char) nextCount();
        }
        return new String(chars);
    }

    /** Starts a block that is prefixed with its length. Pass the result to {@link #endBlock}. */
    int beginBlock() {
        putCount(0);
        return position;
    }

    void endBlock(int start) {
        int length = position - start;
        if (length <= 0x7f) {
            data[start - 1] = (byte) length;
            return;
        }
        int extra = (31 - Integer.numberOfLeadingZeros(length)) / 7;
        reserve(extra);
        System.arraycopy(data, start, data, start + extra, length);
        position = start - 1;
        putCount(length);
        position += length;
    }

    /**
     * Writes the start of a block in one store: its length, a count, and two counts below 128. Up to 14 longs must follow.
     */
    void putShortBlockHead(int first, int second, int third, int longs) {
        reserve(2 * MAX_NUMBER_BYTES);
        long head = 0;
        int shift = Byte.SIZE;
        int rest = first;
        for (; rest > 0x7f; rest >>>= 7, shift += Byte.SIZE) {
            head |= (long) ((rest & 0x7f) | 0x80) << shift;
        }
        head |= (long) (rest | second << Byte.SIZE | third << (2 * Byte.SIZE)) << shift;
        int length = shift / Byte.SIZE + 2;
        LONGS.set(data, position, head | (length + Long.BYTES * longs));
        position += 1 + length;
    }

    private void reserve(int more) {
        if (position + more > data.length) {
            data = Arrays.copyOf(data, 2 * (position + more));
        }
    }
}
