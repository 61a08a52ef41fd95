package dev.fermata.editor.panel.systems;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.DockPlace;

/** Adds the list of the game's systems. */
public final class SystemsFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        SystemsPanel view = new SystemsPanel(context.session());
        context.panels().add(DockPlace.BOTTOM, "Systems", view);
        context.updates().eachPulse(now -> view.refresh());
    }
}
