package dev.fermata.runtime.file;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads UTF-8, with or without a byte order mark, and UTF-16. It never guesses at any other encoding. */
public final class TextFile {

    /** Characters. */
    private static final int BLOCK = 8192;

    private TextFile() {}

    public static String read(Path file) {
        try {
            if (Files.isDirectory(file)) {
                throw new BadInput(file, 0, "this is a folder, not a file");
            }
            return decode(bytes(file), file);
        } catch (IOException failure) {
            throw BadInput.of(file, "can't be read", failure);
        }
    }

    public static JsonText json(Path file) {
        return new JsonText(read(file), file);
    }

    /** One that is part of Fermata, named as for {@link Class#getResource}. */
    public static String resource(Class<?> owner, String name) {
        try (InputStream input = requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(input.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static byte[] bytes(Path file) throws IOException {
        if (Files.size(file) <= Limits.TEXT_BYTES) {
            // A pipe or a device has no size, and may have no end.
            try (InputStream input = Files.newInputStream(file)) {
                byte[] bytes = input.readNBytes(Limits.TEXT_BYTES);
                if (input.read() < 0) {
                    return bytes;
                }
            }
        }
        throw new BadInput(file, 0, "it is larger than the limit of " + (Limits.TEXT_BYTES >> 20) + " MB");
    }

    private static String decode(byte[] bytes, Path file) {
        Charset charset = charset(bytes);
        String decoded = new String(bytes, charset);
        // What is malformed has become this mark, which sound text seldom has.
        if (decoded.indexOf('\ufffd') >= 0) {
            requireValid(bytes, charset, file);
        }
        return decoded.startsWith("\ufeff") ? decoded.substring(1) : decoded;
    }

    /** It checks block by block, since a buffer for the whole text would take twice the file's size once more. */
    private static void requireValid(byte[] bytes, Charset charset, Path file) {
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        CharBuffer block = CharBuffer.allocate(BLOCK);
        CoderResult result;
        do {
            result = decoder.decode(rest, block.clear(), true);
        } while (result.isOverflow());
        if (result.isError()) {
            int line = (int) new String(bytes, 0, rest.position(), charset)
                            .chars()
                            .filter(each -> each == '\n')
                            .count()
                    + 1;
            throw new BadInput(file, line, "this line is not valid " + charset + "; save the file as UTF-8");
        }
    }

    /** Every file that Fermata reads starts with a byte order mark or with ASCII, so two bytes tell. */
    private static Charset charset(byte[] bytes) {
        if (bytes.length < 2) {
            return StandardCharsets.UTF_8;
        }
        int mark = ((bytes[0] & 0xff) << 8) | (bytes[1] & 0xff);
        if (mark == 0xfeff || bytes[0] == 0) {
            return StandardCharsets.UTF_16BE;
        }
        return mark == 0xfffe || bytes[1] == 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
    }
}
