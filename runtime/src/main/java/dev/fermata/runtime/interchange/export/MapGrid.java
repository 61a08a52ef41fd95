package dev.fermata.runtime.interchange.export;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.tiled.Projection;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.TileLayer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The one grid that a Tiled map has, and the cells that it covers. The map is finite where it can be, since libGDX reads
 * no other. Its first cell is then the area's corner, and the layers' offsets keep everything where it was.
 */
record MapGrid(Projection projection, Area area, boolean infinite) {
    /** The header's properties that are written as the map's own fields. */
    static final Set<String> PROPERTIES = Set.of(
            ImportProperties.COLUMNS,
            ImportProperties.ROWS,
            ImportProperties.CELL_WIDTH,
            ImportProperties.CELL_HEIGHT,
            ImportProperties.INFINITE);

    /** If all layers together would have more cells than this, the map is written as infinite. */
    private static final long MAX_FINITE_CELLS = 1L << 24;

    /** Chooses the grid that most tiles lie on. */
    static MapGrid around(List<FlattenedEntity> flattened, Fields header) {
        List<FlattenedEntity> layers = flattened.stream()
                .filter(each -> each.role() == FlattenedEntity.Role.TILES)
                .toList();
        Map<List<Object>, Long> tilesByGrid = new HashMap<>();
        layers.forEach(layer ->
                tilesByGrid.merge(gridOf(tiles(layer)), tiles(layer).rows().count(), Long::sum));
        TileLayer grid = layers.stream()
                .map(MapGrid::tiles)
                .max(Comparator.comparingLong(layer -> tilesByGrid.getOrDefault(gridOf(layer), 0L)))
                .orElse(TileLayer.of(
                        size(header, ImportProperties.CELL_WIDTH, 16), size(header, ImportProperties.CELL_HEIGHT, 16)));
        Area declared = new Area(
                0, 0, size(header, ImportProperties.COLUMNS, 1) - 1, size(header, ImportProperties.ROWS, 1) - 1);
        Area used = layers.stream()
                .filter(layer -> fits(layer, grid))
                .flatMap(layer -> tiles(layer).rows().bounds().stream())
                .reduce(declared, Area::union);
        // An even corner keeps the same rows or columns staggered.
        Area area = new Area(used.left() & ~1, used.top() & ~1, used.right(), used.bottom());
        boolean infinite = Value.of(true).equals(header.get(ImportProperties.INFINITE))
                || area.size() > MAX_FINITE_CELLS / Math.max(1, layers.size());
        Area covered = infinite ? declared : area;
        return new MapGrid(new Projection(grid, covered.height()), covered, infinite);
    }

    /** Whether a layer's cells can be the map's. */
    boolean fits(FlattenedEntity layer) {
        return fits(layer, projection.grid());
    }

    /** The offset that puts a layer's cells where they are in the scene. */
    Vec2 offset(FlattenedEntity layer) {
        Grid grid = new Grid(projection.grid());
        Vec2 shift =
                grid.box(area.left(), area.top()).center().minus(grid.box(0, 0).center());
        return layer.toWorld().origin().plus(shift).minus(projection.origin());
    }

    Fields fields() {
        TileLayer grid = projection.grid();
        Fields fields = Fields.of("orientation", Value.of(Projection.word(grid.layout())))
                .with("renderorder", Value.of(Projection.word(grid.drawOrder())))
                .with("width", Value.of(area.width()))
                .with("height", Value.of(area.height()))
                .with("tilewidth", Value.of(grid.width()))
                .with("tileheight", Value.of(grid.height()))
                .with("infinite", Value.of(infinite));
        if (new Grid(grid).isRegular()) {
            return fields;
        }
        String stagger = Projection.word(grid.stagger());
        return fields.with(
                        "hexsidelength", grid.layout() == TileLayer.Layout.HEXAGONAL ? Value.of(grid.hexSide()) : null)
                .with("staggeraxis", Value.of(stagger.endsWith("columns") ? "x" : "y"))
                .with("staggerindex", Value.of(stagger.startsWith("odd") ? "odd" : "even"));
    }

    private static boolean fits(FlattenedEntity layer, TileLayer grid) {
        return layer.isUpright() && gridOf(tiles(layer)).equals(gridOf(grid));
    }

    /** The settings that decide where a layer's cells are, for comparing layers. */
    private static List<Object> gridOf(TileLayer layer) {
        return new Grid(layer).isRegular()
                ? List.of(layer.layout(), layer.width(), layer.height())
                : List.of(layer.layout(), layer.width(), layer.height(), layer.stagger(), layer.hexSide());
    }

    private static TileLayer tiles(FlattenedEntity layer) {
        return layer.entity().getOrInitial(Components.TILES);
    }

    private static int size(Fields header, String name, int fallback) {
        return header.get(name) instanceof Value.Num size && size.value() >= 1
                ? (int) Math.min(size.value(), Cells.RANGE.right())
                : fallback;
    }
}
