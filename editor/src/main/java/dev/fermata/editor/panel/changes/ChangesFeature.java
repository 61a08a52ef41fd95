package dev.fermata.editor.panel.changes;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.dock.DockPlace;

/** Adds the list of what a frame changed. */
public final class ChangesFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        ChangesModel model = new ChangesModel(context.playMode(), context.selection(), context.updates());
        ChangesPanel view = new ChangesPanel(model, context.updates());
        context.panels().add(DockPlace.BOTTOM, "Frame changes", view).withControls(view.filter());
    }
}
