package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.PropertyFields;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.ui.dock.Panel;
import dev.fermata.runtime.render.Images;

/** Adds the inspector. */
public final class InspectorFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        Updates updates = context.updates();
        InspectorModel model = new InspectorModel(context.playMode(), context.selection(), context.edits(), updates);
        ValueEditors editors = editors(context);
        updates.listen(context.dragAndDrop().eyedropper().changed(), model.changed()::emit);
        InspectorMenus menus = new InspectorMenus(
                new FieldCommands(context.playMode(), context.navigation(), context.reporter()),
                new PartCommands(context.placer(), context.drawings(), context.openScripts()));
        InstanceModel instance = new InstanceModel(context.playMode(), context.selection(), context.edits(), updates);
        PrefabBar prefabBar = new PrefabBar(instance, context.actions(), updates);
        InspectorPanel view = new InspectorPanel(model, editors, menus, prefabBar, context.actions(), updates);
        Panel panel = context.panels().add(DockPlace.RIGHT, "Inspector", view);
        panel.withControls(view.count());
        prefabBar.bindAction(panel::reveal);
    }

    /** Lends the editor of properties to another panel. */
    public static PropertyFields propertyFields(FeatureContext context) {
        ValueEditors editors = editors(context);
        return (initial, onChange) -> new DetachedProperties(initial, onChange, editors, context.reporter()).node();
    }

    private static ValueEditors editors(FeatureContext context) {
        Images images = context.project().assets().images();
        return new ValueEditors(
                context.world(),
                new ReferenceChoices(
                        context.world(),
                        context.project().folder(),
                        context.assets(),
                        images,
                        context.project().assets().fonts(),
                        context.importer(),
                        context.reporter()),
                new NameChoices(
                        context.world(),
                        context.selection(),
                        context.project(),
                        context.documents(),
                        context.reporter()),
                new SheetCells(context.assets(), context.previews()),
                context.dragAndDrop(),
                context.navigation());
    }
}
