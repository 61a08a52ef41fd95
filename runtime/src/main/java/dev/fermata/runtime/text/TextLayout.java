package dev.fermata.runtime.text;

import dev.fermata.api.Rect;
import dev.fermata.api.Text;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Breaks a text into lines and places its letters, from left to right, without kerning or ligatures. It uses only the
 * font's own widths and plain arithmetic, since what scripts measure enters the checksums.
 */
public final class TextLayout {
    /** From the middle of a line down to its baseline, in font sizes: half the height of a capital. */
    private static final double BASELINE = 0.36;

    private static final String TAB = "    ";

    /** Keeps a line whole whose measured width is given as the width to wrap at, whatever the rounding. */
    private static final double SLACK = 1e-6;

    private final Text text;
    private final Optional<Typeface> own;
    private final List<String> lines = new ArrayList<>();

    /** Without a font of its own, and for the characters which that lacks, the text gets Fermata's. */
    public TextLayout(Text text, Optional<Typeface> own) {
        this.text = text;
        this.own = own;
        text.text().replace("\t", TAB).lines().forEach(this::wrap);
    }

    public List<String> lines() {
        return List.copyOf(lines);
    }

    /** The box around the lines, relative to their entity. The outline is outside it. */
    public Rect bounds() {
        double width = lines.stream().mapToDouble(this::widthOf).max().orElse(0);
        return new Rect(leftOf(width), top(), width, height());
    }

    /** The first character that no font has. It is drawn as a box. */
    public OptionalInt firstMissing() {
        return lines.stream()
                .flatMapToInt(String::codePoints)
                .filter(character ->
                        !isInvisible(character) && !faceOf(character).has(character))
                .findFirst();
    }

    /** The shapes of all letters, to be filled. */
    public Path2D letters() {
        Path2D letters = new Path2D.Double();
        double size = text.size();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            double x = snapped(leftOf(widthOf(line)));
            double baseline = snapped(top() + ((i + 0.5) * text.lineHeight() + BASELINE) * size);
            for (int character : line.codePoints().toArray()) {
                if (!isInvisible(character)) {
                    AffineTransform place = new AffineTransform(size, 0, 0, size, x, baseline);
                    letters.append(faceOf(character).outline(character).getPathIterator(place), false);
                    x += widthOf(character);
                }
            }
        }
        return letters;
    }

    /** A line ends after its last space or hyphen that fits. A word that is longer than a line is broken anywhere. */
    private void wrap(String paragraph) {
        int start = 0;
        int lastBreak = 0;
        double width = 0;
        for (int at = 0; text.wrap() > 0 && at < paragraph.length(); ) {
            int character = paragraph.codePointAt(at);
            double advance = widthOf(character);
            if (character != ' ' && advance > 0 && at > start && width + advance > text.wrap() + SLACK) {
                int end = lastBreak > start ? lastBreak : at;
                lines.add(withoutTrailingSpaces(paragraph.substring(start, end)));
                start = end;
                at = end;
                width = 0;
            } else {
                width += advance;
                at += Character.charCount(character);
                lastBreak = character == ' ' || character == '-' ? at : lastBreak;
            }
        }
        lines.add(paragraph.substring(start));
    }

    private static String withoutTrailingSpaces(String line) {
        int end = line.length();
        while (end > 0 && line.charAt(end - 1) == ' ') {
            end--;
        }
        return line.substring(0, end);
    }

    private double widthOf(String line) {
        return line.codePoints().mapToDouble(this::widthOf).reduce(0, Double::sum);
    }

    private double widthOf(int character) {
        return isInvisible(character) ? 0 : faceOf(character).advance(character) * text.size();
    }

    private Typeface faceOf(int character) {
        return own.filter(face -> face.has(character)).orElseGet(() -> DefaultFont.of(text.bold() && own.isEmpty()));
    }

    /** Control characters, joiners, variation selectors and the byte order mark. The JDK's tables differ between versions. */
    private static boolean isInvisible(int character) {
        return character < ' '
                || (character >= 0x7f && character < 0xa0)
                || (character >= 0x200b && character <= 0x200f)
                || (character >= 0xfe00 && character <= 0xfe0f)
                || character == 0xfeff;
    }

    /** A project's font may be pixel art, which is crisp only on whole pixels. */
    private double snapped(double place) {
        return own.isPresent() && text.size() == Math.rint(text.size()) ? Math.floor(place + 0.5) : place;
    }

    private double leftOf(double width) {
        return 0 - width * text.align().ordinal() / 2;
    }

    private double top() {
        return 0 - height() * text.verticalAlign().ordinal() / 2;
    }

    private double height() {
        return lines.size() * text.lineHeight() * text.size();
    }
}
