package dev.fermata.runtime.text;

import java.awt.geom.AffineTransform;
import java.awt.geom.GeneralPath;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.OpenTypeFont;

/** The letters of one font. Lengths are in font sizes. Any thread may use it. */
public final class Typeface {
    /** Every font draws this glyph for a character that it lacks. */
    private static final int MISSING = 0;

    private final OpenTypeFont font;
    private final CmapLookup characters;
    private final double unitsPerEm;
    private final int[] advances;

    /** Maps the units of the outlines, whose y is up, to font sizes with y down. */
    private final AffineTransform toEm;

    private final Map<Integer, Path2D> outlines = new HashMap<>();

    Typeface(OpenTypeFont font) throws IOException {
        this.font = font;
        characters = font.getUnicodeCmapLookup();
        unitsPerEm = font.getUnitsPerEm();
        advances = new int[font.getNumberOfGlyphs()];
        for (int glyph = 0; glyph < advances.length; glyph++) {
            advances[glyph] = font.getAdvanceWidth(glyph);
        }
        toEm = AffineTransform.getScaleInstance(1 / unitsPerEm, -1 / unitsPerEm);
    }

    public boolean has(int character) {
        return glyphOf(character) != MISSING;
    }

    /** How far the next letter is to the right. */
    double advance(int character) {
        return advances[glyphOf(character)] / unitsPerEm;
    }

    /** The letter with its baseline's left end at the origin. The caller must not change it. */
    synchronized Path2D outline(int character) {
        return outlines.computeIfAbsent(glyphOf(character), this::outlineOrBox);
    }

    /** Throws whatever the parser does if one of the first glyphs is damaged. */
    synchronized void checkGlyphs(int most) throws IOException {
        for (int glyph = 0; glyph < Math.min(most, advances.length); glyph++) {
            read(glyph);
        }
    }

    private int glyphOf(int character) {
        int glyph = characters.getGlyphId(character);
        return glyph > 0 && glyph < advances.length ? glyph : MISSING;
    }

    private Path2D outlineOrBox(int glyph) {
        try {
            return new Path2D.Double(read(glyph), toEm);
        } catch (IOException | RuntimeException | StackOverflowError damaged) {
            // Only a glyph that wasn't checked on reading gets here. One bad letter must not end the drawing.
            return new Path2D.Double(new Rectangle2D.Double(0, -0.7, advances[glyph] / unitsPerEm, 0.7));
        }
    }

    private GeneralPath read(int glyph) throws IOException {
        if (font.isPostScript()) {
            return font.getCFF().getFont().getType2CharString(glyph).getPath();
        }
        GlyphData data = font.getGlyph().getGlyph(glyph);
        return data == null ? new GeneralPath() : data.getPath();
    }
}
