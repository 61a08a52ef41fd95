package dev.fermata.api;

/** A place in a tile layer. Column 0 of row 0 is at the layer's origin, and both go on into the negative. */
public record Cell(int column, int row) {
    public Cell plus(int columns, int rows) {
        return new Cell(column + columns, row + rows);
    }
}
