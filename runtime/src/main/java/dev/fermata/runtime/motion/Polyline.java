package dev.fermata.runtime.motion;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.api.motion.PathShape;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.transform.Matrix;
import java.util.List;
import java.util.stream.IntStream;

/** A path as straight segments, with their lengths. Distances are measured along it, as in {@link WorldPath}. */
public final class Polyline {
    /** The segments between two points of a curve. A bend as large as the window is then less than a pixel off. */
    private static final int CURVE_STEPS = 24;

    private final List<Vec2> corners;
    private final double[] distances;
    private final boolean closed;
    private final int pointCount;

    /** The segments from one of the path's points to the next. */
    private final int steps;

    /** The matrix leads from the path's own space to the one in which it is measured. */
    public Polyline(PathShape shape, Matrix matrix) {
        closed = shape.closed();
        pointCount = shape.points().size();
        steps = shape.smooth() && pointCount > 2 ? CURVE_STEPS : 1;
        int spans = closed ? pointCount : pointCount - 1;
        Vec2[] all = new Vec2[spans * steps + 1];
        distances = new double[all.length];
        for (int i = 0; i < all.length; i++) {
            all[i] = matrix.apply(
                    i % steps == 0
                            ? pointOf(shape, i / steps)
                            : onCurve(shape, i / steps, (double) (i % steps) / steps));
            distances[i] = i == 0 ? 0 : distances[i - 1] + all[i].distanceTo(all[i - 1]);
        }
        corners = List.of(all);
    }

    /** The ends of all segments. A closed path's first corner is also its last. */
    public List<Vec2> corners() {
        return corners;
    }

    /** The points that the path was drawn through. */
    public List<Vec2> points() {
        return IntStream.range(0, pointCount)
                .mapToObj(i -> corners.get(i * steps))
                .toList();
    }

    public boolean isClosed() {
        return closed;
    }

    public double length() {
        return distances[distances.length - 1];
    }

    /** How many stretches lie between its points. */
    public int spans() {
        return (distances.length - 1) / steps;
    }

    /** The distance of one of its points. The index may be {@link #spans}, which is the end. */
    public double distanceOfPoint(int index) {
        return distances[index * steps];
    }

    /** The index of the point that begins the stretch in which a distance lies. On a point, it is the stretch ahead. */
    int spanAt(double distance, boolean backward) {
        return segmentAt(distance, backward) / steps;
    }

    public Vec2 pointAt(double distance) {
        double within = within(distance);
        if (!(within < length())) {
            return corners.get(corners.size() - 1);
        }
        int i = segmentAt(within, false);
        double share = (within - distances[i]) / (distances[i + 1] - distances[i]);
        return corners.get(i).plus(corners.get(i + 1).minus(corners.get(i)).times(share));
    }

    /** On a corner, this is the direction of the segment ahead. */
    public Vec2 directionAt(double distance, boolean backward) {
        if (!(length() > 0)) {
            return Vec2.ZERO;
        }
        double within = within(distance);
        int i = segmentAt(within, backward ? within > 0 : within >= length());
        return corners.get(i + 1).minus(corners.get(i)).normalized().times(backward ? -1 : 1);
    }

    public double distanceAlong(Vec2 point) {
        double nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i + 1 < corners.size(); i++) {
            Vec2 direction = corners.get(i + 1).minus(corners.get(i)).normalized();
            double along =
                    Math.max(0, Math.min(point.minus(corners.get(i)).dot(direction), distances[i + 1] - distances[i]));
            double gap = corners.get(i).plus(direction.times(along)).distanceTo(point);
            if (gap < least) {
                least = gap;
                nearest = distances[i] + along;
            }
        }
        return nearest;
    }

    /** Where a path crosses itself, the even-odd rule decides. */
    public boolean contains(Vec2 point) {
        boolean inside = false;
        for (int i = 0; closed && i + 1 < corners.size(); i++) {
            Vec2 a = corners.get(i);
            Vec2 b = corners.get(i + 1);
            inside ^= (a.y() > point.y()) != (b.y() > point.y())
                    && point.x() < a.x() + (point.y() - a.y()) / (b.y() - a.y()) * (b.x() - a.x());
        }
        return inside;
    }

    public Rect bounds() {
        return Boxes.around(corners).orElseThrow();
    }

    private double within(double distance) {
        double length = length();
        if (closed && length > 0 && (distance < 0 || distance > length)) {
            return distance - length * Math.floor(distance / length);
        }
        return Math.max(0, Math.min(distance, length));
    }

    /** The last segment that begins before the distance, or, going forward, at it. */
    private int segmentAt(double distance, boolean backward) {
        int low = 0;
        int high = distances.length - 2;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (backward ? distances[middle] < distance : distances[middle] <= distance) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    private static Vec2 pointOf(PathShape shape, int index) {
        int count = shape.points().size();
        return shape.points()
                .get(shape.closed() ? Math.floorMod(index, count) : Math.max(0, Math.min(index, count - 1)));
    }

    /** A cubic Hermite curve. Its tangents are as long as its chord, so that it makes no loop between close points. */
    private static Vec2 onCurve(PathShape shape, int span, double t) {
        Vec2 from = pointOf(shape, span);
        Vec2 to = pointOf(shape, span + 1);
        double chord = from.distanceTo(to);
        return from.plus(to.minus(from).times(t * t * (3 - 2 * t)))
                .plus(tangent(shape, span).times(chord * t * (1 - t) * (1 - t)))
                .minus(tangent(shape, span + 1).times(chord * t * t * (1 - t)));
    }

    /** Halves the angle between the chords that meet at a point. */
    private static Vec2 tangent(PathShape shape, int index) {
        Vec2 point = pointOf(shape, index);
        return point.minus(pointOf(shape, index - 1))
                .normalized()
                .plus(pointOf(shape, index + 1).minus(point).normalized())
                .normalized();
    }
}
