package dev.fermata.runtime.tiles;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.Outlines;
import dev.fermata.runtime.world.TileLayer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a layer's cells are, in its entity's own space. The layouts are Tiled's. */
public record Grid(TileLayer layer) {
    /** Receives one cell. */
    public interface CellVisitor {
        void visit(int column, int row);
    }

    /** Returns a cell's bounding box. An isometric layer's cell 0,0 has its top corner at the origin. */
    public Rect box(int column, int row) {
        double width = width();
        double height = height();
        return switch (layer.layout()) {
            case ORTHOGONAL -> new Rect(column * width, row * height, width, height);
            case ISOMETRIC -> new Rect((column - row - 1) * width / 2, (column + row) * height / 2, width, height);
            case STAGGERED, HEXAGONAL ->
                shiftsColumns()
                        ? new Rect(column * pitch().x(), (row + (isShifted(column) ? 0.5 : 0)) * height, width, height)
                        : new Rect((column + (isShifted(row) ? 0.5 : 0)) * width, row * pitch().y(), width, height);
        };
    }

    /** Returns a cell's corners, clockwise. */
    public List<Vec2> outline(int column, int row) {
        Rect box = box(column, row);
        if (layer.layout() == TileLayer.Layout.ORTHOGONAL) {
            return Outlines.corners(box);
        }
        double across = shiftsColumns() ? side() / 2 : 0;
        double down = shiftsColumns() ? 0 : side() / 2;
        Vec2 middle = box.center();
        return Stream.of(
                        new Vec2(middle.x() - across, box.y()), new Vec2(middle.x() + across, box.y()),
                        new Vec2(box.right(), middle.y() - down), new Vec2(box.right(), middle.y() + down),
                        new Vec2(middle.x() + across, box.bottom()), new Vec2(middle.x() - across, box.bottom()),
                        new Vec2(box.x(), middle.y() + down), new Vec2(box.x(), middle.y() - down))
                .distinct()
                .toList();
    }

    /**
     * Converts a point to fractional cell coordinates. On a staggered or hexagonal layer it is off by up to one cell.
     */
    public Vec2 inCells(Vec2 point) {
        Vec2 scaled = new Vec2(point.x() / pitch().x(), point.y() / pitch().y());
        return layer.layout() == TileLayer.Layout.ISOMETRIC
                ? new Vec2(scaled.y() + scaled.x(), scaled.y() - scaled.x())
                : scaled;
    }

    public Cell cellAt(Vec2 point) {
        Cell rough = floor(inCells(point));
        if (isRegular()) {
            return rough;
        }
        return Area.of(rough)
                .grown(1)
                .cells()
                .filter(cell -> isInside(point, outline(cell.column(), cell.row())))
                .findFirst()
                .orElse(rough);
    }

    /** Returns an area that includes every cell that overlaps the rectangle. */
    public Area covering(Rect rect) {
        Area diagonal = Area.between(
                floor(inCells(new Vec2(rect.x(), rect.y()))), floor(inCells(new Vec2(rect.right(), rect.bottom()))));
        return layer.layout() == TileLayer.Layout.ORTHOGONAL
                ? diagonal
                : diagonal.union(Area.between(
                                floor(inCells(new Vec2(rect.right(), rect.y()))),
                                floor(inCells(new Vec2(rect.x(), rect.bottom())))))
                        .grown(isRegular() ? 0 : 1);
    }

    /** Returns the bounding box of an area's cells. */
    public Rect around(Area area) {
        return IntStream.of(area.left(), Math.min(area.left() + 1, area.right()), area.right())
                .boxed()
                .flatMap(column -> IntStream.of(area.top(), Math.min(area.top() + 1, area.bottom()), area.bottom())
                        .mapToObj(row -> box(column, row)))
                .reduce(Rect::union)
                .orElseThrow();
    }

    /** Whether a block of cells has the same shape wherever it is, which stamps, lines and fills need. */
    public boolean isRegular() {
        return layer.layout() == TileLayer.Layout.ORTHOGONAL || layer.layout() == TileLayer.Layout.ISOMETRIC;
    }

    /** Visits the area's cells from back to front. */
    public void inDrawOrder(Area area, CellVisitor visitor) {
        if (layer.layout() == TileLayer.Layout.ISOMETRIC) {
            for (int sum = area.left() + area.top(); sum <= area.right() + area.bottom(); sum++) {
                for (int column = Math.max(area.left(), sum - area.bottom());
                        column <= Math.min(area.right(), sum - area.top());
                        column++) {
                    visitor.visit(column, sum - column);
                }
            }
            return;
        }
        TileLayer.DrawOrder order = isRegular() ? layer.drawOrder() : TileLayer.DrawOrder.RIGHT_DOWN;
        boolean up = order == TileLayer.DrawOrder.RIGHT_UP || order == TileLayer.DrawOrder.LEFT_UP;
        boolean left = order == TileLayer.DrawOrder.LEFT_DOWN || order == TileLayer.DrawOrder.LEFT_UP;
        int passes = !isRegular() && shiftsColumns() ? 2 : 1;
        for (int y = 0; y < area.height(); y++) {
            for (int pass = 0; pass < passes; pass++) {
                for (int x = 0; x < area.width(); x++) {
                    int column = left ? area.right() - x : area.left() + x;
                    if (passes == 1 || isShifted(column) == (pass == 1)) {
                        visitor.visit(column, up ? area.bottom() - y : area.top() + y);
                    }
                }
            }
        }
    }

    /** Returns the matrix from a tile's pixels to coordinates relative to the bottom left corner of its cell's box. */
    public Matrix placement(int code, Rect region, Vec2 offset) {
        boolean hexagonal = layer.layout() == TileLayer.Layout.HEXAGONAL;
        boolean transposed = (code & TileCode.TRANSPOSE) != 0;
        Vec2 half = new Vec2(region.width(), region.height()).times(0.5);
        Vec2 placed = transposed && !hexagonal ? new Vec2(half.y(), half.x()) : half;
        Transform turn = Transform.at(offset.x() + placed.x(), offset.y() - placed.y())
                .withRotation(hexagonal ? (transposed ? 60 : 0) + ((code & TileCode.TURN_120) != 0 ? 120 : 0) : 0)
                .withScale((code & TileCode.FLIP_X) != 0 ? -1 : 1, (code & TileCode.FLIP_Y) != 0 ? -1 : 1);
        return Matrix.of(turn)
                .times(transposed && !hexagonal ? new Matrix(0, 1, 1, 0, 0, 0) : Matrix.IDENTITY)
                .times(new Matrix(1, 0, 0, 1, -half.x(), -half.y()));
    }

    private double width() {
        return isRegular() ? layer.width() : trimmed(layer.width(), shiftsColumns() ? side() : 0);
    }

    private double height() {
        return isRegular() ? layer.height() : trimmed(layer.height(), shiftsColumns() ? 0 : side());
    }

    /** As in Tiled, the slopes at both ends of the straight side span the same whole pixels, and an odd pixel is dropped. */
    private static double trimmed(int size, double side) {
        return Math.max(2, side + 2 * (int) ((size - side) / 2));
    }

    private double side() {
        return layer.layout() == TileLayer.Layout.HEXAGONAL ? layer.hexSide() : 0;
    }

    /** Returns the distance between neighbouring columns, and between neighbouring rows. */
    private Vec2 pitch() {
        if (isRegular()) {
            return new Vec2(width(), height());
        }
        return shiftsColumns()
                ? new Vec2(Math.floor((width() + side()) / 2), height())
                : new Vec2(width(), Math.floor((height() + side()) / 2));
    }

    private boolean shiftsColumns() {
        return layer.stagger() == TileLayer.Stagger.ODD_COLUMNS || layer.stagger() == TileLayer.Stagger.EVEN_COLUMNS;
    }

    private boolean isShifted(int index) {
        return ((index & 1) == 1)
                == (layer.stagger() == TileLayer.Stagger.ODD_ROWS || layer.stagger() == TileLayer.Stagger.ODD_COLUMNS);
    }

    private static boolean isInside(Vec2 point, List<Vec2> outline) {
        return IntStream.range(0, outline.size()).allMatch(i -> {
            Vec2 edge = outline.get((i + 1) % outline.size()).minus(outline.get(i));
            return new Vec2(-edge.y(), edge.x()).dot(point.minus(outline.get(i))) >= 0;
        });
    }

    /** Rounds down to a cell, clamped near the valid range so that adding two coordinates can't overflow. */
    private static Cell floor(Vec2 cells) {
        double limit = 2.0 * Cells.RANGE.right();
        return new Cell((int) Math.floor(Math.max(-limit, Math.min(cells.x(), limit))), (int)
                Math.floor(Math.max(-limit, Math.min(cells.y(), limit))));
    }
}
