package dev.fermata.editor.panel.world;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.levels.PlacedLevel;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/**
 * A drag that moves levels, or moves edges of one.
 *
 * @param grabbed the level under the pointer, whose edges snap
 * @param others the levels that it snaps to
 */
record LevelDrag(PlacedLevel grabbed, Grip grip, List<PlacedLevel> moved, Vec2 start, List<PlacedLevel> others) {
    /** The edges that are held: -1 for the left or top, 1 for the right or bottom, and 0 for neither. */
    record Grip(int x, int y) {
        static final Grip WHOLE = new Grip(0, 0);

        /** The edges within reach of a point. A small rectangle keeps its middle for moving. */
        static Grip at(Rect box, Vec2 point, double reach) {
            return new Grip(
                    along(box.x(), box.right(), point.x(), reach), along(box.y(), box.bottom(), point.y(), reach));
        }

        private static int along(double low, double high, double at, double reach) {
            double inward = Math.min(reach, (high - low) / 4);
            return at < low + inward ? -1 : at > high - inward ? 1 : 0;
        }
    }

    /**
     * How a drag snaps.
     *
     * @param reach another level's edge that is this close wins
     * @param grid the size of the grid on which it lands otherwise
     */
    record Snap(double reach, double grid) {
        static final Snap WHOLE_PIXELS = new Snap(0, 1);
    }

    List<PlacedLevel> to(Vec2 point, Snap snap) {
        Rect box = grabbed.bounds();
        Vec2 by = point.minus(start);
        Rect wanted = new Rect(box.x() + by.x(), box.y() + by.y(), box.width(), box.height());
        List<Rect> near = others.stream()
                .map(PlacedLevel::bounds)
                .filter(other -> other.intersects(
                        (grip.equals(Grip.WHOLE) ? wanted : wanted.union(box)).grown(2 * snap.reach())))
                .toList();
        // A moved level's origin lands on the nearest level's grid, so that their tiles line up.
        Vec2 anchor = grip.equals(Grip.WHOLE)
                ? grabbed.origin().minus(nearestOrigin(wanted.center()))
                : new Vec2(grip.x() < 0 ? box.x() : box.right(), grip.y() < 0 ? box.y() : box.bottom())
                        .minus(grabbed.origin());
        double dx = snapped(
                anchor.x(), by.x(), held(grip.x(), box.x(), box.right()), edges(near, Rect::x, Rect::right), snap);
        double dy = snapped(
                anchor.y(), by.y(), held(grip.y(), box.y(), box.bottom()), edges(near, Rect::y, Rect::bottom), snap);
        if (grip.equals(Grip.WHOLE)) {
            return moved.stream().map(level -> level.movedBy(new Vec2(dx, dy))).toList();
        }
        double least = Math.max(1, snap.grid());
        return List.of(grabbed.withBounds(Rect.between(
                new Vec2(
                        grip.x() < 0 ? Math.min(box.x() + dx, box.right() - least) : box.x(),
                        grip.y() < 0 ? Math.min(box.y() + dy, box.bottom() - least) : box.y()),
                new Vec2(
                        grip.x() > 0 ? Math.max(box.right() + dx, box.x() + least) : box.right(),
                        grip.y() > 0 ? Math.max(box.bottom() + dy, box.y() + least) : box.bottom()))));
    }

    private Vec2 nearestOrigin(Vec2 point) {
        return others.stream()
                .min(Comparator.comparingDouble(other -> other.bounds().center().distanceTo(point)))
                .map(PlacedLevel::origin)
                .orElse(Vec2.ZERO);
    }

    private static double[] held(int side, double low, double high) {
        return side == 0 ? new double[] {low, high} : new double[] {side < 0 ? low : high};
    }

    private static double[] edges(List<Rect> boxes, ToDoubleFunction<Rect> low, ToDoubleFunction<Rect> high) {
        return DoubleStream.concat(
                        boxes.stream().mapToDouble(low), boxes.stream().mapToDouble(high))
                .toArray();
    }

    private static double snapped(double anchor, double distance, double[] own, double[] targets, Snap snap) {
        double best = Math.rint((anchor + distance) / snap.grid()) * snap.grid() - anchor;
        double nearest = snap.reach();
        for (double edge : own) {
            for (double target : targets) {
                if (Math.abs(target - edge - distance) < nearest) {
                    nearest = Math.abs(target - edge - distance);
                    best = target - edge;
                }
            }
        }
        return best;
    }
}
