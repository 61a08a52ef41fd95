package dev.fermata.runtime.tiles;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Area;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A selection of cells: a rectangle of any size, or up to {@link Stamp#MOST_CELLS} cells in any shape.
 *
 * @param mask the cells, unless they are all of the bounds
 */
public record CellRegion(Area bounds, Optional<Set<Cell>> mask) {
    public static CellRegion of(Area area) {
        return new CellRegion(area, Optional.empty());
    }

    /** It is empty for no cells. */
    public static Optional<CellRegion> of(Collection<Cell> cells) {
        Set<Cell> set = new LinkedHashSet<>(cells);
        Stamp.checkCellLimit(set.size());
        return set.stream()
                .map(Area::of)
                .reduce(Area::union)
                .map(bounds -> new CellRegion(bounds, Optional.of(set).filter(all -> all.size() < bounds.size())));
    }

    public boolean contains(Cell cell) {
        return bounds.contains(cell.column(), cell.row())
                && (mask.isEmpty() || mask.get().contains(cell));
    }

    /** Throws {@link BadInput} for more than a tool takes. */
    public Collection<Cell> cells() {
        return mask.isPresent() ? mask.get() : CellShapes.rectangle(bounds);
    }

    public CellRegion plus(CellRegion other) {
        return of(Stream.concat(cells().stream(), other.cells().stream()).toList())
                .orElseThrow();
    }

    public Optional<CellRegion> minus(CellRegion other) {
        return of(cells().stream().filter(cell -> !other.contains(cell)).toList());
    }

    public CellRegion moved(Cell by) {
        UnaryOperator<Cell> move = cell -> cell.plus(by.column(), by.row());
        return new CellRegion(
                Area.between(move.apply(bounds.corner()), move.apply(new Cell(bounds.right(), bounds.bottom()))),
                mask.map(all -> all.stream().map(move).collect(Collectors.toCollection(LinkedHashSet::new))));
    }
}
