package dev.fermata.runtime.pathfinding;

import dev.fermata.api.Cell;
import dev.fermata.api.pathfinding.PathGrid;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.tiles.TilesetLookup;
import dev.fermata.runtime.value.LruCache;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds paths for one game. A path depends only on the layer, the settings and its ends, never on what is cached. */
public final class PathFinder {
    /** Ends outside the layer's tiles widen the search in steps of this many cells, so that moving ones seldom need a new field. */
    private static final int STEP = 16;

    /** All that a field depends on, but for the cells, whose changes it can follow. */
    private record Key(
            String entity, Lattice lattice, Area area, List<String> files, long revision, PathGrid settings) {}

    private final TilesetLookup tilesets;
    private final LruCache<Key, CostField> fields = new LruCache<>(2L * CostField.MAX_CELLS, PathFinder::weigh);

    /** Made on first use, since most games need none. */
    private @Nullable AStar search;

    public PathFinder(TilesetLookup tilesets) {
        this.tilesets = tilesets;
    }

    /** Returns the cells of a cheapest path over the entity's tile layer, after the start and up to the goal. */
    public Optional<List<Cell>> find(EntityNode entity, World world, PathGrid settings, Cell from, Cell to) {
        if (from.equals(to)) {
            return Optional.of(List.of());
        }
        TileLayer layer = CellCosts.valuesOf(entity, world);
        Optional<Area> level = CellCosts.levelOf(entity);
        Area area = level.orElseGet(() -> areaFor(layer, settings, from, to));
        if (!isInside(from, area) || !isInside(to, area)) {
            return Optional.empty();
        }
        Lattice lattice = new Lattice(layer.layout(), layer.stagger());
        CostField field = fields.get(
                new Key(entity.id(), lattice, area, layer.tilesets(), tilesets.revision(), settings),
                key -> new CostField(lattice, area, layer.rows(), new CellCosts(layer, level, settings, tilesets)));
        field.update(layer.rows());
        if (search == null) {
            search = new AStar();
        }
        return search.find(field, settings.diagonals(), from, to);
    }

    /** A layer has no end, but no path gains by going further around its tiles than just outside them. */
    private static Area areaFor(TileLayer layer, PathGrid settings, Cell from, Cell to) {
        Area area = layer.rows().bounds().orElse(new Area(0, 0, 0, 0)).grown(2);
        for (Cell end : List.of(from, to)) {
            if (settings.emptyCost() > 0 && !isInside(end, area) && isInside(end, Cells.RANGE)) {
                int left = end.column() & -STEP;
                int top = end.row() & -STEP;
                area = area.union(new Area(left, top, left + STEP - 1, top + STEP - 1));
            }
        }
        return area;
    }

    private static boolean isInside(Cell cell, Area area) {
        return area.contains(cell.column(), cell.row());
    }

    /** Counts a small field as a large one, which keeps their number down. */
    private static long weigh(CostField field) {
        return Math.max(field.costs.length, CostField.MAX_CELLS / 16);
    }
}
