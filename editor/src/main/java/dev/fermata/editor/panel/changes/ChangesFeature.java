package dev.fermata.editor.panel.changes;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.DockPlace;

/** Adds the list of what a frame changed. */
public final class ChangesFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        ChangesPanel view = new ChangesPanel(context.session());
        context.panels().add(DockPlace.BOTTOM, "Frame changes", view).withControls(view.filter());
        context.updates().eachPulse(now -> view.refresh());
    }
}
