package dev.fermata.editor.panel.hierarchy;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.popup.EntityMenu;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.ui.dock.Panel;
import dev.fermata.runtime.world.EntityNode;
import java.util.Map;
import java.util.function.Consumer;

/** Adds the tree of entities, with the actions that rename and rearrange them. */
public final class HierarchyFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        Actions actions = context.actions();
        Selection selection = context.selection();
        HierarchyModel model = new HierarchyModel(context.playMode(), selection, context.edits(), context.updates());
        EntityMoves moves = new EntityMoves(context.edits(), selection, model::expand);
        RowDrops drops =
                new RowDrops(context.world(), context.dragAndDrop(), moves, context.placer(), context.reporter());
        HierarchyPanel view = new HierarchyPanel(
                model,
                new RowDrag(drops, context.dragAndDrop(), selection),
                new EntityMenu(selection, actions, context.menus()),
                actions,
                context.updates());
        Panel panel = context.panels()
                .add(DockPlace.LEFT_TOP, "Hierarchy", view)
                .withControls(HierarchyPanel.createButton(actions));

        Map<ActionId, Consumer<EntityNode>> commands = Map.of(
                HierarchyActions.MOVE_UP, moves::moveUp,
                HierarchyActions.MOVE_DOWN, moves::moveDown,
                HierarchyActions.MOVE_IN, moves::moveIn,
                HierarchyActions.MOVE_OUT, moves::moveOut,
                HierarchyActions.RENAME,
                        entity -> {
                            panel.reveal();
                            model.beginRename(entity);
                        });
        commands.forEach(
                (id, command) -> actions.bind(id, () -> selection.single().ifPresent(command))
                        .enabledWhen(() -> selection.single().isPresent()));
    }
}
