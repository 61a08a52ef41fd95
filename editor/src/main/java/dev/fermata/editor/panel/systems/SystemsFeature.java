package dev.fermata.editor.panel.systems;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.dock.DockPlace;

/** Adds the list of the game's systems. */
public final class SystemsFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        SystemsModel model = new SystemsModel(context.playMode(), context.updates());
        context.panels()
                .add(DockPlace.BOTTOM, "Systems", new SystemsPanel(model, context.updates()))
                .onDemand();
    }
}
