package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.DockPlace;

/** Adds the timeline. */
public final class TimelineFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        TimelinePanel view = new TimelinePanel(context.session());
        context.panels().add(DockPlace.UNDER_VIEWPORT, "Timeline", view).withExtraHeight(view.extraHeight());
        context.updates().eachPulse(now -> view.refresh());
    }
}
