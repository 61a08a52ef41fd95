package dev.fermata.runtime.render;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Text;
import dev.fermata.runtime.text.Fonts;
import dev.fermata.runtime.text.TextLayout;
import dev.fermata.runtime.text.Typeface;
import dev.fermata.runtime.value.LruCache;
import java.awt.BasicStroke;
import java.awt.geom.Path2D;
import java.util.Optional;
import java.util.function.Consumer;

/** Turns text into shapes to fill, so that no painter needs a font. */
final class TextFigures {
    /** The cache holds about this many characters, each of which takes a kilobyte or, with an outline, a few. */
    private static final int CACHED_CHARACTERS = 1 << 16;

    /** The key has no colours, since a text that fades changes them in every frame. */
    private record Key(Text text, Optional<Typeface> font) {}

    private record Shapes(Path2D letters, Optional<Path2D> outline, Rect bounds, int characters) {}

    private final Fonts fonts;
    private final LruCache<Key, Shapes> cache = new LruCache<>(CACHED_CHARACTERS, Shapes::characters);

    TextFigures(Fonts fonts) {
        this.fonts = fonts;
    }

    /** Hands over the outline, if there is one, and then the letters. A font that can't be read gives way to Fermata's. */
    void collect(Text text, Consumer<Figure> out) {
        Shapes shapes = cache.get(
                new Key(text.withColor(Color.WHITE).withOutline(Color.BLACK, text.outlineWidth()), fonts.of(text)),
                TextFigures::layOut);
        shapes.outline()
                .ifPresent(outline -> out.accept(new Figure.TextOutline(
                        outline,
                        shapes.bounds(),
                        text.outline()
                                .withAlpha(text.outline().alpha() * text.color().alpha() / 255))));
        out.accept(new Figure.TextOutline(shapes.letters(), shapes.bounds(), text.color()));
    }

    private static Shapes layOut(Key key) {
        TextLayout layout = new TextLayout(key.text(), key.font());
        Path2D letters = layout.letters();
        float width = (float) (2 * key.text().outlineWidth());
        Optional<Path2D> outline = width > 0
                ? Optional.of(new Path2D.Double(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
                        .createStrokedShape(letters)))
                : Optional.empty();
        return new Shapes(
                letters,
                outline,
                layout.bounds().grown(key.text().outlineWidth()),
                key.text().text().length());
    }
}
