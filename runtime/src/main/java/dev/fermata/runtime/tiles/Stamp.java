package dev.fermata.runtime.tiles;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.TileLayer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Tiles outside any layer, such as a brush's content or the cells that it is about to paint.
 *
 * @param codes by cell; an empty code erases its cell, and a cell that is missing stays as it is
 * @param tilesets the tilesets that the codes refer to
 */
public record Stamp(Map<Cell, Integer> codes, List<String> tilesets) {
    public static final Stamp NONE = new Stamp(Map.of(), List.of());

    /** The most cells that one use of a tool changes. Each is an entry in the undo log, so far more would stall. */
    public static final int MOST_CELLS = 1 << 16;

    /** Copies the tiles in an area of a layer, keeping their cells. */
    public static Stamp of(TileLayer layer, Area area) {
        return of(layer, area, cell -> true);
    }

    /** Copies the tiles in some cells of an area. */
    public static Stamp of(TileLayer layer, Area area, Predicate<Cell> wanted) {
        Map<Cell, Integer> codes = new LinkedHashMap<>();
        layer.rows().forEach(area, (column, row, code) -> {
            if (layer.tilesetOf(code).isPresent() && wanted.test(new Cell(column, row))) {
                codes.put(new Cell(column, row), code);
                checkCellLimit(codes.size());
            }
        });
        return new Stamp(codes, layer.tilesets());
    }

    /** Creates a stamp with the function's code in each cell. A cell is left out where the function returns null. */
    public static Stamp of(Collection<Cell> cells, Function<Cell, @Nullable Integer> code, List<String> tilesets) {
        Map<Cell, Integer> codes = new LinkedHashMap<>();
        cells.forEach(cell -> codes.computeIfAbsent(cell, code));
        return new Stamp(codes, tilesets);
    }

    public static Stamp erasing(Collection<Cell> cells) {
        return of(cells, cell -> TileCode.EMPTY, List.of());
    }

    static void checkCellLimit(long cells) {
        if (cells > MOST_CELLS) {
            throw new BadInput(String.format(
                    Locale.ROOT, "a tool takes %,d cells at a time at most; do this in parts", MOST_CELLS));
        }
    }

    public boolean isEmpty() {
        return codes.isEmpty();
    }

    public Area bounds() {
        return codes.keySet().stream().map(Area::of).reduce(Area::union).orElse(new Area(0, 0, 0, 0));
    }

    /** Returns the part of the stamp that lies in these cells. */
    public Stamp within(Predicate<Cell> cells) {
        return of(codes.keySet().stream().filter(cells).toList(), codes::get, tilesets);
    }

    public Stamp moved(int columns, int rows) {
        return map(cell -> cell.plus(columns, rows), code -> code);
    }

    /** Returns the stamp moved so that it is centred on a cell. */
    public Stamp around(Cell middle) {
        Area bounds = bounds();
        return moved(
                middle.column() - bounds.left() - bounds.width() / 2,
                middle.row() - bounds.top() - bounds.height() / 2);
    }

    /** Repeats the stamp over the cells, with one copy's top left corner at the anchor. */
    public Stamp repeated(Collection<Cell> cells, Cell anchor) {
        Area bounds = bounds();
        return of(
                cells,
                cell -> codes.get(bounds.corner()
                        .plus(
                                Math.floorMod(cell.column() - anchor.column(), bounds.width()),
                                Math.floorMod(cell.row() - anchor.row(), bounds.height()))),
                tilesets);
    }

    /** Fills each cell with one of the stamp's tiles, chosen by weight. The same seed gives the same result. */
    public Stamp scattered(Collection<Cell> cells, Tilesets known, long seed) {
        List<Integer> choices = List.copyOf(codes.values());
        ToDoubleFunction<Integer> weight = code -> known.get(tilesets.get(TileCode.tileset(code)))
                .map(tileset -> tileset.info(TileCode.id(code)).weight())
                .orElse(1.0);
        return isEmpty() ? this : of(cells, cell -> choose(choices, weight, cell, seed), tilesets);
    }

    public Stamp flippedX() {
        return map(cell -> new Cell(-cell.column(), cell.row()), code -> code ^ TileCode.FLIP_X);
    }

    public Stamp flippedY() {
        return map(cell -> new Cell(cell.column(), -cell.row()), code -> code ^ TileCode.FLIP_Y);
    }

    /** A quarter turn clockwise, which is a transposition and then a flip. */
    public Stamp turned() {
        int both = TileCode.FLIP_X | TileCode.FLIP_Y;
        return map(
                        cell -> new Cell(/* column= */ cell.row(), /* row= */ cell.column()),
                        code -> code ^ TileCode.TRANSPOSE ^ (Integer.bitCount(code & both) == 1 ? both : 0))
                .flippedX();
    }

    /** Returns the layer with these tiles painted on it, and with the tilesets that they need. */
    public TileLayer on(TileLayer layer) {
        TileLayer extended = layer;
        Cells.Builder cells = layer.rows().builder();
        for (Map.Entry<Cell, Integer> each : codes.entrySet()) {
            int code = each.getValue();
            if (code != TileCode.EMPTY) {
                String file = tilesets.get(TileCode.tileset(code));
                extended = extended.tilesets().contains(file) ? extended : extended.withTileset(file);
                code = TileCode.of(extended.tilesets().indexOf(file), TileCode.id(code), code);
            }
            if (Cells.RANGE.contains(each.getKey().column(), each.getKey().row())) {
                cells.set(each.getKey().column(), each.getKey().row(), code);
            }
        }
        return extended.withRows(cells.build());
    }

    static <T> T choose(List<T> choices, ToDoubleFunction<T> weight, Cell cell, long seed) {
        double fraction = new SplittableRandom(Hashes.of(seed, Hashes.of(cell.column(), cell.row()))).nextDouble();
        double left = fraction * choices.stream().mapToDouble(weight).sum();
        for (T choice : choices) {
            left -= weight.applyAsDouble(choice);
            if (left < 0) {
                return choice;
            }
        }
        return choices.get((int) (fraction * choices.size()));
    }

    private Stamp map(UnaryOperator<Cell> moveCell, IntUnaryOperator code) {
        Map<Cell, Integer> mapped = new LinkedHashMap<>();
        codes.forEach(
                (cell, old) -> mapped.put(moveCell.apply(cell), old == TileCode.EMPTY ? old : code.applyAsInt(old)));
        return new Stamp(mapped, tilesets);
    }
}
