package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.DockPlace;
import dev.fermata.editor.ui.Panel;

/** Adds the tile palette. */
public final class TilesFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        TilesPanel view = new TilesPanel(context.session());
        Panel panel = context.panels().add(DockPlace.LEFT_BOTTOM, "Tiles", view);
        context.updates().listen(view.wanted(), panel::select);
        context.updates().eachPulse(now -> view.refresh());
    }
}
