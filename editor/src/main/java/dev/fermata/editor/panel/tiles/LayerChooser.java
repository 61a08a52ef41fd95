package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.LayerLock;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import java.util.Comparator;
import java.util.Optional;

/** Finds the tile layer to paint on once the user has chosen tiles. */
record LayerChooser(HandEdits edits, Selection selection, EntityPlacer placer) {
    /** Selects a layer for the tileset, and makes one if the scene has none that suits it. An unused layer takes the size of the tiles. */
    void selectLayerFor(TilesetLayout layout) {
        TileLayer fitting =
                TileLayer.of(layout.tileset().tileWidth(), layout.tileset().tileHeight());
        EntityNode layer = selection.tileLayer().or(() -> bestLayerFor(layout)).orElse(null);
        if (layer == null) {
            placer.createLayer(fitting);
            return;
        }
        selection.set(layer.id());
        if (LayerLock.isEditable(layer) && layer.getOrInitial(Components.TILES).equals(Components.TILES.initial())) {
            edits.perform("Set cell size", gesture -> gesture.write(layer, Components.TILES, fitting));
        }
    }

    /** Prefers a layer that uses the tileset already, and then one that isn't locked or hidden. */
    private Optional<EntityNode> bestLayerFor(TilesetLayout layout) {
        return edits.world().editable().world().with(Components.TILES).stream()
                .filter(layer -> suits(layer.getOrInitial(Components.TILES), layout))
                .min(Comparator.<EntityNode, Boolean>comparing(layer ->
                                !layer.getOrInitial(Components.TILES).tilesets().contains(layout.file()))
                        .thenComparing(layer -> !LayerLock.isEditable(layer)));
    }

    /** Tiles of a sheet would overlap or leave gaps on a layer with cells of another width. */
    private static boolean suits(TileLayer layer, TilesetLayout layout) {
        return layer.tilesets().contains(layout.file())
                || layer.equals(Components.TILES.initial())
                || layout.tileset().image().isEmpty()
                || layer.width() == layout.tileset().tileWidth();
    }
}
