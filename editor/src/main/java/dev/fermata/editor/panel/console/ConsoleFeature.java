package dev.fermata.editor.panel.console;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.ui.DockPlace;
import dev.fermata.editor.ui.Panel;

/** Adds the console. */
public final class ConsoleFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        ConsolePanel view = new ConsolePanel(context.session());
        Panel panel = context.panels()
                .add(DockPlace.BOTTOM, "Console", view)
                .withControls(context.actions().button(ConsoleActions.CLEAR_CONSOLE));
        context.updates().listen(context.session().consoleWanted(), panel::reveal);
        context.updates().listen(context.cancel(), view::cancel);
        context.updates().eachPulse(now -> view.refresh());
    }
}
