package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Collider;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.interchange.convert.SceneBuilder;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.Outlines;
import java.util.ArrayList;
import java.util.List;

/**
 * The outline of a Tiled object that is neither a tile nor text.
 *
 * @param points relative to the object's position, before its rotation; for a curve, points along it
 */
public record ObjectOutline(Kind kind, Vec2 size, List<Vec2> points) {
    /** Corners of the polygon that stands for an ellipse. */
    private static final int ELLIPSE_CORNERS = 16;

    /** A rectangle or a curve with no size counts as a point, and one with no area as a line. */
    enum Kind {
        POINT,
        RECTANGLE,
        ELLIPSE,
        CAPSULE,
        POLYGON,
        POLYLINE
    }

    static ObjectOutline of(MapNode object) {
        Vec2 size = object.point("width", "height");
        if (object.has("polygon") || object.has("polyline")) {
            boolean closed = object.has("polygon");
            List<Vec2> points = object.children(closed ? "polygon" : "polyline").stream()
                    .map(point -> new Vec2(point.number("x"), point.number("y")))
                    .toList();
            return new ObjectOutline(closed ? Kind.POLYGON : Kind.POLYLINE, size, points);
        }
        if (object.flag("point", false) || (size.x() == 0 && size.y() == 0)) {
            return new ObjectOutline(Kind.POINT, size, List.of());
        }
        if (Math.min(size.x(), size.y()) / 2 < SceneBuilder.MIN_SIZE) {
            return new ObjectOutline(Kind.POLYLINE, size, List.of(Vec2.ZERO, size));
        }
        Rect box = new Rect(0, 0, size.x(), size.y());
        if (object.flag("ellipse", false)) {
            return new ObjectOutline(Kind.ELLIPSE, size, ellipse(box));
        }
        return object.flag("capsule", false)
                ? new ObjectOutline(Kind.CAPSULE, size, capsule(box))
                : new ObjectOutline(Kind.RECTANGLE, size, Outlines.corners(box));
    }

    public static List<Vec2> ellipse(Rect box) {
        return rounded(box, new Vec2(box.width() / 2, box.height() / 2));
    }

    /** A circle as a polygon, so that an uneven scale makes it an ellipse. A circular collider would stay round. */
    public static Collider scalableCircle(double radius) {
        return Collider.polygon(ellipse(Rect.EMPTY.grown(radius)));
    }

    public static List<Vec2> capsule(Rect box) {
        double radius = Math.min(box.width(), box.height()) / 2;
        return rounded(box, new Vec2(radius, radius));
    }

    /** The points, transformed by the matrix. */
    List<Vec2> transformedPoints(Matrix matrix) {
        return points.stream().map(matrix::apply).map(Coordinates::denoise).toList();
    }

    /** A quarter of an ellipse in each corner, clockwise. */
    private static List<Vec2> rounded(Rect box, Vec2 radii) {
        List<Vec2> points = new ArrayList<>();
        for (int quarter = 0; quarter < 4; quarter++) {
            double x = quarter % 3 == 0 ? box.right() - radii.x() : box.x() + radii.x();
            double y = quarter < 2 ? box.bottom() - radii.y() : box.y() + radii.y();
            for (int step = 0; step <= ELLIPSE_CORNERS / 4; step++) {
                double angle = Math.PI / 2 * quarter + 2 * Math.PI * step / ELLIPSE_CORNERS;
                points.add(Coordinates.denoise(
                        new Vec2(x + radii.x() * StrictMath.cos(angle), y + radii.y() * StrictMath.sin(angle))));
            }
        }
        return points.stream().distinct().toList();
    }
}
