package dev.fermata.runtime.file;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a text file in UTF-8 or UTF-16, with or without a byte order mark. Other encodings are refused. */
public final class TextFile {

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

    /** Reads one of Fermata's own resources, named as for {@link Class#getResource}. */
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

    private static String decode(byte[] bytes, Path file) throws IOException {
        Charset charset = detectCharset(bytes);
        String text = new String(bytes, charset);
        // Malformed bytes become U+FFFD, but a valid file may hold that character too.
        int replaced = text.indexOf('\ufffd');
        if (replaced >= 0) {
            try (Reader strict = new InputStreamReader(new ByteArrayInputStream(bytes), charset.newDecoder())) {
                strict.transferTo(Writer.nullWriter());
            } catch (CharacterCodingException malformed) {
                int line = 1
                        + (int) text.chars()
                                .limit(replaced)
                                .filter(each -> each == '\n')
                                .count();
                throw new BadInput(file, line, "this line is not valid " + charset + "; save the file as UTF-8");
            }
        }
        return text.startsWith("\ufeff") ? text.substring(1) : text;
    }

    /** Jackson goes by the byte order mark, or else by the zero bytes of an ASCII start, so this suits any text. */
    private static Charset detectCharset(byte[] bytes) throws IOException {
        // Jackson recognises a byte order mark only in four bytes or more, so a shorter file is padded.
        byte[] start = {' ', ' ', ' ', ' '};
        System.arraycopy(bytes, 0, start, 0, Math.min(bytes.length, start.length));
        try (IOContext context = new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false)) {
            return Charset.forName(new ByteSourceJsonBootstrapper(context, start, 0, start.length)
                    .detectEncoding()
                    .getJavaName());
        }
    }
}
