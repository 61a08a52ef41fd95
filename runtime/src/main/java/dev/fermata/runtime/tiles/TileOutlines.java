package dev.fermata.runtime.tiles;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.TileLayer;
import java.awt.geom.Path2D;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Merges the collision shapes of a chunk's tiles into outlines. Sides that face each other cancel, and collinear ones
 * are joined.
 */
public final class TileOutlines {
    /** A chunk's outlines depend on this many cells around it. */
    private static final int MARGIN = 2;

    /** Corners are rounded to this many steps per pixel, so that they compare exactly. */
    private static final double SUBPIXELS = 16;

    /**
     * A straight line, as its shortest whole step and its distance from the origin.
     *
     * @param face 0 for polygons' sides; 1 and -1 keep the two faces of polylines apart, which would cancel
     */
    private record Line(long dx, long dy, long offset, boolean oneWay, int face) {}

    /**
     * The end of a side on its line, with the change in the number of sides beyond it. Sides are counted for each
     * direction, and again for those of the chunk's own cells.
     */
    private record SweepEvent(Vec2 at, int forward, int backward, int ownForward, int ownBackward) {
        SweepEvent plus(SweepEvent other) {
            return new SweepEvent(
                    other.at,
                    forward + other.forward,
                    backward + other.backward,
                    ownForward + other.ownForward,
                    ownBackward + other.ownBackward);
        }

        /** 1 or -1 for the direction of the outline here, doubled if it is the chunk's own; 0 for none. */
        int kind() {
            int direction = Integer.signum(forward - backward);
            return direction * ((direction > 0 ? ownForward : ownBackward) > 0 ? 2 : 1);
        }
    }

    private record Segment(Vec2 from, Vec2 to, boolean oneWay, boolean own, boolean thin) {
        Vec2 heading() {
            return to.minus(from).normalized();
        }

        /** A polyline's face doesn't go on into its own back. */
        boolean joins(Segment other) {
            return !((thin || other.thin) && heading().dot(other.heading()) < -0.999999);
        }
    }

    private final Map<Line, NavigableMap<Double, SweepEvent>> lines = new LinkedHashMap<>();

    private TileOutlines() {}

    /** The cells that a chunk's outlines depend on. */
    public static Area areaWithMargin(Cell chunk) {
        return Cells.areaOf(chunk).grown(MARGIN);
    }

    /** The top left cells of the chunks whose outlines may reach into a rectangle of the layer's space, up to a number. */
    public static List<Cell> chunksNear(TileLayer layer, Rect rect, int most) {
        Area area = layer.rows()
                .bounds()
                .flatMap(new Grid(layer).covering(rect)::intersection)
                .orElse(null);
        if (area == null) {
            return List.of();
        }
        List<Cell> chunks = new ArrayList<>();
        for (int row = area.top() & -Cells.CHUNK; row <= area.bottom() && chunks.size() < most; row += Cells.CHUNK) {
            for (int column = area.left() & -Cells.CHUNK;
                    column <= area.right() && chunks.size() < most;
                    column += Cells.CHUNK) {
                chunks.add(new Cell(column, row));
            }
        }
        return chunks;
    }

    /** Returns a chunk's edges in the layer's space. */
    public static List<Edge> of(TileLayer layer, TilesetLookup tilesets, Cell chunk) {
        TileOutlines outlines = new TileOutlines();
        Grid grid = new Grid(layer);
        Area own = Cells.areaOf(chunk);
        layer.rows()
                .forEach(
                        areaWithMargin(chunk),
                        (column, row, code) -> tilesets.of(layer, code)
                                .ifPresent(tileset ->
                                        outlines.addTile(grid, tileset, column, row, code, own.contains(column, row))));
        return outlines.edges();
    }

    /** Whether a point of the layer's space is in a tile that stops things from every side. */
    public static boolean isSolidAt(TileLayer layer, TilesetLookup tilesets, Vec2 point) {
        Grid grid = new Grid(layer);
        Cell cell = grid.cellAt(point);
        int code = layer.rows().get(cell);
        return tilesets.of(layer, code).stream()
                .filter(tileset -> tileset.info(TileCode.id(code)).collision() == TileInfo.Collision.SOLID)
                .flatMap(tileset -> polygons(grid, tileset, cell.column(), cell.row(), code).stream())
                .anyMatch(polygon -> contains(polygon, point));
    }

    private static boolean contains(List<Vec2> polygon, Vec2 point) {
        Path2D path = new Path2D.Double();
        path.moveTo(polygon.get(0).x(), polygon.get(0).y());
        polygon.forEach(corner -> path.lineTo(corner.x(), corner.y()));
        return path.contains(point.x(), point.y());
    }

    private static List<List<Vec2>> polygons(Grid grid, Tileset tileset, int column, int row, int code) {
        TileInfo info = tileset.info(TileCode.id(code));
        return info.fillsCell()
                ? List.of(grid.outline(column, row))
                : placed(info.polygons(), grid, tileset, column, row, code);
    }

    /** Takes shapes from a tile's own pixels to the layer's space. */
    private static List<List<Vec2>> placed(
            List<List<Vec2>> own, Grid grid, Tileset tileset, int column, int row, int code) {
        if (own.isEmpty()) {
            return own;
        }
        Rect box = grid.box(column, row);
        Matrix placement = grid.placement(
                code,
                tileset.sprite(TileCode.id(code)).region(),
                tileset.offset().plus(new Vec2(box.x(), box.bottom())));
        return own.stream()
                .map(polygon -> polygon.stream().map(placement::apply).toList())
                .toList();
    }

    private static List<Vec2> inSubpixels(List<Vec2> points) {
        // Adding 0 turns -0 into 0.
        return points.stream()
                .map(corner ->
                        new Vec2(Math.rint(corner.x() * SUBPIXELS) + 0.0, Math.rint(corner.y() * SUBPIXELS) + 0.0))
                .toList();
    }

    private void addTile(Grid grid, Tileset tileset, int column, int row, int code, boolean own) {
        TileInfo info = tileset.info(TileCode.id(code));
        if (info.collision() != TileInfo.Collision.NONE) {
            boolean oneWay = info.collision() == TileInfo.Collision.ONE_WAY;
            polygons(grid, tileset, column, row, code).forEach(polygon -> addPolygon(polygon, oneWay, own));
            placed(info.polylines(), grid, tileset, column, row, code).forEach(line -> addPolyline(line, oneWay, own));
        }
    }

    private void addPolyline(List<Vec2> polyline, boolean oneWay, boolean own) {
        List<Vec2> corners = inSubpixels(polyline);
        for (int i = 1; i < corners.size(); i++) {
            addSide(corners.get(i - 1), corners.get(i), oneWay, own ? 1 : 0, true);
            addSide(corners.get(i), corners.get(i - 1), oneWay, own ? 1 : 0, true);
        }
    }

    private void addPolygon(List<Vec2> polygon, boolean oneWay, boolean own) {
        List<Vec2> corners = inSubpixels(polygon);
        int count = corners.size();
        boolean clockwise = IntStream.range(0, count)
                        .mapToDouble(i -> cross(
                                corners.get(i).minus(corners.get(0)),
                                corners.get((i + 1) % count).minus(corners.get(0))))
                        .sum()
                > 0;
        for (int i = 0; i < count; i++) {
            Vec2 from = corners.get(clockwise ? i : (i + 1) % count);
            Vec2 to = corners.get(clockwise ? (i + 1) % count : i);
            addSide(from, to, oneWay, own ? 1 : 0, false);
        }
    }

    private void addSide(Vec2 from, Vec2 to, boolean oneWay, int own, boolean thin) {
        if (oneWay ? to.x() <= from.x() : from.equals(to)) {
            return;
        }
        boolean forward = to.x() > from.x() || (to.x() == from.x() && to.y() > from.y());
        Vec2 first = forward ? from : to;
        Vec2 last = forward ? to : from;
        long dx = (long) (last.x() - first.x());
        long dy = (long) (last.y() - first.y());
        long step = BigInteger.valueOf(dx).gcd(BigInteger.valueOf(dy)).longValue();
        Line line = new Line(
                dx / step,
                dy / step,
                dx / step * (long) first.y() - dy / step * (long) first.x(),
                oneWay,
                thin ? (forward ? 1 : -1) : 0);
        NavigableMap<Double, SweepEvent> events = lines.computeIfAbsent(line, unused -> new TreeMap<>());
        for (int sign : new int[] {1, -1}) {
            Vec2 at = sign > 0 ? first : last;
            events.merge(
                    dx == 0 ? at.y() : at.x(),
                    forward ? new SweepEvent(at, sign, 0, sign * own, 0) : new SweepEvent(at, 0, sign, 0, sign * own),
                    SweepEvent::plus);
        }
    }

    private List<Segment> segments() {
        List<Segment> segments = new ArrayList<>();
        lines.forEach((line, events) -> {
            SweepEvent now = new SweepEvent(Vec2.ZERO, 0, 0, 0, 0);
            SweepEvent start = now;
            for (SweepEvent event : events.values()) {
                now = now.plus(event);
                if (now.kind() != start.kind()) {
                    if (start.kind() != 0) {
                        segments.add(new Segment(
                                start.kind() > 0 ? start.at() : now.at(),
                                start.kind() > 0 ? now.at() : start.at(),
                                line.oneWay(),
                                Math.abs(start.kind()) == 2,
                                line.face() != 0));
                    }
                    start = now;
                }
            }
        });
        return segments;
    }

    /** Where several segments meet, the outline takes the turn furthest to the open side, which closes every crack. */
    private List<Edge> edges() {
        List<Segment> segments = segments();
        Map<Vec2, List<Segment>> starting = segments.stream().collect(Collectors.groupingBy(Segment::from));
        Map<Vec2, List<Segment>> ending = segments.stream().collect(Collectors.groupingBy(Segment::to));
        Predicate<Vec2> touchesOneWay = at -> Stream.of(starting, ending)
                .flatMap(ends -> ends.getOrDefault(at, List.of()).stream())
                .anyMatch(Segment::oneWay);
        List<Edge> edges = new ArrayList<>();
        for (Segment segment : segments.stream().filter(Segment::own).toList()) {
            Vec2 heading = segment.heading();
            // A polyline's open end acts as a square corner.
            Vec2 outward = new Vec2(heading.y(), -heading.x());
            Vec2 in = ending.getOrDefault(segment.from(), List.of()).stream()
                    .filter(segment::joins)
                    .map(Segment::heading)
                    .min(Comparator.comparingDouble(other -> cross(other, heading)))
                    .orElse(segment.thin() ? outward : heading);
            Vec2 out = starting.getOrDefault(segment.to(), List.of()).stream()
                    .filter(segment::joins)
                    .map(Segment::heading)
                    .min(Comparator.comparingDouble(other -> cross(heading, other)))
                    .orElse(segment.thin() ? outward.times(-1) : heading);
            // A wall ends a pixel short of a one-way platform that is level with its top, or feet would catch on it.
            boolean wall = heading.x() == 0 && segment.from().distanceTo(segment.to()) > 2 * SUBPIXELS;
            Vec2 from = segment.from()
                    .times(1 / SUBPIXELS)
                    .plus(wall && heading.y() > 0 && touchesOneWay.test(segment.from()) ? heading : Vec2.ZERO);
            Vec2 to = segment.to()
                    .times(1 / SUBPIXELS)
                    .minus(wall && heading.y() < 0 && touchesOneWay.test(segment.to()) ? heading : Vec2.ZERO);
            edges.add(new Edge(from.minus(in), from, to, to.plus(out), segment.oneWay()));
        }
        return edges;
    }

    private static double cross(Vec2 a, Vec2 b) {
        return a.x() * b.y() - a.y() * b.x();
    }
}
