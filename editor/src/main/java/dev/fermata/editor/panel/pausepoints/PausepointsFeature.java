package dev.fermata.editor.panel.pausepoints;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.DockPlace;

/** Adds the list of pausepoints. */
public final class PausepointsFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        PausepointsPanel view = new PausepointsPanel(context.session());
        context.panels()
                .add(DockPlace.BOTTOM, "Pausepoints", view)
                .withControls(context.actions().button(PausepointActions.CLEAR_PAUSEPOINTS));
        context.updates().eachPulse(now -> view.refresh());
    }
}
