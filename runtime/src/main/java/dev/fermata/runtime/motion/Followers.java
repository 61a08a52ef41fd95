package dev.fermata.runtime.motion;

import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.api.motion.PathFollower;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.systems.SystemContext;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;

/** Moves each entity with a {@link PathFollower} along its path. */
record Followers(SystemContext context, WorldPaths paths, Positioner positioner) {
    void update(Frame frame) {
        World world = context.world();
        for (EntityNode entity : world.with(PathProgress.TYPE)) {
            if (!entity.has(MotionFeature.FOLLOWER)) {
                world.put(entity, PathProgress.TYPE, null);
            }
        }
        for (EntityNode entity : world.with(MotionFeature.FOLLOWER)) {
            double delta = context.pauseModes().deltaFor(entity, frame);
            if (delta > 0) {
                WorldPaths.followedBy(entity, world).ifPresent(owner -> follow(entity, owner, delta));
            }
        }
    }

    private void follow(EntityNode entity, EntityNode owner, double delta) {
        PathFollower settings = entity.getOrInitial(MotionFeature.FOLLOWER);
        PathProgress progress = progressOn(entity, owner, settings);
        Polyline line = paths.of(owner);
        Matrix toParent = context.transforms().parentToWorld(entity).inverse().orElse(null);
        if (!settings.moving()) {
            store(entity, progress.asReleased());
            return;
        }
        if (toParent == null || !Double.isFinite(line.length())) {
            return;
        }
        Travel travel = new Travel(settings, line, progress);
        Vec2 from = travel.position();
        Vec2 now = context.transforms().toWorld(entity).origin();
        boolean returning = progress.released() && now.distanceTo(from) > Positioner.TOLERANCE;
        if (!returning) {
            travel.advance(delta);
        }
        Vec2 direction = returning ? from.minus(now).normalized() : travel.direction();
        Vec2 next = returning
                ? now.plus(direction.times(Math.min(settings.speed() * delta, now.distanceTo(from))))
                : travel.position();
        Vec2 to = toParent.apply(next);
        if (!Double.isFinite(toParent.apply(from).length() + to.length())) {
            return;
        }
        if (!returning) {
            // Getting onto the path is a jump, since as a velocity it would fling whatever rides along.
            positioner.jump(entity, travel.jumped ? to : toParent.apply(from));
        }
        positioner.send(entity, to);
        face(entity, settings.facing(), toParent.apply(next.plus(direction)).minus(to));
        store(
                entity,
                new PathProgress(
                        owner.id(), travel.distance, travel.backward, travel.waiting, returning, progress.home(), to));
    }

    /** A follower that is new on this path begins at its start. */
    private PathProgress progressOn(EntityNode entity, EntityNode owner, PathFollower settings) {
        PathProgress old = entity.get(PathProgress.TYPE);
        PathProgress progress;
        if (old == null || !old.path().equals(owner.id())) {
            Transform home = entity.transform();
            double distance = settings.start() * paths.of(owner).length();
            progress = new PathProgress(
                    owner.id(), Double.isFinite(distance) ? distance : 0, false, 0, false, home, home.position());
        } else if (owner.selfOrAncestor(entity::equals)) {
            progress = old.withHome(WorldPaths.movedHome(entity, old));
        } else {
            progress = old;
        }
        store(entity, progress);
        return progress;
    }

    private void face(EntityNode entity, PathFollower.Facing facing, Vec2 direction) {
        Transform old = entity.transform();
        if (facing == PathFollower.Facing.FLIP && direction.x() * old.scaleX() < -Positioner.TOLERANCE) {
            context.world().set(entity, Components.TRANSFORM, old.withScale(-old.scaleX(), old.scaleY()));
        } else if (facing == PathFollower.Facing.ROTATE && direction.length() > Positioner.TOLERANCE) {
            double turn = Math.IEEEremainder(direction.angle() - old.rotation(), 360);
            if (Math.abs(turn) > Positioner.TOLERANCE) {
                context.world().set(entity, Components.TRANSFORM, old.withRotation(old.rotation() + turn));
            }
        }
    }

    private void store(EntityNode entity, PathProgress progress) {
        if (!progress.equals(entity.get(PathProgress.TYPE))) {
            context.world().set(entity, PathProgress.TYPE, progress);
        }
    }
}
