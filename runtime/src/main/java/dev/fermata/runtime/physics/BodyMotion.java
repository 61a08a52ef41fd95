package dev.fermata.runtime.physics;

import dev.fermata.api.Body;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import org.dyn4j.geometry.Rotation;

/** Copies a body's pose and velocity between the solver and the world. */
final class BodyMotion {
    private BodyMotion() {}

    /** Returns whether the pose has changed. */
    static boolean loadPose(EntityBody body, TransformSystem transforms) {
        org.dyn4j.geometry.Transform pose = body.getTransform();
        Matrix toWorld = transforms.toWorld(body.node);
        double x = toWorld.x() / Metres.PIXELS;
        double y = toWorld.y() / Metres.PIXELS;
        Matrix turn = body.turn(transforms.rotation(body.node));
        boolean moved = x != pose.getTranslationX()
                || y != pose.getTranslationY()
                || turn.xx() != pose.getCost()
                || turn.xy() != pose.getSint();
        pose.setTranslation(x, y);
        pose.setRotation(new Rotation(turn.xx(), turn.xy()) {});
        return moved;
    }

    static void store(EntityBody body, World world, TransformSystem transforms) {
        EntityNode node = body.node;
        org.dyn4j.geometry.Transform pose = body.getTransform();
        Matrix toWorld = transforms.parentToWorld(node);
        Transform local = node.transform();
        Vec2 position =
                toWorld.applyInverse(Metres.toPixels(pose.getTranslation())).orElse(local.position());
        Matrix turn = body.turn(transforms.rotation(node));
        // The rotation is applied as a difference, so that it isn't wrapped to one turn.
        double sin = turn.xx() * pose.getSint() - turn.xy() * pose.getCost();
        double cos = turn.xx() * pose.getCost() + turn.xy() * pose.getSint();
        double turned = sin == 0 && cos > 0 ? sin : StrictMath.atan2(sin, cos);
        double rotation = local.rotation() + (toWorld.isMirrored() ? -1 : 1) * Math.toDegrees(turned);
        if (differ(position.x(), local.x()) || differ(position.y(), local.y()) || differ(rotation, local.rotation())) {
            world.setTransform(node, position.x(), position.y(), rotation, local.scaleX(), local.scaleY());
        }
        if (body.isDynamic()) {
            Body old = body.body;
            Vec2 velocity = Metres.toPixels(body.getLinearVelocity());
            double spin = Math.toDegrees(body.getAngularVelocity());
            if (differ(velocity.x(), old.vx()) || differ(velocity.y(), old.vy()) || differ(spin, old.spin())) {
                world.set(
                        node,
                        PhysicsFeature.BODY,
                        old.withVelocity(velocity.x(), velocity.y()).withSpin(spin));
            }
        }
    }

    /** Tells 0 from -0, as records and checksums do. */
    static boolean differ(double a, double b) {
        return Double.compare(a, b) != 0;
    }
}
