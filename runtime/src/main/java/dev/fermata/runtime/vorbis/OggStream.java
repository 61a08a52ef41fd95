package dev.fermata.runtime.vorbis;

import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Limits;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The Vorbis packets of an Ogg file. Streams of other kinds in it are skipped.
 *
 * @param marks one for each page on which a packet ends
 */
record OggStream(List<byte[]> packets, List<Mark> marks) {
    /** The number of samples that the encoder had written after a packet, which Ogg calls a granule position. */
    record Mark(int packet, long samples) {}

    /** An hour of music has about 200,000. */
    private static final int MAX_PACKETS = 1_000_000;

    private static final int FLAGS = 5;
    private static final int GRANULE = 6;
    private static final int SERIAL = 14;
    private static final int SEQUENCE = 18;
    private static final int CHECKSUM = 22;
    private static final int SEGMENT_COUNT = 26;
    private static final int SEGMENTS = 27;

    private static final int FIRST_PAGE = 2;
    private static final int LAST_PAGE = 4;

    /** A segment of this length is continued by the next. */
    private static final int FULL_SEGMENT = 255;

    private static final int[] CRC_TABLE = IntStream.range(0, 256)
            .map(value -> {
                int crc = value << 24;
                for (int bit = 0; bit < Byte.SIZE; bit++) {
                    crc = (crc << 1) ^ (crc < 0 ? 0x04c11db7 : 0);
                }
                return crc;
            })
            .toArray();

    static OggStream read(byte[] file) {
        ByteBuffer numbers = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        OggStream stream = new OggStream(new ArrayList<>(), new ArrayList<>());
        ByteArrayOutputStream packet = new ByteArrayOutputStream();
        int start = firstPage(file);
        int serial = 0;
        int sequence = 0;
        boolean ended = false;
        // Taggers append their own data after the last page.
        for (int page = start; page < file.length && (!ended || has(file, page, "OggS")); ) {
            int end = checkedEndOf(file, numbers, page);
            if ((file[page + FLAGS] & FIRST_PAGE) != 0 && has(file, bodyOf(file, page), "\1vorbis")) {
                if (!stream.packets.isEmpty()) {
                    throw new BadValue("it holds several sounds; save each as a file of its own");
                }
                serial = numbers.getInt(page + SERIAL);
                sequence = numbers.getInt(page + SEQUENCE);
                stream.addPage(file, numbers.getLong(page + GRANULE), page, packet);
            } else if (!stream.packets.isEmpty() && numbers.getInt(page + SERIAL) == serial) {
                if (numbers.getInt(page + SEQUENCE) != ++sequence) {
                    throw new BadValue("a part of it is missing before byte " + page);
                }
                stream.addPage(file, numbers.getLong(page + GRANULE), page, packet);
                ended = (file[page + FLAGS] & LAST_PAGE) != 0;
            }
            page = end;
        }
        if (stream.packets.isEmpty()) {
            throw new BadValue(
                    has(file, bodyOf(file, start), "OpusHead")
                            ? "it holds Opus; encode it as Vorbis"
                            : "it holds no Vorbis sound");
        }
        if (packet.size() > 0) {
            throw cutShort();
        }
        return stream;
    }

    private static boolean has(byte[] bytes, int at, String text) {
        byte[] wanted = text.getBytes(StandardCharsets.US_ASCII);
        return at + wanted.length <= bytes.length
                && Arrays.equals(bytes, at, at + wanted.length, wanted, 0, wanted.length);
    }

    /** The checksum that the page between these bytes should have. */
    static int checksumOf(byte[] file, int page, int end) {
        int crc = 0;
        for (int at = page; at < end; at++) {
            int value = at >= page + CHECKSUM && at < page + SEGMENT_COUNT ? 0 : file[at] & 0xff;
            crc = (crc << 8) ^ CRC_TABLE[(crc >>> 24) ^ value];
        }
        return crc;
    }

    static int endOf(byte[] file, int page) {
        if (page + SEGMENTS > file.length || bodyOf(file, page) > file.length) {
            throw cutShort();
        }
        int end = bodyOf(file, page);
        for (int at = page + SEGMENTS; at < bodyOf(file, page); at++) {
            end += file[at] & 0xff;
        }
        if (end > file.length) {
            throw cutShort();
        }
        return end;
    }

    private void addPage(byte[] file, long granule, int page, ByteArrayOutputStream packet) {
        int before = packets.size();
        int data = bodyOf(file, page);
        for (int at = page + SEGMENTS; at < bodyOf(file, page); at++) {
            int length = file[at] & 0xff;
            packet.write(file, data, length);
            data += length;
            if (length < FULL_SEGMENT) {
                packets.add(packet.toByteArray());
                packet.reset();
            }
        }
        Limits.require(packets.size(), MAX_PACKETS, "packets");
        if (packets.size() > before && granule >= 0) {
            marks.add(new Mark(packets.size() - 1, granule));
        }
    }

    /** Some taggers put an ID3 tag before the first page. */
    private static int firstPage(byte[] file) {
        return IntStream.range(0, has(file, 0, "ID3") ? file.length : 1)
                .filter(at -> has(file, at, "OggS"))
                .findFirst()
                .orElseThrow(() -> new BadValue("it is not an Ogg file"));
    }

    private static int checkedEndOf(byte[] file, ByteBuffer numbers, int page) {
        int end = has(file, page, "OggS") || page + SEGMENTS > file.length ? endOf(file, page) : -1;
        if (end < 0 || checksumOf(file, page, end) != numbers.getInt(page + CHECKSUM)) {
            throw new BadValue("it is damaged after byte " + page);
        }
        return end;
    }

    private static int bodyOf(byte[] file, int page) {
        return page + SEGMENTS + (file[page + SEGMENT_COUNT] & 0xff);
    }

    private static BadValue cutShort() {
        return new BadValue("it is cut short");
    }
}
