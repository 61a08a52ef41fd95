package dev.fermata.runtime.game;

import dev.fermata.api.Cell;
import dev.fermata.api.Tile;
import dev.fermata.api.Tiles;
import dev.fermata.api.Vec2;
import dev.fermata.api.pathfinding.PathGrid;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.pathfinding.PathFindingFeature;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.TileValues;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An entity's tile layer as scripts see it. */
record TilesHandle(RunningGame game, EntityHandle entity) implements Tiles, GameObject {
    static final String KIND = "tiles";

    @Override
    public HeapValue.Handle handle() {
        return entity.handle().as(KIND);
    }

    @Override
    public Cell cellAt(Vec2 point) {
        return new Grid(layer())
                .cellAt(game.transforms
                        .toWorld(entity.node())
                        .inverse()
                        .orElse(Matrix.IDENTITY)
                        .apply(point));
    }

    @Override
    public Vec2 centerOf(Cell cell) {
        return game.transforms
                .toWorld(entity.node())
                .apply(new Grid(layer()).box(cell.column(), cell.row()).center());
    }

    @Override
    public Optional<Tile> get(Cell cell) {
        int code = layer().rows().get(cell);
        return layer().tilesetOf(code)
                .map(file -> Tile.of(file, TileCode.id(code))
                        .withFlip((code & TileCode.FLIP_X) != 0, (code & TileCode.FLIP_Y) != 0)
                        .withTransposed((code & TileCode.TRANSPOSE) != 0));
    }

    @Override
    public void set(Cell cell, Tile tile) {
        game.tilesets.problem(tile.tileset()).ifPresent(why -> {
            throw new BadInput("the tileset \"" + tile.tileset() + "\" " + why);
        });
        TileLayer layer = layer().withTileset(tile.tileset());
        int flags = (tile.flipX() ? TileCode.FLIP_X : 0)
                | (tile.flipY() ? TileCode.FLIP_Y : 0)
                | (tile.transposed() ? TileCode.TRANSPOSE : 0);
        put(layer, cell, TileCode.of(layer.tilesets().indexOf(tile.tileset()), tile.id(), flags));
    }

    @Override
    public void clear(Cell cell) {
        put(layer(), cell, TileCode.EMPTY);
    }

    @Override
    public Optional<String> value(Cell cell) {
        return info(cell).flatMap(TileValues::nameOf);
    }

    @Override
    public void setValue(Cell cell, String name) {
        put(layer(), cell, TileValues.codeOf(name, layer(), game.tilesets));
    }

    @Override
    public boolean isSolid(Cell cell) {
        return info(cell)
                .filter(info -> info.collision() != TileInfo.Collision.NONE)
                .isPresent();
    }

    @Override
    public <T> Optional<T> property(Cell cell, String name, Class<T> type) {
        return info(cell).flatMap(info -> PropertyValues.get(info.properties(), name, type, game));
    }

    @Override
    public Optional<List<Vec2>> findPath(Vec2 from, Vec2 to) {
        return findPath(from, to, entity.node().getOrInitial(PathFindingFeature.PATH_GRID));
    }

    @Override
    public Optional<List<Vec2>> findPath(Vec2 from, Vec2 to, PathGrid settings) {
        return findPath(cellAt(from), cellAt(to), settings)
                .map(cells -> List.copyOf(cells.stream().map(this::centerOf).toList()));
    }

    @Override
    public Optional<List<Cell>> findPath(Cell from, Cell to) {
        return findPath(from, to, entity.node().getOrInitial(PathFindingFeature.PATH_GRID));
    }

    @Override
    public Optional<List<Cell>> findPath(Cell from, Cell to, PathGrid settings) {
        Vec2 start = centerOf(from);
        Optional<List<Cell>> path = game.pathFinder.find(entity.node(), game.world, settings, from, to);
        EntityNode seeker = game.scripts.runningEntity().orElse(game.world.root());
        path.ifPresentOrElse(
                cells -> game.marks.addPath(seeker, corners(from, cells)),
                () -> game.marks.addFailedSearch(seeker, start, centerOf(to)));
        return path;
    }

    @Override
    public String toString() {
        return "the tiles of " + entity;
    }

    /** The ends of a path, and the centres of the cells in which it turns. */
    private List<Vec2> corners(Cell from, List<Cell> path) {
        boolean regular = new Grid(layer()).isRegular();
        List<Vec2> corners = new ArrayList<>(List.of(centerOf(from)));
        Cell before = from;
        for (int i = 0; i < path.size(); i++) {
            Cell cell = path.get(i);
            Cell ahead = cell.plus(cell.column() - before.column(), cell.row() - before.row());
            if (!regular || i + 1 == path.size() || !ahead.equals(path.get(i + 1))) {
                corners.add(centerOf(cell));
            }
            before = cell;
        }
        return corners;
    }

    private Optional<TileInfo> info(Cell cell) {
        int code = layer().rows().get(cell);
        return game.tilesets.of(layer(), code).map(tileset -> tileset.info(TileCode.id(code)));
    }

    private void put(TileLayer layer, Cell cell, int code) {
        if (layer.rows().get(cell) != code) {
            game.world.set(
                    entity.node(), Components.TILES, layer.withRows(layer.rows().with(cell, code)));
        }
    }

    private TileLayer layer() {
        TileLayer layer = entity.node().get(Components.TILES);
        if (layer == null) {
            throw new IllegalStateException(entity.node().label() + " has no tile layer");
        }
        return layer;
    }
}
