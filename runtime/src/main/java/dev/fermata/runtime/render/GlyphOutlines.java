package dev.fermata.runtime.render;

import dev.fermata.api.Rect;
import dev.fermata.api.Text;
import dev.fermata.runtime.value.LruCache;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.List;

/** Lays text out as outlines. */
final class GlyphOutlines {
    /** From the middle of a line down to its baseline, in font sizes: half the height of a capital. */
    private static final double BASELINE = 0.36;

    private final LruCache<Text, Figure.TextOutline> cache = new LruCache<>(4096);

    Figure.TextOutline of(Text text) {
        return cache.get(text, GlyphOutlines::layOut);
    }

    private static Figure.TextOutline layOut(Text text) {
        Font font = new Font(Font.SANS_SERIF, text.bold() ? Font.BOLD : Font.PLAIN, 1).deriveFont((float) text.size());
        List<String> lines = text.text().lines().toList();
        double step = Figure.TextOutline.LINE_HEIGHT * text.size();
        double top = -step * lines.size() / 2;
        Path2D outline = new Path2D.Double();
        Rect bounds = new Rect(0, top, 0, step * lines.size());
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).isEmpty()) {
                TextLayout layout = new TextLayout(lines.get(i), font, new FontRenderContext(null, true, true));
                double left = switch (text.align()) {
                    case LEFT -> 0;
                    case CENTER -> -layout.getAdvance() / 2;
                    case RIGHT -> -layout.getAdvance();
                };
                double baseline = top + (i + 0.5) * step + BASELINE * text.size();
                outline.append(layout.getOutline(AffineTransform.getTranslateInstance(left, baseline)), false);
                bounds = bounds.union(new Rect(left, top, layout.getAdvance(), 0));
            }
        }
        return new Figure.TextOutline(outline, bounds, text.color());
    }
}
