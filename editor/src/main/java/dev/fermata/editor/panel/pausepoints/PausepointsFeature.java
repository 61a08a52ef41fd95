package dev.fermata.editor.panel.pausepoints;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.popup.PausepointForm;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.runtime.debug.Pausepoints;

/** Adds the list of pausepoints. */
public final class PausepointsFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        Pausepoints pausepoints = context.playMode().pausepoints();
        PausepointsModel model = new PausepointsModel(pausepoints, context.openScripts());
        PausepointForm form = new PausepointForm(context.dialogs(), pausepoints, context.world(), context.selection());
        context.actions()
                .bind(PausepointActions.CLEAR_PAUSEPOINTS, model::removeAll)
                .enabledWhen(() -> !model.entries().isEmpty());
        context.panels()
                .add(DockPlace.BOTTOM, "Pausepoints", new PausepointsPanel(model, form::show, context.updates()))
                .withControls(context.actions().button(PausepointActions.CLEAR_PAUSEPOINTS));
    }
}
