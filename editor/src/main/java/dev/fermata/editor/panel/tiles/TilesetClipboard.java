package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Cell;
import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TileLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Copies a tileset's chosen tiles, and pastes the settings of copied ones onto them. */
record TilesetClipboard(TilesetModel model) {
    /** The chosen tiles as a scene's text, which a tile layer takes into the brush. */
    String copy() {
        TilesetLayout layout = model.sheet();
        TileLayer tiles = model.stamp()
                .on(TileLayer.of(layout.tileset().tileWidth(), layout.tileset().tileHeight()));
        return SceneWriter.write(new Snapshot(
                Snapshot.EMPTY.root(),
                List.of(EntityData.named("tiles", "Tiles").with(Components.TILES, tiles))));
    }

    /**
     * Gives the chosen tiles the collision, weight and properties of copied ones. One copied tile goes to each of them,
     * and a block goes to the block that begins at their top left.
     *
     * @param tilesets finds the tileset of a copied tile
     */
    void paste(String text, Function<String, Optional<Tileset>> tilesets) {
        TileLayer copied = Optional.of(text)
                .filter(each -> each.contains("\"entities\""))
                .flatMap(each -> SceneFile.parse(each).content().entities().stream()
                        .filter(entity -> entity.has(Components.TILES))
                        .findFirst())
                .map(entity -> entity.getOrInitial(Components.TILES))
                .orElseThrow(() -> new BadInput("the clipboard holds no tiles; copy some first"));
        TilesetLayout layout = model.sheet();
        Stamp stamp = Stamp.of(copied, Cells.RANGE);
        Cell corner = model.chosenArea().orElseThrow().corner();
        Stamp placed = stamp.codes().size() == 1
                ? stamp.repeated(model.chosenCells(), corner)
                : stamp.moved(
                        corner.column() - stamp.bounds().left(),
                        corner.row() - stamp.bounds().top());
        List<TileInfo> tiles = new ArrayList<>();
        placed.codes()
                .forEach((cell, code) -> layout.idAt(cell)
                        .filter(id -> cell.column() < layout.columns())
                        .map(layout.tileset()::info)
                        .flatMap(own -> copied.tilesetOf(code)
                                .flatMap(tilesets)
                                .map(source -> withSettings(own, source.info(TileCode.id(code)))))
                        .ifPresent(tiles::add));
        model.change("Paste", tileset -> tileset.withTiles(tiles));
    }

    private static TileInfo withSettings(TileInfo own, TileInfo source) {
        return own.withCollision(source.collision(), source.polygons())
                .withPolylines(source.polylines())
                .withWeight(source.weight())
                .withProperties(source.properties());
    }
}
