package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.DockPlace;

/** Adds the inspector. */
public final class InspectorFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        InspectorPanel view = new InspectorPanel(context.session());
        context.panels().add(DockPlace.RIGHT, "Inspector", view);
        context.updates().eachPulse(now -> view.refresh());
    }
}
