package dev.fermata.runtime.cells;

import dev.fermata.api.Cell;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rectangle of cells, with both ends included. */
public record Area(int left, int top, int right, int bottom) {
    public static Area of(Cell cell) {
        return between(cell, cell);
    }

    public static Area between(Cell a, Cell b) {
        return new Area(
                Math.min(a.column(), b.column()),
                Math.min(a.row(), b.row()),
                Math.max(a.column(), b.column()),
                Math.max(a.row(), b.row()));
    }

    public int width() {
        return right - left + 1;
    }

    public int height() {
        return bottom - top + 1;
    }

    public long size() {
        return (long) width() * height();
    }

    public Cell corner() {
        return new Cell(left, top);
    }

    public boolean contains(int column, int row) {
        return column >= left && column <= right && row >= top && row <= bottom;
    }

    public Area grown(int margin) {
        return new Area(left - margin, top - margin, right + margin, bottom + margin);
    }

    public Area union(Area other) {
        return new Area(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    public Optional<Area> intersection(Area other) {
        Area shared = new Area(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
        return Optional.of(shared).filter(area -> area.left <= area.right && area.top <= area.bottom);
    }

    /** All cells of the area, row by row. */
    public Stream<Cell> cells() {
        return IntStream.rangeClosed(top, bottom)
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(left, right).mapToObj(column -> new Cell(column, row)));
    }
}
