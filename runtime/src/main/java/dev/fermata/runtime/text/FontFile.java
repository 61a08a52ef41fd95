package dev.fermata.runtime.text;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.file.BinaryFile;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.fontbox.ttf.OTFParser;
import org.apache.fontbox.ttf.OpenTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** Reads TrueType and OpenType fonts, with FontBox. */
public final class FontFile {
    /** A font with all of Chinese, Japanese and Korean takes about 20 MB. */
    static final int MAX_BYTES = 64 << 20;

    /** This covers the whole of most fonts. To check 65,000 glyphs would take seconds. */
    private static final int CHECKED_GLYPHS = 1024;

    private static final int HEADER_BYTES = 12;
    private static final int ENTRY_BYTES = 16;
    private static final List<String> NEEDED_TABLES = List.of("head", "hhea", "maxp", "hmtx", "cmap");
    private static final List<String> OUTLINE_TABLES = List.of("loca", "glyf", "CFF ");

    /** The logger is held here because it would lose its level if it were collected. */
    private static final Logger FONTBOX_LOG = Logger.getLogger("org.apache.fontbox");

    private FontFile() {}

    public static boolean isFont(Path file) {
        String name = Folders.name(file).toLowerCase(Locale.ROOT);
        return name.endsWith(".ttf") || name.endsWith(".otf");
    }

    /** Throws {@link BadInput} if the file is missing, too large or broken. */
    public static Typeface read(Path file) {
        try {
            return checked(BinaryFile.read(file, MAX_BYTES));
        } catch (IOException failure) {
            throw BadInput.of(file, "can't be read", failure);
        }
    }

    private static Typeface checked(byte[] bytes) throws IOException {
        keepUsedTables(ByteBuffer.wrap(bytes));
        try {
            Typeface typeface = parse(bytes);
            typeface.checkGlyphs(CHECKED_GLYPHS);
            return typeface;
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError failure) {
            // FontBox trusts a font's counts and offsets, so damage can end in any of these.
            throw new IOException("the font is damaged, or has no table of Unicode characters", failure);
        }
    }

    /** Reads a font that comes with Fermata. */
    static Typeface bundled(String resource) {
        try (InputStream input = requireNonNull(FontFile.class.getResourceAsStream(resource), resource)) {
            byte[] bytes = input.readAllBytes();
            keepUsedTables(ByteBuffer.wrap(bytes));
            return parse(bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Typeface parse(byte[] bytes) throws IOException {
        FONTBOX_LOG.setLevel(Level.OFF);
        // An "embedded" font may lack the tables of names.
        OpenTypeFont font = new OTFParser(true).parse(new RandomAccessReadBuffer(bytes));
        if (font.getUnitsPerEm() == 0 || font.getNumberOfGlyphs() == 0) {
            throw new IOException("it has no size or no glyphs");
        }
        return new Typeface(font);
    }

    /** Checks the list of tables, and drops the unused ones from it, since FontBox would spend most of its time on them. */
    private static void keepUsedTables(ByteBuffer bytes) throws IOException {
        checkSignature(bytes);
        int count = Short.toUnsignedInt(bytes.getShort(4));
        if (HEADER_BYTES + count * ENTRY_BYTES > bytes.limit()) {
            throw new IOException("the font is cut short");
        }
        List<String> kept = new ArrayList<>();
        for (int at = HEADER_BYTES; at < HEADER_BYTES + count * ENTRY_BYTES; at += ENTRY_BYTES) {
            String tag = tagAt(bytes, at);
            if ((NEEDED_TABLES.contains(tag) || OUTLINE_TABLES.contains(tag)) && !kept.contains(tag)) {
                if (Integer.toUnsignedLong(bytes.getInt(at + 8)) + Integer.toUnsignedLong(bytes.getInt(at + 12))
                        > bytes.limit()) {
                    throw new IOException("the font is cut short in its table \"" + tag.strip() + "\"");
                }
                bytes.put(HEADER_BYTES + kept.size() * ENTRY_BYTES, bytes, at, ENTRY_BYTES);
                kept.add(tag);
            }
        }
        bytes.putShort(4, (short) kept.size());
        for (String tag : NEEDED_TABLES) {
            if (!kept.contains(tag)) {
                throw new IOException("the font lacks its table \"" + tag + "\"");
            }
        }
        if (!kept.contains("glyf") && !kept.contains("CFF ")) {
            throw new IOException(
                    "the font has no TrueType or CFF outlines; bitmap fonts and variable OTFs aren't supported");
        }
    }

    private static void checkSignature(ByteBuffer bytes) throws IOException {
        switch (bytes.limit() < HEADER_BYTES ? "" : tagAt(bytes, 0)) {
            case "\0\1\0\0", "true", "OTTO" -> {}
            case "wOFF", "wOF2" -> throw new IOException("it is a web font (WOFF); convert it to TTF or OTF");
            case "ttcf" -> throw new IOException("it is a collection of fonts; save one of them as TTF or OTF");
            default -> throw new IOException("it is not a TTF or OTF font");
        }
    }

    private static String tagAt(ByteBuffer bytes, int at) {
        return StandardCharsets.ISO_8859_1.decode(bytes.slice(at, 4)).toString();
    }
}
