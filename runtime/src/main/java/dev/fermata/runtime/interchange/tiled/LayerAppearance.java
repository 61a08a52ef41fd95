package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Color;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.value.Colors;

/**
 * A layer's opacity, tint and parallax, combined with those of its groups. Tiled inherits these, and Fermata doesn't.
 */
record LayerAppearance(double opacity, Color tint, Vec2 parallax) {
    static final LayerAppearance PLAIN = new LayerAppearance(1, Color.WHITE, new Vec2(1, 1));

    LayerAppearance combinedWith(MapNode layer) {
        Color own = TiledColors.read(layer, "tintcolor").orElse(Color.WHITE);
        return new LayerAppearance(
                        opacity,
                        Colors.times(tint, own),
                        new Vec2(
                                parallax.x() * layer.number("parallaxx", 1),
                                parallax.y() * layer.number("parallaxy", 1)))
                .faded(layer.number("opacity", 1));
    }

    LayerAppearance faded(double factor) {
        return new LayerAppearance(opacity * Math.max(0, Math.min(factor, 1)), tint, parallax);
    }

    /** The colour that an image on this layer is multiplied by. */
    Color imageTint() {
        return fade(tint);
    }

    /** The colour of a shape or a text on this layer. Tiled tints only images. */
    Color fade(Color color) {
        return color.withAlpha((int) Math.round(color.alpha() * opacity));
    }
}
