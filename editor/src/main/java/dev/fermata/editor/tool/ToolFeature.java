package dev.fermata.editor.tool;

import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.viewport.Picker;

/** Adds the tools. The window installs this itself, because the viewport and the edit commands need the result. */
public final class ToolFeature {
    private ToolFeature() {}

    public static Tools install(FeatureContext context) {
        SelectedLayer layer = new SelectedLayer(
                context.selection(), context.edits(), context.reporter(), context.view(), context.drawings());
        Tools tools = new Tools(
                context.actions(),
                layer,
                context.brush(),
                new Picker(context.world(), context.drawings(), context.view()));
        context.updates()
                .add(tools::leaveUnusableTool)
                .on(context.selection().changed(), context.world().changed());
        return tools;
    }
}
