package dev.fermata.editor.tool;

import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.Navigation;
import dev.fermata.editor.model.ViewLayers;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.viewport.AssetPreview;
import dev.fermata.editor.viewport.Picker;

/** Adds the tools. The window installs this itself, because the viewport and the edit commands need the result. */
public final class ToolFeature {
    private ToolFeature() {}

    public static Tools install(FeatureContext context) {
        ToolContext parts = new ToolContext(
                context.selection(), context.edits(), context.reporter(), context.view(), context.drawings());
        Picker picker = new Picker(context.world(), context.drawings(), context.view());
        Tools tools = new Tools(context.actions(), parts, context.brush(), picker);
        tools.addPassing(ToolActions.RULER, leave -> new RulerTool(parts, leave));
        addPrefabBrush(context, tools, picker);
        context.updates()
                .add(tools::leaveUnusableTool)
                .on(context.selection().changed(), context.world().changed());
        return tools;
    }

    private static void addPrefabBrush(FeatureContext context, Tools tools, Picker picker) {
        AssetPreview preview = new AssetPreview(context.previews(), picker);
        PrefabBrush brush = tools.addPassing(
                ToolActions.PREFAB_BRUSH,
                leave -> new PrefabBrush(
                        picker, context.edits(), context.selection(), context.placer(), preview, leave));
        Updates updates = context.updates();
        Navigation navigation = context.navigation();
        updates.listen(navigation.assetSelected, brush::hold);
        updates.listen(navigation.paintWith, asset -> {
            brush.hold(asset);
            context.actions().get(ToolActions.PREFAB_BRUSH).run();
            navigation.focusViewport.emit();
        });
        updates.listen(context.project().relinked(), relinker -> brush.follow(relinker.relocation()));
        ViewLayers layers = context.view().layers();
        Runnable redraw = () -> {
            if (tools.isPassing()) {
                layers.changed.emit();
            }
        };
        updates.listen(layers.pointerMoved, redraw);
        updates.listen(navigation.assetSelected, asset -> redraw.run());
    }
}
