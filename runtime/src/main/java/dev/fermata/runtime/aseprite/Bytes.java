package dev.fermata.runtime.aseprite;

import dev.fermata.runtime.report.BadInput;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Reads the little-endian values of one part of a file, and refuses to read past its end. */
final class Bytes {
    private final ByteBuffer buffer;
    private final String part;

    /** The part's name is for messages, as in "frame 2". */
    Bytes(ByteBuffer buffer, String part) {
        this.buffer = buffer.slice().order(ByteOrder.LITTLE_ENDIAN);
        this.part = part;
    }

    int u8() {
        return needing(1).get() & 0xff;
    }

    int u16() {
        return s16() & 0xffff;
    }

    int s16() {
        return needing(2).getShort();
    }

    int s32() {
        return needing(4).getInt();
    }

    long u32() {
        return Integer.toUnsignedLong(s32());
    }

    String text() {
        return StandardCharsets.UTF_8.decode(take(u16(), part).buffer).toString();
    }

    boolean isEmpty() {
        return !buffer.hasRemaining();
    }

    /** Compares the next bytes with a text's, one for each character, and reads none. */
    boolean startsWith(String signature) {
        return buffer.remaining() >= signature.length()
                && buffer.slice(buffer.position(), signature.length())
                        .equals(ByteBuffer.wrap(signature.getBytes(StandardCharsets.ISO_8859_1)));
    }

    void skip(int count) {
        needing(count).position(buffer.position() + count);
    }

    /** Reads the next bytes as a part of their own. */
    Bytes take(long count, String name) {
        if (count < 0 || count > buffer.remaining()) {
            throw new BadInput(name + " is cut short");
        }
        Bytes taken = new Bytes(buffer.slice(buffer.position(), (int) count), name);
        skip((int) count);
        return taken;
    }

    /** The bytes that are left, as a part that can be read from its start without moving this one on. */
    Bytes rest() {
        return new Bytes(buffer, part);
    }

    /** Unpacks the bytes that are left, which are a zlib stream of at least this size. */
    Bytes inflated(int size) {
        // Deflate packs 1,032 bytes into one at best, so a false size is refused before it is allocated.
        if (size > buffer.remaining() * 1032L) {
            throw fault("has too few pixels");
        }
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(buffer.duplicate());
            ByteBuffer out = ByteBuffer.allocate(size);
            while (out.hasRemaining()) {
                if (inflater.inflate(out) == 0) {
                    throw fault("has too few pixels");
                }
            }
            return new Bytes(out.flip(), part);
        } catch (DataFormatException damaged) {
            throw fault("has damaged pixels");
        } finally {
            inflater.end();
        }
    }

    BadInput fault(String what) {
        return new BadInput(part + " " + what);
    }

    private ByteBuffer needing(int count) {
        if (buffer.remaining() < count) {
            throw fault("is cut short");
        }
        return buffer;
    }
}
