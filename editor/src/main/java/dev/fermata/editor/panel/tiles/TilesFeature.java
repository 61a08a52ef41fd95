package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetImporter;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.palette.PaletteFeature;
import dev.fermata.editor.tool.ToolActions;
import dev.fermata.editor.tool.Tools;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.ui.dock.Panel;
import dev.fermata.runtime.project.OpenProject;
import java.util.List;

/** Adds the tile palette, with the actions that make and edit tilesets. */
public record TilesFeature(Tools tools) implements Feature {
    @Override
    public void install(FeatureContext context) {
        Actions actions = context.actions();
        Updates updates = context.updates();
        OpenProject project = context.project();
        TilesModel model =
                new TilesModel(project.assets(), context.assets(), context.selection(), context.brush(), updates);
        TilesetEdits edits =
                new TilesetEdits(project.folder(), project.assets().tilesets(), context.assets(), context.world());
        TilesetCommands commands =
                new TilesetCommands(model, edits, project.assets().images(), context.reporter());
        TilesetForms forms =
                new TilesetForms(commands, context.dialogs(), context.drawings().images());
        AssetImporter importer = context.importer();
        actions.bind(TilesetActions.NEW_TILESET, () -> forms.newTileset(importer.chooseImages(true)));
        actions.bind(TilesetActions.SOLID_TILES, commands::toggleSolid)
                .enabledWhen(() -> !model.chosenIds().isEmpty())
                .checkedWhen(model::isSolid);
        actions.bind(TilesetActions.MAKE_TERRAIN, commands::makeTerrain)
                .enabledWhen(() -> model.layout().isPresent());
        actions.bind(TilesetActions.OPEN_TILESET, () -> {
                    // A tab that is open already must first read what has been changed from here.
                    project.refresh();
                    context.navigation()
                            .open
                            .emit(project.folder()
                                    .resolve(model.layout().orElseThrow().file()));
                })
                .enabledWhen(() -> model.layout().isPresent());
        updates.listen(context.navigation().showTiles, asset -> {
            if (asset.kind() == Asset.Kind.TILESET) {
                model.open(asset.path());
            } else {
                forms.newTileset(List.of(asset));
            }
        });

        // Choosing tiles is all that it takes to paint.
        LayerChooser layers = new LayerChooser(context.edits(), context.selection(), context.placer());
        updates.listen(model.brushLoaded(), layout -> {
            layers.selectLayerFor(layout);
            ToolActions.startPainting(actions);
        });
        updates.add(() -> {
                    if (context.documents().isActive(context.document())
                            && context.brush().takeOffer()) {
                        model.takeUpBrush();
                    }
                })
                .on(context.documents().changed(), context.brush().changed());

        Reporter reporter = context.reporter();
        StampsModel stamps = new StampsModel(project.assets().stamps(), context.brush(), context.world());
        bindStamps(context, stamps);
        StampPictures pictures = new StampPictures(
                project.assets().tilesets(),
                project.assets().images(),
                context.drawings().images());
        BrushButtons brushes = new BrushButtons(
                commands, stamps, pictures, context.dialogs(), actions.get(TilesetActions.OPEN_TILESET)::run, updates);
        LargePalette large = new LargePalette(model, PaletteFeature.create(context, model), updates);
        actions.bind(
                        TilesetActions.LARGE_PALETTE,
                        () -> large.toggle(context.dialogs().getScene().getWindow()))
                .enabledWhen(() -> model.layout().isPresent())
                .checkedWhen(large::isShowing);
        Runnable locateImage = () -> reporter.attempt(() -> edits.locateImage(
                model.layout().orElseThrow(), model.missingImage().orElseThrow(), importer));
        Panel panel = context.panels()
                .add(
                        DockPlace.LEFT_BOTTOM,
                        "Tiles",
                        new TilesPanel(
                                model, brushes, PaletteFeature.create(context, model), locateImage, actions, updates));
        updates.listen(model.showRequested(), panel::select);
    }

    private void bindStamps(FeatureContext context, StampsModel stamps) {
        Actions actions = context.actions();
        Brush brush = context.brush();
        actions.bind(
                        TilesetActions.SAVE_STAMP,
                        () -> stamps.add(
                                tools.tiles().selectedTiles().map(List::of).orElse(brush.variations())))
                .enabledWhen(
                        () -> tools.tiles().hasSelection() || !brush.stamp().isEmpty());
        for (ActionId action : TilesetActions.STAMPS) {
            int place = TilesetActions.STAMPS.indexOf(action);
            actions.bind(action, () -> stamps.takeUp(stamps.all().get(place)))
                    .enabledWhen(() -> place < stamps.all().size())
                    .labelledBy(() -> place < stamps.all().size()
                            ? stamps.all().get(place).name()
                            : action.label());
        }
        context.menus()
                .addItems(MenuGroup.STAMP, 60, () -> List.of(context.menus().menu(TilesetActions.STAMPS_MENU)));
    }
}
