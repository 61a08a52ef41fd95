package dev.fermata.runtime.pathfinding;

import dev.fermata.api.Tiles;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.TileLayer;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;

/** A running game with one tile layer, whose tiles are floor, wall, mud and road. */
final class PathRig {
    static final int FLOOR = 0;
    static final int WALL = 1;
    static final int MUD = 2;
    static final int ROAD = 3;

    final Rig rig;
    final Tiles tiles;

    /** The layer's fields end with a comma, unless there are none. */
    PathRig(Path project, String layerFields, String... others) {
        SafeFile.write(project.resolve("t.tileset.json"), """
                {"format": 1, "tiles": [
                  {"id": 1, "collision": "solid", "properties": {"name": "wall", "flying": 1}},
                  {"id": 2, "properties": {"name": "mud", "cost": 4}},
                  {"id": 3, "properties": {"cost": 0.5}}]}""");
        String layer =
                Rig.entity("Ground", "'tiles': {" + layerFields + "'solid': false, 'tilesets': ['t.tileset.json']}");
        rig = Rig.of(project, Stream.concat(Stream.of(layer), Stream.of(others)).toArray(String[]::new))
                .run("play");
        tiles = rig.game().find("Ground").orElseThrow().tiles();
    }

    /** Replaces all tiles with those that the function gives for an area. */
    void fill(Area area, IntBinaryOperator tile) {
        Cells.Builder cells = Cells.EMPTY.builder();
        area.cells()
                .forEach(cell -> cells.set(
                        cell.column(), cell.row(), TileCode.of(0, tile.applyAsInt(cell.column(), cell.row()), 0)));
        rig.bench.editable().world().set(rig.node("ground"), Components.TILES, layer().withRows(cells.build()));
    }

    TileLayer layer() {
        return rig.node("ground").getOrInitial(Components.TILES);
    }
}
