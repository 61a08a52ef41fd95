package dev.fermata.runtime.physics;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Link;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Rectangle;
import org.dyn4j.geometry.Rotation;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.decompose.SweepLine;

/** Splits concave polygons and polylines into shapes that the solver can use. Points are in metres. */
final class Polygons {
    /** Half the width that a line has where it needs an area: on a moving body, and as a sensor. */
    private static final double HALF_WIDTH = 0.5 / Metres.PIXELS;

    /** Corners that are nearer than this count as one. */
    private static final double SHORTEST = 1e-4;

    private Polygons() {}

    /** Leaves out each corner that repeats the one before it. */
    static List<Vector2> withoutRepeats(List<Vector2> points) {
        List<Vector2> kept = new ArrayList<>();
        for (Vector2 point : points) {
            if (kept.isEmpty() || kept.get(kept.size() - 1).distance(point) >= SHORTEST) {
                kept.add(point);
            }
        }
        return kept;
    }

    /** Whether a line ends where it begins. */
    static boolean isClosed(List<Vector2> line) {
        return line.size() > 2 && line.get(0).distance(line.get(line.size() - 1)) < SHORTEST;
    }

    /** Returns a polygon's sides as a closed line. */
    static List<Vector2> closed(List<Vector2> corners) {
        List<Vector2> line = new ArrayList<>(corners);
        line.add(corners.get(0));
        return withoutRepeats(line);
    }

    /** It is positive where a closed line runs clockwise on the screen. */
    static double area(List<Vector2> loop) {
        double twice = 0;
        for (int i = 1; i < loop.size(); i++) {
            twice += loop.get(0).to(loop.get(i - 1)).cross(loop.get(0).to(loop.get(i)));
        }
        return twice / 2;
    }

    /** The start of the first side of a closed line that crosses or touches a side that isn't its neighbour. */
    static Optional<Vector2> crossing(List<Vector2> loop) {
        int sides = loop.size() - 1;
        for (int i = 0; i < sides; i++) {
            Line2D side = side(loop, i);
            for (int j = i + 2; j < (i == 0 ? sides - 1 : sides); j++) {
                if (side.intersectsLine(side(loop, j))) {
                    return Optional.of(loop.get(i));
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the convex polygons that fill a closed line, or none if it crosses itself or is too thin. */
    static List<Convex> fill(List<Vector2> loop) {
        if (loop.size() < 4 || crossing(loop).isPresent()) {
            return List.of();
        }
        try {
            Vector2[] corners =
                    Geometry.cleanse(loop.stream().skip(1).map(Vector2::copy).toArray(Vector2[]::new));
            List<Convex> parts =
                    corners.length == 3 ? List.of(new Polygon(corners)) : new SweepLine().decompose(corners);
            double area = parts.stream().mapToDouble(Convex::getArea).sum();
            return Math.abs(area - Math.abs(area(loop))) < 1e-6 * area ? parts : List.of();
        } catch (RuntimeException degenerate) {
            // dyn4j fails in several ways on corners that are all but in line.
            return List.of();
        }
    }

    /** Returns the sides of a closed line, which stop things only from outside. */
    static List<Convex> outline(List<Vector2> loop) {
        return links(area(loop) > 0 ? loop : reversed(loop));
    }

    /** Returns the sides of a line twice, so that it stops things from the left and from the right. */
    static List<Convex> bothSides(List<Vector2> line) {
        List<Convex> links = links(line);
        links.addAll(links(reversed(line)));
        return links;
    }

    /** Returns a thin rectangle for each side of a line. */
    static List<Convex> strips(List<Vector2> line) {
        List<Convex> strips = new ArrayList<>();
        for (int i = 1; i < line.size(); i++) {
            Vector2 along = line.get(i - 1).to(line.get(i));
            Convex strip = new Rectangle(along.normalize(), 2 * HALF_WIDTH);
            strip.rotate(new Rotation(along.x, along.y) {});
            strip.translate(line.get(i - 1).sum(line.get(i)).multiply(0.5));
            strips.add(strip);
        }
        return strips;
    }

    /** A link knows its neighbours, so bodies slide over its ends. An open end acts as a square corner. */
    private static List<Convex> links(List<Vector2> line) {
        int last = line.size() - 1;
        boolean closed = isClosed(line);
        List<Convex> links = new ArrayList<>();
        for (int i = 0; i < last; i++) {
            Vector2 from = line.get(i);
            Vector2 to = line.get(i + 1);
            Vector2 inward = from.to(to).getRightHandOrthogonalVector();
            Vector2 before = i > 0 ? line.get(i - 1) : closed ? line.get(last - 1) : from.sum(inward);
            Vector2 after = i + 1 < last ? line.get(i + 2) : closed ? line.get(1) : to.sum(inward);
            links.add(new Link(before, from, to, after));
        }
        return links;
    }

    private static List<Vector2> reversed(List<Vector2> line) {
        List<Vector2> reversed = new ArrayList<>(line);
        Collections.reverse(reversed);
        return reversed;
    }

    private static Line2D side(List<Vector2> line, int index) {
        return new Line2D.Double(line.get(index).x, line.get(index).y, line.get(index + 1).x, line.get(index + 1).y);
    }
}
