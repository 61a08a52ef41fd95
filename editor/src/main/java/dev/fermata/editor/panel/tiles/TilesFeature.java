package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetImporter;
import dev.fermata.editor.model.PropertyFields;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.palette.TilePalette;
import dev.fermata.editor.tool.ToolActions;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.ui.dock.Panel;
import dev.fermata.editor.viewport.Scrolling;
import dev.fermata.runtime.project.OpenProject;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Adds the tile palette, with the actions that make and edit tilesets. */
public final class TilesFeature implements Feature {
    private final Function<FeatureContext, PropertyFields> propertyFields;

    public TilesFeature(Function<FeatureContext, PropertyFields> propertyFields) {
        this.propertyFields = propertyFields;
    }

    @Override
    public void install(FeatureContext context) {
        Actions actions = context.actions();
        Updates updates = context.updates();
        OpenProject project = context.project();
        TilesModel model =
                new TilesModel(project.assets(), context.assets(), context.selection(), context.brush(), updates);
        TilesetEdits edits =
                new TilesetEdits(project.folder(), project.assets().tilesets(), context.assets(), context.world());
        TilesetForms forms = new TilesetForms(
                model,
                edits,
                context.dialogs(),
                project.assets().images(),
                context.drawings().images(),
                propertyFields.apply(context));
        AssetImporter importer = context.importer();
        actions.bind(TilesetActions.NEW_TILESET, () -> forms.newTileset(importer.chooseImages(true)));
        actions.bind(TilesetActions.EDIT_TILES, forms::editTiles)
                .enabledWhen(() -> model.chosenArea().isPresent());
        actions.bind(TilesetActions.MAKE_TERRAIN, () -> TilesetForms.makeTerrain(model, edits, context.dialogs()))
                .enabledWhen(() -> model.chosenArea().isPresent());
        actions.bind(
                        TilesetActions.OPEN_TILESET,
                        () -> context.navigation()
                                .open
                                .emit(project.folder()
                                        .resolve(model.layout().orElseThrow().file())))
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
            if (Stream.of(ToolActions.FILL, ToolActions.RECTANGLE)
                    .noneMatch(tool -> actions.get(tool).isChecked())) {
                actions.get(ToolActions.BRUSH).run();
            }
        });

        Reporter reporter = context.reporter();
        TilePalette palette = new TilePalette(
                model, project.assets().images(), context.drawings().images(), reporter, updates);
        Scrolling.install(
                palette, context.desktop().system(), context.settings().scrollPans()::get, palette::changeView);
        Runnable locateImage = () -> reporter.attempt(() -> importer.chooseImages(false)
                .forEach(image -> edits.replaceImage(
                        model.layout().orElseThrow(), model.missingImage().orElseThrow(), image.path())));
        Panel panel = context.panels()
                .add(DockPlace.LEFT_BOTTOM, "Tiles", new TilesPanel(model, palette, locateImage, actions, updates));
        updates.listen(model.showRequested(), panel::select);
    }
}
