package dev.fermata.editor.palette;

import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.viewport.Scrolling;

/** Makes palettes for the features that show one. */
public final class PaletteFeature {
    private PaletteFeature() {}

    /** A palette of the project's images, which scrolls as the user's settings say. */
    public static TilePalette create(FeatureContext context, PaletteModel model) {
        return create(context, model, context.updates());
    }

    /** The same, for a palette that ends with these updates. */
    public static TilePalette create(FeatureContext context, PaletteModel model, Updates updates) {
        TilePalette palette = new TilePalette(
                model, context.project().assets().images(), context.drawings().images(), context.reporter(), updates);
        Scrolling.install(
                palette, context.desktop().system(), context.settings().scrollPans()::get, palette::changeView);
        return palette;
    }
}
