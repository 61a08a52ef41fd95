package dev.fermata.api;

/**
 * What a cell shows. Like a component it may gain fields, so make one with {@link #of}.
 *
 * @param tileset its file, relative to the project
 * @param id counts from 0, row by row in the tileset's image
 * @param transposed swaps its x and y before the flips; with {@code flipX} that is a quarter turn clockwise
 */
public record Tile(String tileset, int id, boolean flipX, boolean flipY, boolean transposed) {
    public static Tile of(String tileset, int id) {
        return new Tile(tileset, id, false, false, false);
    }

    public Tile withId(int id) {
        return new Tile(tileset, id, flipX, flipY, transposed);
    }

    public Tile withFlip(boolean flipX, boolean flipY) {
        return new Tile(tileset, id, flipX, flipY, transposed);
    }

    public Tile withTransposed(boolean transposed) {
        return new Tile(tileset, id, flipX, flipY, transposed);
    }
}
