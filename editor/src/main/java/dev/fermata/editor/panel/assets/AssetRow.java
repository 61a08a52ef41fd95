package dev.fermata.editor.panel.assets;

import dev.fermata.editor.model.Asset;
import dev.fermata.runtime.links.Relocation;
import java.util.Optional;

/**
 * A row of the tree: a folder, a file, or a cell of an image.
 *
 * @param asset empty for a folder, and for a file of no kind that the editor knows
 */
record AssetRow(String path, int depth, boolean folder, Optional<Asset> asset, boolean foldable, boolean unfolded) {
    boolean isCell() {
        return asset.filter(Asset::isCell).isPresent();
    }

    /** The icon shows the kind of a scene, a prefab or the like, so its name goes without the long ending. */
    String name() {
        return isCell()
                ? asset.orElseThrow().name()
                : Relocation.nameOf(path).replaceFirst("\\.(scene|prefab|tileset|rules|recording)\\.json$", "");
    }

    /** Tells the row from all others, also after the files have been listed again. */
    String key() {
        return isCell() ? path + "/" + name() : path;
    }

    /** The folder that something dropped on the row goes to. */
    String nearestFolder() {
        return folder ? path : Relocation.folderOf(path);
    }
}
