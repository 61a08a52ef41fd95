package dev.fermata.editor.panel.rules;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.ViewLayers;
import dev.fermata.editor.palette.PaletteFeature;
import dev.fermata.editor.tool.ToolActions;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.ui.dock.Panel;
import dev.fermata.editor.viewport.CanvasPainter;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.project.Assets;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.world.Components;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** Adds the editor of rule layers, and draws a layer's values over its tiles on request. */
public final class RuleEditorFeature implements Feature {
    private static final double VALUES_OPACITY = 0.5;

    @Override
    public void install(FeatureContext context) {
        Actions actions = context.actions();
        Updates updates = context.updates();
        Assets assets = context.project().assets();
        RuleFiles files = new RuleFiles(
                context.project().folder(), assets.tilesets(), context.assets(), context.world(), context.placer());
        RulesModel model = new RulesModel(files, context.selection(), context.brush(), updates);
        RuleTilesModel tiles = new RuleTilesModel(model, assets, updates);
        RulePainter painter = new RulePainter(
                model, tiles, assets.images(), context.drawings().images());
        RuleForms forms = new RuleForms(model, files, context.dialogs());

        Trigger created = new Trigger();
        actions.bind(RuleActions.NEW_LAYER, () -> forms.newLayer("", created::emit));
        actions.bind(RuleActions.WALL_WIZARD, () -> {
                    NamedValue value = model.values().stream()
                            .filter(each -> each.id() == model.pen())
                            .findFirst()
                            .orElseThrow(() -> new BadInput("choose the wall's value in the Rules tab first"));
                    new WallWizard(model, tiles.layout().orElseThrow(), value, painter)
                            .show(
                                    context.dialogs(),
                                    (shown, own) -> PaletteFeature.create(context, shown, own),
                                    updates);
                })
                .enabledWhen(() -> tiles.layout().isPresent());
        showValues(context, model);
        updates.listen(model.brushLoaded(), () -> ToolActions.startPainting(actions));

        RulesPanel view = new RulesPanel(
                model,
                () -> new RuleEditor(
                        painter, forms, PaletteFeature.create(context, tiles), actions, context.reporter()),
                actions,
                updates);
        Panel panel = context.panels()
                .add(DockPlace.BOTTOM, "Rules", view)
                .onDemand()
                .withSize(context.settings().number("rulesHeight", 310));
        updates.listen(created, panel::reveal);
        updates.listen(context.navigation().showRules, asset -> {
            if (model.selectLayerWith(asset.path())) {
                panel.reveal();
            } else {
                forms.newLayer(asset.path(), panel::reveal);
            }
        });
    }

    private static void showValues(FeatureContext context, RulesModel model) {
        BooleanProperty shown = new SimpleBooleanProperty();
        context.actions()
                .bindSwitch(RuleActions.SHOW_VALUES, shown)
                .enabledWhen(() -> model.layer().isPresent());
        ViewLayers layers = context.view().layers();
        context.updates()
                .add(layers.changed::emit)
                .on(model.changed(), context.brush().changed())
                .on(shown);
        SceneDrawings drawings = context.drawings();
        layers.add((graphics, view) -> model.source()
                .filter(source -> shown.get() || model.paintsUnseenValue())
                .ifPresent(source -> {
                    graphics.setGlobalAlpha(VALUES_OPACITY);
                    new CanvasPainter(graphics, drawings.images())
                            .paint(
                                    drawings.builder()
                                            .tiles(
                                                    source,
                                                    source.getOrInitial(Components.TILES)
                                                            .withOpacity(1),
                                                    context.world()
                                                            .editable()
                                                            .transforms()
                                                            .shown(source),
                                                    view.region(),
                                                    context.view().displayZoom(),
                                                    0),
                                    view.toScreen());
                    graphics.setGlobalAlpha(1);
                }));
    }
}
