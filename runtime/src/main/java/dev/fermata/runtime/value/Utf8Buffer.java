package dev.fermata.runtime.value;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Collects JSON text as UTF-8. It grows by blocks, so a large text is copied only once, at the end. */
final class Utf8Buffer {
    private static final int MAX_BLOCK_BYTES = 1 << 16;

    /** The most characters in a {@code long}, with its sign. */
    private static final int MAX_DIGITS = 20;

    private final List<ByteBuffer> filled = new ArrayList<>();
    private byte[] block = new byte[64];
    private int used;

    void append(char ascii) {
        reserve(1);
        block[used++] = (byte) ascii;
    }

    void append(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        reserve(bytes.length);
        System.arraycopy(bytes, 0, block, used, bytes.length);
        used += bytes.length;
    }

    void append(long number) {
        reserve(MAX_DIGITS);
        used = NumberOutput.outputLong(number, block, used);
    }

    /** Takes over the other buffer's blocks, so that buffer must not be used afterwards. */
    void append(Utf8Buffer other) {
        filled.add(ByteBuffer.wrap(block, 0, used));
        filled.addAll(other.filled);
        block = other.block;
        used = other.used;
    }

    /** Appends the text in quotes if it is ASCII that needs no escape. Otherwise it appends nothing and returns false. */
    boolean quoteIfPlain(String text) {
        int length = text.length();
        reserve(length + 2);
        byte[] bytes = block;
        int next = used;
        bytes[next++] = '"';
        for (int i = 0; i < length; i++) {
            char each = text.charAt(i);
            if (each < ' ' || each > '~' || each == '"' || each == '\\') {
                return false;
            }
            bytes[next++] = (byte) each;
        }
        bytes[next++] = '"';
        used = next;
        return true;
    }

    byte[] toBytes() {
        int size = used;
        for (ByteBuffer each : filled) {
            size = Math.addExact(size, each.remaining());
        }
        byte[] bytes = new byte[size];
        ByteBuffer all = ByteBuffer.wrap(bytes);
        for (ByteBuffer each : filled) {
            all.put(each.duplicate());
        }
        all.put(block, 0, used);
        return bytes;
    }

    @Override
    public String toString() {
        return new String(toBytes(), StandardCharsets.UTF_8);
    }

    private void reserve(int count) {
        if (count > block.length - used) {
            startBlock(count);
        }
    }

    private void startBlock(int count) {
        filled.add(ByteBuffer.wrap(block, 0, used));
        block = new byte[Math.max(count, Math.min(2 * block.length, MAX_BLOCK_BYTES))];
        used = 0;
    }
}
