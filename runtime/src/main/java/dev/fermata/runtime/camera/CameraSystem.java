package dev.fermata.runtime.camera;

import dev.fermata.api.Camera;
import dev.fermata.api.Phase;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;

/** Moves each camera toward the entity that it follows, and keeps its view within its bounds. */
record CameraSystem(World world, TransformSystem transforms, PauseModes pauseModes) implements EngineSystem {
    /**
     * Within this many pixels a camera snaps to its target, so that it stops filling the history with ever smaller
     * moves.
     */
    private static final double ARRIVED = 0.01;

    @Override
    public String name() {
        return "camera";
    }

    @Override
    public Phase phase() {
        return Phase.ANIMATION;
    }

    @Override
    public boolean runsInGamePause() {
        return true;
    }

    @Override
    public void update(Frame frame) {
        for (EntityNode entity : world.with(ViewFeature.CAMERA)) {
            double delta = pauseModes.deltaFor(entity, frame);
            Vec2 now = transforms.toWorld(entity).origin();
            Vec2 next = delta > 0 ? next(entity.getOrInitial(ViewFeature.CAMERA), now, delta) : now;
            if (!next.equals(now)) {
                transforms
                        .parentToWorld(entity)
                        .applyInverse(next)
                        .ifPresent(local -> world.set(
                                entity, Components.TRANSFORM, entity.transform().withPosition(local.x(), local.y())));
            }
        }
    }

    private Vec2 next(Camera camera, Vec2 now, double delta) {
        EntityNode target = camera.follow().isEmpty() ? null : world.find(camera.follow());
        Vec2 wanted = target == null ? now : transforms.toWorld(target).origin();
        if (camera.lag() > 0 && wanted.distanceTo(now) > ARRIVED) {
            wanted = wanted.plus(now.minus(wanted).times(StrictMath.exp(-delta / camera.lag())));
        }
        // It is the view that stays within the bounds, and that lies an offset away from the entity.
        Rect bounds = camera.bounds();
        Vec2 corner = new Vec2(bounds.x(), bounds.y()).minus(camera.offset());
        Rect view = new GameView(wanted, camera).region();
        return new Vec2(
                clamped(wanted.x(), view.width(), corner.x(), bounds.width()),
                clamped(wanted.y(), view.height(), corner.y(), bounds.height()));
    }

    /** A view that is larger than its bounds is centred on them. */
    private static double clamped(double center, double size, double boundsStart, double boundsSize) {
        if (boundsSize <= 0) {
            return center;
        }
        return size >= boundsSize
                ? boundsStart + boundsSize / 2
                : Math.max(boundsStart + size / 2, Math.min(center, boundsStart + boundsSize - size / 2));
    }
}
