package dev.fermata.editor.panel.assets;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.DockPlace;

/** Adds the list of the project's assets. */
public final class AssetsFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        AssetsPanel view =
                new AssetsPanel(context.session(), context.view()::insertionPoint, context.navigation().open::emit);
        context.panels()
                .add(DockPlace.LEFT_BOTTOM, "Assets", view)
                .withControls(context.actions().button(AssetActions.IMPORT));
        context.updates().eachPulse(now -> view.refresh());
    }
}
