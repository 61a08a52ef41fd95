package dev.fermata.api;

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

    /** Whether the cell's tile has any collision. */
    boolean isSolid(Cell cell);

    /** A property that its tileset gives the cell's tile, read as by {@link Entity#property}. */
    <T> Optional<T> property(Cell cell, String name, Class<T> type);
}
