package dev.fermata.runtime.pathfinding;

import dev.fermata.api.pathfinding.PathGrid;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.rules.RulesFeature;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.TilesetLookup;
import dev.fermata.runtime.value.Property;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import dev.fermata.runtime.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What it costs to step into each cell of a layer, in tenths. */
public final class CellCosts {
    public static final int BLOCKED = 0;

    /** The cost of an ordinary cell. */
    public static final int NORMAL = 10;

    static final int HIGHEST = (int) (NORMAL * PathGrid.MAX_COST);

    private final TileLayer layer;
    private final Optional<Area> level;
    private final int empty;

    /** The tiles that don't cost the normal amount, by their codes without flags. */
    private final Map<Integer, Integer> special = new HashMap<>();

    CellCosts(TileLayer layer, Optional<Area> level, PathGrid settings, TilesetLookup tilesets) {
        this.layer = layer;
        this.level = level;
        empty = tenths(settings.emptyCost());
        for (int index = 0; index < Math.min(layer.tilesets().size(), TileCode.MAX_TILESETS); index++) {
            for (TileInfo tile : tilesets.get(layer.tilesets().get(index))
                    .map(Tileset::tiles)
                    .orElse(List.of())) {
                int cost = costOf(tile, settings.costProperty());
                if (cost != NORMAL) {
                    special.put(TileCode.of(index, tile.id(), 0), cost);
                }
            }
        }
    }

    /** The costs of an entity's tile layer. Those of a rule layer come from its values, and end at its level's edges. */
    public static CellCosts of(EntityNode entity, World world, PathGrid settings, TilesetLookup tilesets) {
        return new CellCosts(valuesOf(entity, world), levelOf(entity), settings, tilesets);
    }

    static TileLayer valuesOf(EntityNode entity, World world) {
        String source = entity.getOrInitial(RulesFeature.RULES).source();
        EntityNode holder = source.isEmpty() ? entity : world.find(source);
        return holder == null ? Components.TILES.initial() : holder.getOrInitial(Components.TILES);
    }

    static Optional<Area> levelOf(EntityNode entity) {
        return entity.getOrInitial(RulesFeature.RULES).level();
    }

    public int at(int column, int row) {
        return level.isPresent() && !level.get().contains(column, row)
                ? BLOCKED
                : of(layer.rows().get(column, row));
    }

    /** The level's cells if it has edges, and else the area of the tiles. */
    public Optional<Area> extent() {
        return level.or(layer.rows()::bounds);
    }

    int of(int code) {
        return code == TileCode.EMPTY ? empty : special.getOrDefault(code & ~TileCode.FLAGS, NORMAL);
    }

    private static int costOf(TileInfo tile, String property) {
        if (Property.read(tile.properties().getOr(property, Value.NONE)).value() instanceof Value.Num cost) {
            return tenths(cost.value());
        }
        return tile.collision() == TileInfo.Collision.NONE ? NORMAL : BLOCKED;
    }

    private static int tenths(double cost) {
        return cost > 0 ? (int) Math.max(1, Math.min(Math.round(cost * NORMAL), HIGHEST)) : BLOCKED;
    }
}
