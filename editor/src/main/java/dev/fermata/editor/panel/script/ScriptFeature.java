package dev.fermata.editor.panel.script;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.DockPlace;
import dev.fermata.editor.ui.Panel;

/** Adds the script editor. */
public final class ScriptFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        ScriptPanel view = new ScriptPanel(context.session());
        // Code needs more room than a log, so it has a height of its own.
        Panel panel = context.panels()
                .add(DockPlace.BOTTOM, "Scripts", view)
                .withControls(context.actions().button(SharedActions.NEW_SCRIPT))
                .withSize(context.session().settings().number("scriptsHeight", 330));
        context.updates().listen(view.wanted(), panel::reveal);
        context.updates().eachPulse(now -> view.refresh());
    }
}
