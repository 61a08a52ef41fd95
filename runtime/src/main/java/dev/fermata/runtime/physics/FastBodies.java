package dev.fermata.runtime.physics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.PhysicsBodySweptAABBProducer;

/** Finds the bodies that a step may have taken through something, and has {@link Sweep} test what was in their way. */
final class FastBodies {
    /** The share of its own size that a body must travel in a step to be swept. A slower one can't pass through. */
    private static final double SWEPT_FROM = 0.25;

    private final Collection<EntityBody> movable;
    private final Broadphase broadphase;
    private final TileColliders tileColliders;

    /** The boxes that the movable bodies have swept. They are brought up to date only in a step that needs them. */
    private final DynamicAABBTree<EntityBody> sweptBoxes = new DynamicAABBTree<>(
            (a, b) -> true,
            new PhysicsBodySweptAABBProducer<>(),
            new StaticValueAABBExpansionMethod<>(Broadphase.MARGIN));

    /** The movable bodies are the solver's own collection, oldest first. */
    FastBodies(Collection<EntityBody> movable, Broadphase broadphase, TileColliders tileColliders) {
        this.movable = movable;
        this.broadphase = broadphase;
        this.tileColliders = tileColliders;
        sweptBoxes.setUpdateTrackingEnabled(false);
    }

    /** Call this when a body is no longer movable. */
    void remove(EntityBody body) {
        sweptBoxes.remove(body);
    }

    /** The sensors that were crossed in a step of this length, in order. */
    List<Overlap> crossings(double seconds) {
        List<Overlap> crossings = new ArrayList<>();
        for (EntityBody body : prepareSweeps(each -> Sweep.maySkipSensor(each, seconds))) {
            for (Sweep.Candidate each : sweepCandidates(body)) {
                if ((each.own().collider.sensor() || each.other().collider.sensor())
                        && (each.own().hasScripts() || each.other().hasScripts())) {
                    Sweep.crossing(each.own(), each.other(), seconds).ifPresent(crossings::add);
                }
            }
        }
        crossings.sort(Overlap.BY_TIME);
        return crossings;
    }

    /** Stops fast bodies at their first impact. All obstacles are chosen before any body is moved back. */
    void stopAtImpacts(Vector2 gravity, double seconds) {
        List<EntityBody> fast = prepareSweeps(FastBodies::isFast);
        if (fast.isEmpty()) {
            return;
        }
        List<List<Sweep.Candidate>> obstacles =
                fast.stream().map(this::obstacles).toList();
        for (int i = 0; i < fast.size(); i++) {
            Sweep.stop(fast.get(i), obstacles.get(i), gravity, seconds);
        }
    }

    /** Returns the movable bodies that pass the test, and makes ready to find what each may have met. */
    private List<EntityBody> prepareSweeps(Predicate<EntityBody> isFast) {
        List<EntityBody> fast = new ArrayList<>();
        for (EntityBody body : movable) {
            if (isFast.test(body)) {
                fast.add(body);
            }
        }
        if (!fast.isEmpty()) {
            fast.forEach(body -> tileColliders.cover(body.createSweptAABB()));
            movable.forEach(sweptBoxes::update);
        }
        return fast;
    }

    private static boolean isFast(EntityBody body) {
        return body.isDynamic()
                && body.isSolid()
                && body.getChangeInPosition().getMagnitude() > SWEPT_FROM * body.sweepSize;
    }

    private List<Sweep.Candidate> obstacles(EntityBody body) {
        List<Sweep.Candidate> obstacles = sweepCandidates(body);
        obstacles.removeIf(each -> !stops(each.other(), each.own()));
        return obstacles;
    }

    private static boolean stops(Piece other, Piece own) {
        return own.isSolid()
                && other.isSolid()
                && (!other.body.isDynamic() || own.body.isBullet())
                && !own.touches(other)
                && !Seams.isShielded(own, other)
                && (!other.collider.oneWay()
                        || Sweep.approach(own.body, other.body).dot(other.up()) < 0);
    }

    /** The pieces that the body's own may have met in this step, oldest first. */
    private List<Sweep.Candidate> sweepCandidates(EntityBody body) {
        AABB swept = body.createSweptAABB();
        List<Piece> others = broadphase.near(swept);
        others.removeIf(other -> other.body.listedMovable || !other.bounds.overlaps(swept));
        for (EntityBody other : sweptBoxes.detect(swept)) {
            if (other != body && other.createSweptAABB().overlaps(swept)) {
                others.addAll(other.pieces);
            }
        }
        others.sort(Piece.BY_AGE);
        List<Sweep.Candidate> candidates = new ArrayList<>();
        for (Piece other : others) {
            for (Piece own : body.pieces) {
                if (own.collidesWith(other)) {
                    candidates.add(new Sweep.Candidate(own, other));
                }
            }
        }
        return candidates;
    }
}
