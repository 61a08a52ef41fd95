package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.popup.SliceForm;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.file.Folders;
import java.nio.file.Path;
import java.util.List;

/** Opens the forms that make a tileset. */
record TilesetForms(TilesetCommands commands, Dialogs dialogs, FxImages images) {
    /** One image is cut as a sheet, and several become a tile each. */
    void newTileset(List<Asset> chosen) {
        List<String> paths = chosen.stream().map(Asset::path).toList();
        if (paths.size() == 1) {
            Path image = commands.edits().project().resolve(paths.get(0));
            SliceForm.show(
                    dialogs,
                    images,
                    image,
                    "New tileset from " + Folders.name(image),
                    "Create",
                    cut -> commands.createFromSheet(paths.get(0), cut));
        } else if (!paths.isEmpty()) {
            dialogs.askName(
                    "New tileset",
                    "things",
                    Widgets.hint("Each of the " + paths.size() + " images is a tile."),
                    name -> commands.model().open(commands.edits().createFromImages(name, paths)));
        }
    }
}
