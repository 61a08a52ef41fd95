package dev.fermata.editor.panel.keep;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.dock.DockPlace;

/** Adds the bar that asks after Stop which hand edits to keep. */
public final class KeepFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        KeepModel model = new KeepModel(context.playMode(), context.updates());
        context.panels()
                .add(DockPlace.OVER_VIEWPORT, "Hand edits", new KeepBar(model, context.reporter(), context.updates()));
    }
}
