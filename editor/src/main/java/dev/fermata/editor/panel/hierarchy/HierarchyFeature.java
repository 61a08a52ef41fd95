package dev.fermata.editor.panel.hierarchy;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.DockPlace;

/** Adds the tree of entities. */
public final class HierarchyFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        HierarchyPanel view = new HierarchyPanel(context.session());
        context.panels().add(DockPlace.LEFT_TOP, "Hierarchy", view);
        context.updates().eachPulse(now -> view.refresh());
    }
}
