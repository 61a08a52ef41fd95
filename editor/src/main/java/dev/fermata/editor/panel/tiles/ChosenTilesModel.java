package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.TypedNumber;
import dev.fermata.editor.ui.Texts;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.value.Fields;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Edits several tiles at once. Each of them gets only what the user changes. */
record ChosenTilesModel(TilesetModel model, List<Integer> ids) {
    private static final String LABEL = "Edit tiles";

    String title() {
        return ids.size() == 1 ? "Tile " + ids.get(0) : Texts.count(ids.size(), "tile", "tiles");
    }

    /** The setting that all the tiles have, if they agree. */
    <T> Optional<T> shared(Function<TileInfo, T> setting) {
        List<T> distinct = ids.stream()
                .map(model.tileset()::info)
                .map(setting)
                .distinct()
                .limit(2)
                .toList();
        return distinct.size() == 1 ? Optional.of(distinct.get(0)) : Optional.empty();
    }

    /** Those of the first tile. */
    Fields properties() {
        return model.tileset().info(ids.get(0)).properties();
    }

    void setCollision(TileInfo.Collision kind) {
        model.change(LABEL, tileset -> tileset.withEach(ids, tile -> tile.withCollision(kind)));
    }

    void setShape(TileShape shape) {
        model.change(
                LABEL,
                tileset -> tileset.withEach(
                        ids,
                        tile -> withShape(tile, shape.polygons(model.sheet().sizeOf(tile.id())))));
    }

    void setProbability(String typed) {
        double weight = TypedNumber.notNegative(typed, "a probability");
        model.enter(LABEL, tileset -> tileset.withEach(ids, tile -> tile.withWeight(weight)));
    }

    /** Applies the properties that the user has added, changed or removed among those of the first tile. */
    void setProperties(Fields typed) {
        Fields shown = properties();
        model.enter(
                LABEL,
                tileset -> tileset.withEach(
                        ids,
                        tile -> tile.withProperties(tile.properties()
                                .filter((name, value) -> shown.get(name) == null || typed.get(name) != null)
                                .withAll(typed.filter((name, value) -> !value.equals(shown.get(name))))
                                .sorted())));
    }

    /** A shape has no effect on a tile that doesn't collide, so such a tile becomes solid. */
    static TileInfo withShape(TileInfo tile, List<List<Vec2>> polygons) {
        return tile.withCollision(colliding(tile).collision(), polygons);
    }

    /** The tile as it is if it collides, and else solid. */
    static TileInfo colliding(TileInfo tile) {
        return tile.collision() == TileInfo.Collision.NONE ? tile.withCollision(TileInfo.Collision.SOLID) : tile;
    }
}
