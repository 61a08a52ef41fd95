package dev.fermata.runtime.physics;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.engine.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.dyn4j.geometry.AABB;
import org.jspecify.annotations.Nullable;

/** A mover's solid pieces on their way through one step, among the obstacles that they can reach. It uses pixels. */
final class MoverShape {
    /**
     * The pieces are smaller by this much, and keep this far from obstacles. So the collider lies flush, and yet glides
     * over seams and fits a gap of its own size.
     */
    static final double SKIN = 0.1;

    /** An obstacle that would come nearer than this stops a move. One that stays further away is only grazed. */
    private static final double BLOCKING = SKIN / 2;

    /** An obstacle within this distance is touched. */
    private static final double TOUCHING = 2 * SKIN;

    /** A mover that has sunk this far into a one-way collider, beyond what that has risen, still gets on top. */
    private static final double ONE_WAY_DEPTH = 1;

    /** Newton's method needs one pass for a flat side, and a few for a corner. */
    private static final int MAX_PASSES = 16;

    /** A step takes a mover out of at most this many obstacles. */
    private static final int MAX_SEPARATIONS = 4;

    /** Smaller distances are rounding errors. */
    private static final double NOISE = 1e-7;

    /** Where one of the mover's own pieces meets an obstacle, after this fraction of a move. */
    record Hit(Piece own, Hull.Gap gap, double fraction) {
        Piece obstacle() {
            return gap.obstacle().piece;
        }

        Vec2 normal() {
            return gap.normal();
        }
    }

    private record Pair(Piece mover, Piece other) {
        Hull own() {
            return mover.hull();
        }

        Hull obstacle() {
            return other.hull();
        }

        /** Whether their boxes come within a distance, while the mover goes from one offset to another. */
        boolean isNear(Vec2 from, Vec2 to, double distance) {
            AABB a = mover.bounds;
            AABB b = other.bounds;
            return (b.getMinX() - a.getMaxX()) * Metres.PIXELS <= Math.max(from.x(), to.x()) + distance
                    && (a.getMinX() - b.getMaxX()) * Metres.PIXELS <= distance - Math.min(from.x(), to.x())
                    && (b.getMinY() - a.getMaxY()) * Metres.PIXELS <= Math.max(from.y(), to.y()) + distance
                    && (a.getMinY() - b.getMaxY()) * Metres.PIXELS <= distance - Math.min(from.y(), to.y());
        }
    }

    private final List<Hull> hulls = new ArrayList<>(1);
    private final List<Pair> pairs = new ArrayList<>();

    /** How far the mover is from where its body was loaded. */
    Vec2 offset = Vec2.ZERO;

    /** The mover must stay within this many pixels of where it is. */
    MoverShape(EntityBody body, Solver solver, double range) {
        for (Piece piece : body.pieces) {
            if (piece.isSolid()) {
                hulls.add(piece.hull());
                AABB box = piece.bounds.getExpanded(2 * (range + TOUCHING) / Metres.PIXELS);
                for (Piece other : solver.near(box)) {
                    if (other.isSolid() && !piece.ignores(other)) {
                        pairs.add(new Pair(piece, other));
                    }
                }
            }
        }
    }

    /** How far the collider reaches along a direction. */
    double reach(Vec2 direction) {
        double most = Double.NEGATIVE_INFINITY;
        for (Hull hull : hulls) {
            most = Math.max(most, hull.reach(direction));
        }
        return most + SKIN + offset.dot(direction);
    }

    /** Moves until an obstacle is in the way, and returns that. */
    @Nullable
    Hit move(Vec2 by) {
        return move(by, piece -> true);
    }

    @Nullable
    Hit move(Vec2 by, Predicate<Piece> counts) {
        if (by.length() < NOISE) {
            return null;
        }
        Vec2 end = offset.plus(by);
        Hit first = null;
        for (Pair pair : pairs) {
            Hit hit = pair.isNear(offset, end, 2 * TOUCHING) && counts.test(pair.other()) ? cast(pair, by) : null;
            if (hit != null && (first == null || hit.fraction() < first.fraction())) {
                first = hit;
            }
        }
        offset = offset.plus(by.times(first == null ? 1 : first.fraction()));
        return first;
    }

    /** Everything that it touches, oldest first. */
    List<Hit> touches() {
        return within(TOUCHING);
    }

    List<Hit> within(double distance) {
        List<Hit> touches = new ArrayList<>();
        for (Pair pair : pairs) {
            if (pair.isNear(offset, offset, distance) && !pair.obstacle().facesAwayFrom(pair.own(), offset)) {
                Hull.Gap gap = pair.own().gap(offset, pair.obstacle());
                if (gap.distance() <= distance && isSolidHere(gap, 0)) {
                    touches.add(new Hit(pair.mover(), gap, 1));
                }
            }
        }
        return touches;
    }

    /**
     * Leaves the obstacles that it is in, the deepest first. The solver takes dynamic bodies out of the mover instead.
     *
     * @param velocity a mover that is jumping up through a one-way collider stays in it
     */
    void separate(Vec2 velocity) {
        for (int pass = 0; pass < MAX_SEPARATIONS; pass++) {
            Hull.Gap deepest = null;
            for (Pair pair : pairs) {
                Hull.Gap gap = overlap(pair, velocity);
                if (gap != null && (deepest == null || gap.distance() < deepest.distance())) {
                    deepest = gap;
                }
            }
            if (deepest == null) {
                return;
            }
            // Whatever pushes the mover can't push it through something else.
            EntityBody pusher = deepest.obstacle().piece.body;
            move(
                    deepest.normal().times(SKIN - deepest.distance()),
                    piece -> piece.body != pusher && !piece.body.isDynamic());
        }
    }

    private Hull.@Nullable Gap overlap(Pair pair, Vec2 velocity) {
        Piece piece = pair.other();
        if (piece.body.isDynamic()
                || !pair.isNear(offset, offset, SKIN)
                || pair.obstacle().facesAwayFrom(pair.own(), offset)) {
            return null;
        }
        Hull.Gap gap = pair.own().gap(offset, pair.obstacle());
        if (gap.distance() >= 0.75 * SKIN) {
            return null;
        }
        Vec2 up = Metres.direction(piece.up());
        double risen =
                Math.max(0, Metres.toPixels(piece.body.getChangeInPosition()).dot(up));
        boolean outruns = velocity.dot(up) > risen * Clock.FRAMES_PER_SECOND;
        return isSolidHere(gap, outruns ? 0 : risen + ONE_WAY_DEPTH) ? gap : null;
    }

    /** A one-way collider is solid only to what is on top of it, and no deeper in it than this. */
    private static boolean isSolidHere(Hull.Gap gap, double depth) {
        Piece piece = gap.obstacle().piece;
        return !piece.collider.oneWay()
                || (gap.distance() >= -depth && gap.normal().dot(Metres.direction(piece.up())) > ContactSync.STEEPEST);
    }

    /** The distance is a convex function of the fraction, so Newton's method never oversteps. */
    private @Nullable Hit cast(Pair pair, Vec2 by) {
        double fraction = 0;
        double stop = -1;
        for (int pass = 0; pass < MAX_PASSES; pass++) {
            Vec2 at = offset.plus(by.times(fraction));
            Hull.Gap gap = pair.own().gap(at, pair.obstacle());
            double closing = -gap.normal().dot(by);
            if (closing < NOISE) {
                return null;
            }
            if (stop < 0 && gap.distance() <= SKIN + NOISE) {
                stop = fraction;
            }
            if (gap.distance() <= BLOCKING + NOISE || pass == MAX_PASSES - 1) {
                return isSolidHere(gap, 0) && !pair.obstacle().facesAwayFrom(pair.own(), at)
                        ? new Hit(pair.mover(), gap, stop < 0 ? fraction : stop)
                        : null;
            }
            fraction += (gap.distance() - (stop < 0 ? SKIN : BLOCKING)) / closing;
            // A move that has come within the skin is followed a little further, so that a slow one is stopped too.
            if (fraction > 1 + (stop < 0 ? 0 : SKIN / by.length() * 2)) {
                return null;
            }
        }
        return null;
    }
}
