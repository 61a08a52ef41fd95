package dev.fermata.editor.panel.console;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.ExternalEditor;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.ui.dock.Panel;
import dev.fermata.runtime.console.Console;

/** Adds the console. */
public final class ConsoleFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        Updates updates = context.updates();
        ConsoleModel model = new ConsoleModel(
                Console.inWindow(context.playMode()),
                context.playMode(),
                context.selection(),
                context.openScripts(),
                updates);
        context.actions().bind(ConsoleActions.CLEAR_CONSOLE, model::clear);
        ConsolePanel view = new ConsolePanel(
                model,
                new FileExcerpt(
                        new ExternalEditor(context.settings(), context.desktop()),
                        context.project().folder(),
                        context.reporter()),
                updates);
        Panel panel = context.panels()
                .add(DockPlace.BOTTOM, "Console", view)
                .withControls(context.actions().button(ConsoleActions.CLEAR_CONSOLE));
        updates.listen(context.navigation().showConsole, panel::reveal);
        updates.listen(context.cancel(), model::cancel);
    }
}
