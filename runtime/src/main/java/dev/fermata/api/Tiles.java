package dev.fermata.api;

import dev.fermata.api.pathfinding.PathGrid;
import java.util.List;
import java.util.Optional;

/** An entity's tile layer. A change shows and collides at once. It is safe to keep in a field. */
public interface Tiles {
    /** The cell under a point of the world. */
    Cell cellAt(Vec2 point);

    /** The cell's centre in world coordinates. */
    Vec2 centerOf(Cell cell);

    Optional<Tile> get(Cell cell);

    void set(Cell cell, Tile tile);

    void clear(Cell cell);

    /** The name of the value that is painted in a cell of a rule layer, such as {@code "wall"}. */
    Optional<String> value(Cell cell);

    /** Paints a value by its name. The layer's rules then choose the tiles of this cell and its neighbours anew. */
    void setValue(Cell cell, String name);

    /** Whether the cell's tile has any collision. */
    boolean isSolid(Cell cell);

    /** A property that its tileset gives the cell's tile, read as by {@link Entity#property}. */
    <T> Optional<T> property(Cell cell, String name, Class<T> type);

    /**
     * The cheapest way between two points of the world, as the centres of the cells to walk through. It ends with the
     * goal's cell, and leaves out the start's. There is none if the goal is blocked or can't be reached.
     */
    Optional<List<Vec2>> findPath(Vec2 from, Vec2 to);

    /** As {@link #findPath(Vec2, Vec2)}, with other settings than the entity's {@link PathGrid}. */
    Optional<List<Vec2>> findPath(Vec2 from, Vec2 to, PathGrid settings);

    /**
     * The cells of the cheapest way after the start, up to the goal, by the entity's {@link PathGrid}. There is none if the
     * goal is blocked or can't be reached. The start may be blocked.
     */
    Optional<List<Cell>> findPath(Cell from, Cell to);

    /** As {@link #findPath(Cell, Cell)}, with other settings, such as those of a creature that swims. */
    Optional<List<Cell>> findPath(Cell from, Cell to, PathGrid settings);
}
