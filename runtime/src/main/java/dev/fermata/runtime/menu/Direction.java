package dev.fermata.runtime.menu;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A way in which the focus moves, named after its input action. */
enum Direction {
    UP("up", 0, -1),
    DOWN("down", 0, 1),
    LEFT("left", -1, 0),
    RIGHT("right", 1, 0);

    /** A step to the side counts this many times as much as one ahead, so that the focus keeps to its row or column. */
    private static final double SIDEWAYS_COST = 4;

    final String action;
    private final int x;
    private final int y;

    Direction(String action, int x, int y) {
        this.action = action;
        this.x = x;
        this.y = y;
    }

    /** The nearest of the others in this direction, or else the farthest in the opposite one. The first wins a tie. */
    <T> Optional<T> next(Rect from, List<T> others, Function<T, Rect> areaOf) {
        Comparator<T> byCost = Comparator.comparing(
                areaOf,
                Comparator.<Rect>comparingDouble(to -> ahead(from, to) + SIDEWAYS_COST * gapAside(from, to))
                        .thenComparingDouble(to -> aside(from, to)));
        return others.stream()
                .filter(other -> ahead(from, areaOf.apply(other)) > clearance(from, areaOf.apply(other)))
                .min(byCost)
                .or(() -> others.stream()
                        .filter(other -> -ahead(from, areaOf.apply(other)) > clearance(from, areaOf.apply(other)))
                        .filter(other -> gapAside(from, areaOf.apply(other)) == 0)
                        .min(byCost));
    }

    private double ahead(Rect from, Rect to) {
        Vec2 step = to.center().minus(from.center());
        return step.x() * x + step.y() * y;
    }

    private double aside(Rect from, Rect to) {
        Vec2 step = to.center().minus(from.center());
        return Math.abs(x == 0 ? step.x() : step.y());
    }

    private double gapAside(Rect from, Rect to) {
        return Math.max(0, aside(from, to) - (x == 0 ? from.width() + to.width() : from.height() + to.height()) / 2);
    }

    /** Each centre must be beyond the other's edge, or a long line of a list would count as right of a short one. */
    private double clearance(Rect from, Rect to) {
        return (x == 0 ? Math.max(from.height(), to.height()) : Math.max(from.width(), to.width())) / 2;
    }
}
