package dev.fermata.runtime.physics;

import dev.fermata.api.Vec2;
import dev.fermata.api.physics.Mover;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes one mover through one step. It uses pixels, and changes nothing in the world. */
final class MoverStep {
    /** A move turns along at most this many surfaces. */
    private static final int MAX_SLIDES = 4;

    /** Forgives the rounding of a slope or a ledge that is exactly at its limit. */
    private static final double LEEWAY = 1e-6;

    private final Mover mover;
    private final MoverShape shape;

    /** Against gravity; zero without it. */
    private final Vec2 up;

    private final double floorCosine;

    /** What has stopped or turned it. */
    final List<MoverShape.Hit> hits = new ArrayList<>();

    Vec2 velocity;

    MoverStep(Mover mover, MoverShape shape, Vec2 up, Vec2 velocity) {
        this.mover = mover;
        this.shape = shape;
        this.up = up;
        this.velocity = velocity;
        floorCosine = StrictMath.cos(Math.toRadians(mover.maxSlope())) - LEEWAY;
    }

    /** The furthest that a step of this length can take a mover. */
    static double range(Mover mover, double distance) {
        return distance * (1 + 2 * steepest(mover)) + 2 * mover.stepHeight() + mover.snap();
    }

    /** Moves without gravity, along whatever is in the way. */
    void glide(double seconds) {
        int before = hits.size();
        slide(velocity.times(seconds), piece -> true);
        Vec2 wanted = velocity;
        for (MoverShape.Hit hit : hits.subList(before, hits.size())) {
            velocity = along(velocity, hit.normal());
        }
        // In a corner, turning along one wall leads into the other.
        if (hits.stream().skip(before).anyMatch(hit -> velocity.dot(hit.normal()) < -LEEWAY)
                || velocity.dot(wanted) <= 0) {
            velocity = Vec2.ZERO;
        }
    }

    /** Moves under gravity, first sideways and then up or down. Returns the floor that it ends on. */
    MoverShape.@Nullable Hit walk(double seconds, boolean wasOnFloor) {
        double rise = velocity.dot(up);
        Vec2 sideways = sideways(velocity);
        boolean grounded = wasOnFloor && rise <= 0;
        double distance = sideways.length() * seconds;
        if (!advance(sideways.times(seconds), grounded)) {
            sideways = Vec2.ZERO;
        }
        MoverShape.Hit floor =
                grounded && mover.snap() > 0 ? drop(Math.max(mover.snap(), distance * steepest(mover))) : null;
        if (floor == null) {
            floor = rise > 0 ? null : fall(-rise * seconds);
            rise = rise > 0 && !ascend(rise * seconds) ? 0 : rise;
        }
        velocity = sideways.plus(up.times(floor == null ? rise : 0));
        return floor;
    }

    /** Moves by an offset, and turns along the obstacles that count. */
    void slide(Vec2 by, Predicate<Piece> counts) {
        Vec2 left = by;
        for (int i = 0; i < MAX_SLIDES && left.dot(by) > 0; i++) {
            MoverShape.Hit hit = shape.move(left, counts);
            if (hit == null) {
                return;
            }
            hits.add(hit);
            left = along(left.times(1 - hit.fraction()), hit.normal());
        }
    }

    /** Moves sideways, as fast on a slope as on the flat. Returns false if a wall has stopped it. */
    private boolean advance(Vec2 by, boolean grounded) {
        Vec2 flat = by;
        Vec2 left = by;
        for (int i = 0; i < MAX_SLIDES; i++) {
            MoverShape.Hit hit = shape.move(left);
            if (hit == null) {
                return true;
            }
            flat = flat.times(1 - hit.fraction());
            double facing = hit.normal().dot(up);
            if (facing < floorCosine && grounded && climb(flat)) {
                return true;
            }
            hits.add(hit);
            if (facing < floorCosine) {
                return false;
            }
            left = flat.minus(up.times(flat.dot(hit.normal()) / facing));
        }
        return true;
    }

    /** Goes up, forward and down again. It stays where it was unless that ends on a ledge that is low enough. */
    private boolean climb(Vec2 forward) {
        if (mover.stepHeight() == 0) {
            return false;
        }
        Vec2 start = shape.offset;
        double highest = -shape.reach(up.times(-1)) + mover.stepHeight() + MoverShape.SKIN;
        shape.move(up.times(mover.stepHeight() + MoverShape.SKIN));
        double raised = shape.offset.minus(start).dot(up);
        // A slow mover must get far enough to stand on the ledge, and not beside it.
        Vec2 stride = forward.normalized().times(Math.max(forward.length(), 2 * MoverShape.SKIN));
        MoverShape.Hit wall = shape.move(stride);
        if (wall == null || wall.fraction() * stride.length() > MoverShape.SKIN) {
            MoverShape.Hit ledge = drop(raised);
            if (ledge != null && ledge.gap().point().dot(up) <= highest) {
                return true;
            }
        }
        shape.offset = start;
        return false;
    }

    /** Goes straight down to a floor within this distance, or stays where it is. */
    private MoverShape.@Nullable Hit drop(double distance) {
        Vec2 start = shape.offset;
        MoverShape.Hit floor = shape.move(up.times(-distance - MoverShape.SKIN)) == null ? null : floor();
        if (floor == null) {
            shape.offset = start;
        }
        return floor;
    }

    /** Slides down what is too steep. Being wedged between two such slopes counts as standing. */
    private MoverShape.@Nullable Hit fall(double distance) {
        Vec2 left = up.times(-distance);
        MoverShape.Hit slope = null;
        for (int i = 0; i < MAX_SLIDES; i++) {
            MoverShape.Hit hit = shape.move(left);
            if (hit == null) {
                return null;
            }
            hits.add(hit);
            MoverShape.Hit floor = floor();
            if (floor != null) {
                return floor;
            }
            if (slope != null && sideways(slope.normal()).dot(hit.normal()) < 0) {
                return slope;
            }
            slope = hit;
            left = along(left.times(1 - hit.fraction()), hit.normal());
        }
        return null;
    }

    /** Slides past what is steep. Returns false if a ceiling has stopped it. */
    private boolean ascend(double distance) {
        Vec2 left = up.times(distance);
        for (int i = 0; i < MAX_SLIDES; i++) {
            MoverShape.Hit hit = shape.move(left);
            if (hit == null) {
                return true;
            }
            hits.add(hit);
            left = along(left.times(1 - hit.fraction()), hit.normal());
            if (-hit.normal().dot(up) >= floorCosine || left.dot(up) < 0) {
                return false;
            }
        }
        return false;
    }

    /** The flattest floor that it touches. Of equal ones, that which moves carries it. */
    private MoverShape.@Nullable Hit floor() {
        MoverShape.Hit best = null;
        for (MoverShape.Hit touch : shape.touches()) {
            if (isFloor(touch) && (best == null || rank(touch) > rank(best) + LEEWAY)) {
                best = touch;
            }
        }
        return best;
    }

    private double rank(MoverShape.Hit floor) {
        return floor.normal().dot(up) + (floor.obstacle().body.isMovable() ? 0.01 : 0);
    }

    /** A round mover meets a ledge's corner at a slant, and stands on it as long as that is no higher than a step. */
    private boolean isFloor(MoverShape.Hit touch) {
        double facing = touch.normal().dot(up);
        Vec2 point = touch.gap().point();
        return facing >= floorCosine
                || (facing > LEEWAY
                        && point.dot(up) + shape.reach(up.times(-1)) <= mover.stepHeight() + MoverShape.SKIN
                        && touch.gap().obstacle().isCornerOfSideFacing(point, up, floorCosine));
    }

    private Vec2 sideways(Vec2 vector) {
        return vector.minus(up.times(vector.dot(up)));
    }

    /** How far the steepest floor rises in a pixel. */
    private static double steepest(Mover mover) {
        return StrictMath.tan(Math.toRadians(mover.maxSlope()));
    }

    /** Takes away the part of a motion that goes into a surface. */
    private static Vec2 along(Vec2 motion, Vec2 normal) {
        return motion.minus(normal.times(Math.min(0, motion.dot(normal))));
    }
}
