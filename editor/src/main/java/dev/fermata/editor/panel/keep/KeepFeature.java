package dev.fermata.editor.panel.keep;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.DockPlace;

/** Adds the bar that offers a play's hand edits to keep. */
public final class KeepFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        KeepBar view = new KeepBar(context.session());
        context.panels().add(DockPlace.OVER_VIEWPORT, "Hand edits", view);
        context.updates()
                .eachPulse(now -> view.refresh(context.playMode().current().isEmpty()));
    }
}
