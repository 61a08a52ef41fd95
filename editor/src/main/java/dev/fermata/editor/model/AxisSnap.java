package dev.fermata.editor.model;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Rect;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where snapping puts a footprint along x. For y, the footprint and the lines are transposed.
 *
 * @param shift from where the pointer alone would put it
 * @param at the coordinate that has snapped
 * @param line the neighbour's line that it has snapped to; null for the grid
 */
record AxisSnap(double shift, double at, @Nullable SnapLine line) {
    /** Screen pixels from which a neighbour's line pulls. */
    private static final double REACH = 7;

    /** The same while the grid applies, which decorations would otherwise keep pulling things off. */
    private static final double REACH_WITH_GRID = 3;

    /** Screen pixels within which a neighbour counts. Lines from all over the view would leave no free place. */
    static final double NEAR = 200;

    private static final double NOISE = 1e-6;

    /**
     * Touching something solid comes first. Then comes the nearer of lining up with a neighbour and the grid.
     *
     * @param grid the size of a cell, or 0 for no grid
     * @param wholePixels whether to line up only where that leaves the anchor on a whole pixel
     */
    static Optional<AxisSnap> find(
            Footprint wanted, List<SnapLine> lines, double grid, double zoom, boolean wholePixels) {
        Rect box = wanted.box();
        Optional<AxisSnap> onGrid = grid > 0 ? nearest(toGrid(wanted, grid)) : Optional.empty();
        Stream<AxisSnap> touching = lines.stream()
                .filter(line -> line.solid() && line.gapTo(box) < -NOISE)
                .map(line -> to(line, line.side() == SnapLine.Side.LOW ? box.right() : box.x()))
                .filter(snap -> snap.isWithin(REACH / zoom)
                        || onGrid.filter(other -> snap.isReachedBy(other, Math.min(grid, box.width())))
                                .isPresent());
        Stream<AxisSnap> linedUp = lines.stream()
                .filter(line -> line.gapTo(box) <= NEAR / zoom)
                .flatMap(line -> line.side() == SnapLine.Side.PIVOT
                        ? Stream.of(to(line, wanted.pivot().x()))
                        : Stream.of(to(line, box.x()), to(line, box.right())))
                .filter(snap -> snap.isWithin((grid > 0 ? REACH_WITH_GRID : REACH) / zoom))
                .filter(snap -> !wholePixels
                        || Math.abs(Math.IEEEremainder(wanted.anchor().x() + snap.shift, 1)) < NOISE);
        return nearest(touching).or(() -> nearest(Stream.concat(linedUp, onGrid.stream())));
    }

    /**
     * A pivot on an edge snaps alone. One in the middle goes to the middle of a cell that the box fits into, since on a
     * line it would sink the box halfway into the floor.
     */
    private static Stream<AxisSnap> toGrid(Footprint wanted, double grid) {
        Rect box = wanted.box();
        double pivot = wanted.pivot().x();
        if (Math.abs(pivot - box.x()) < NOISE || Math.abs(pivot - box.right()) < NOISE) {
            return Stream.of(toGrid(pivot, grid, 0));
        }
        Stream<AxisSnap> edges = Stream.of(toGrid(box.right(), grid, 0), toGrid(box.x(), grid, 0));
        if (Math.abs(pivot - box.center().x()) >= NOISE) {
            return Stream.concat(Stream.of(toGrid(pivot, grid, 0)), edges);
        }
        return box.width() < grid ? Stream.concat(edges, Stream.of(toGrid(pivot, grid, grid / 2))) : edges;
    }

    private static AxisSnap toGrid(double own, double grid, double phase) {
        double at = Math.rint((own - phase) / grid) * grid + phase;
        return new AxisSnap(at - own, at, null);
    }

    private static AxisSnap to(SnapLine line, double own) {
        return new AxisSnap(line.at() - own, line.at(), line);
    }

    /** Of equally near ones, it returns the first. */
    private static Optional<AxisSnap> nearest(Stream<AxisSnap> snaps) {
        return snaps.reduce((best, next) -> Math.abs(next.shift) < Math.abs(best.shift) - NOISE ? next : best);
    }

    private boolean isWithin(double reach) {
        return Math.abs(shift) <= reach;
    }

    /** Whether the other snap would leave the box on this one's face, or in it by less than the depth. */
    private boolean isReachedBy(AxisSnap other, double depth) {
        double sunk = (other.shift - shift) * (requireNonNull(line).side() == SnapLine.Side.LOW ? 1 : -1);
        return sunk > -NOISE && sunk < depth - NOISE;
    }
}
