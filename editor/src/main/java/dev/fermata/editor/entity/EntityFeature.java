package dev.fermata.editor.entity;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.AssetLanding;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Navigation;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.tool.Tools;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;
import java.util.List;

/** Adds the commands of the Edit and Entity menus. They work on the active world, so they are the same in a play. */
public record EntityFeature(Tools tools) implements Feature {
    @Override
    public void install(FeatureContext context) {
        Actions actions = context.actions();
        HandEdits edits = context.edits();
        Selection selection = context.selection();
        new EditCommands(edits, selection, tools, context.placer(), context.reporter()).bind(actions);
        new ClipboardCommands(edits, selection, tools, context.placer(), context.view(), context.drawings())
                .bind(actions);
        new CreateCommands(
                        context.world(),
                        selection,
                        context.view(),
                        new AssetLanding(context.view(), context.drawings(), context.previews()),
                        context.placer(),
                        context.importer())
                .bind(actions);
        new SelectionCommands(edits, selection, context.drawings()).bind(actions);
        new GroupCommands(edits, selection).bind(actions);
        PrefabCommands prefabs = new PrefabCommands(
                context.playMode(), edits, selection, context.assets(), context.dialogs(), context.reporter());
        prefabs.bind(actions);
        Navigation navigation = context.navigation();
        context.updates().listen(navigation.makeVariant, base -> prefabs.createVariant(base, navigation.open::emit));
        context.menus()
                .addItems(MenuGroup.ARRANGE, 10, () -> List.of(context.menus().menu(MenuId.ARRANGE)));
    }
}
