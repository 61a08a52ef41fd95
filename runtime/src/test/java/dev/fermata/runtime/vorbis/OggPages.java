package dev.fermata.runtime.vorbis;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Changes Ogg files as a tool would, so that their checksums stay right. */
public final class OggPages {
    private OggPages() {}

    /** Where each page begins. */
    public static List<Integer> startsIn(byte[] file) {
        return Stream.iterate(0, page -> page < file.length, page -> OggStream.endOf(file, page))
                .toList();
    }

    /** A copy with the change, in which the original's pages have new checksums. */
    public static byte[] changed(byte[] original, Consumer<ByteBuffer> change) {
        byte[] file = original.clone();
        ByteBuffer numbers = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        change.accept(numbers);
        for (int page : startsIn(original)) {
            numbers.putInt(page + 22, OggStream.checksumOf(file, page, OggStream.endOf(original, page)));
        }
        return file;
    }
}
