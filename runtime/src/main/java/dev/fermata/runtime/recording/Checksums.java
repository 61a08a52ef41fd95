package dev.fermata.runtime.recording;

import dev.fermata.runtime.value.BadValue;
import java.nio.ByteBuffer;
import java.util.Base64;

/**
 * Sixteen bits of each frame's checksum, from frame 0 on. A run that has diverged stays so. A collision, once in 65,536
 * times, therefore only delays detection by a frame.
 */
public final class Checksums {
    private final StringBuilder bits = new StringBuilder();

    public static Checksums parse(String base64) {
        Checksums checksums = new Checksums();
        try {
            checksums.bits.append(
                    ByteBuffer.wrap(Base64.getDecoder().decode(base64)).asCharBuffer());
        } catch (IllegalArgumentException damaged) {
            throw new BadValue("they are damaged: " + damaged.getMessage());
        }
        return checksums;
    }

    public int size() {
        return bits.length();
    }

    public void add(long checksum) {
        bits.append((char) checksum);
    }

    /** Whether the checksum matches the recorded one. A frame that wasn't recorded always matches. */
    public boolean matches(long frame, long checksum) {
        return frame >= bits.length() || bits.charAt((int) frame) == (char) checksum;
    }

    public String toBase64() {
        ByteBuffer bytes = ByteBuffer.allocate(Character.BYTES * bits.length());
        bytes.asCharBuffer().put(bits.toString());
        return Base64.getEncoder().encodeToString(bytes.array());
    }
}
