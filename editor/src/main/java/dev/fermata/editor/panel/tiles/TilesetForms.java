package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.PropertyFields;
import dev.fermata.editor.palette.PaletteModel;
import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.editor.popup.SliceForm;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.report.BadInput;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Label;

/** Opens the forms that make a tileset or change the one in the palette. */
record TilesetForms(
        TilesModel model,
        TilesetEdits edits,
        Dialogs dialogs,
        Images images,
        FxImages fxImages,
        PropertyFields propertyFields) {
    /** One image is cut as a sheet, and several become a tile each. */
    void newTileset(List<Asset> chosen) {
        List<String> paths = chosen.stream().map(Asset::path).toList();
        if (paths.size() == 1) {
            Path image = edits.project().resolve(paths.get(0));
            SliceForm.show(
                    dialogs,
                    fxImages,
                    image,
                    "New tileset from " + Folders.name(image),
                    "Create",
                    cut -> model.open(edits.createFromSheet(paths.get(0), cut)));
        } else if (!paths.isEmpty()) {
            dialogs.askName(
                    "New tileset",
                    "things",
                    Widgets.hint("Each of the " + paths.size() + " images is a tile."),
                    name -> model.open(edits.createFromImages(name, paths)));
        }
    }

    void editTiles() {
        TilesetLayout layout = model.layout().orElseThrow();
        TileFormModel tiles = new TileFormModel(
                layout.tileset(), layout.idsIn(model.chosenArea().orElseThrow()));
        new TileForm(
                        tiles,
                        fxImages.of(images.pixels(
                                layout.tileset().sprite(tiles.first().id()))),
                        TileForm.SMALL_PICTURE,
                        propertyFields,
                        () -> {})
                .show(dialogs, changed -> edits.save("Edit tiles", layout, changed));
    }

    static void makeTerrain(PaletteModel model, TilesetEdits edits, Dialogs dialogs) {
        TilesetLayout layout = model.layout().orElseThrow();
        Area block = model.chosenArea().orElseThrow();
        if (layout.idsIn(block).size() < block.size()) {
            throw new BadInput("a terrain needs a whole block of tiles");
        }
        Label help = Widgets.hint(
                "The chosen tiles are a picture of one patch, usually three by three. A fourth column and row are"
                        + " strips one tile thick. Add inner corners by editing those tiles.");
        dialogs.askName("Make a terrain", "Ground", help, name -> edits.addTerrain(layout, block, name));
    }
}
