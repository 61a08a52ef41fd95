package dev.fermata.runtime.physics;

import dev.fermata.api.Body;
import dev.fermata.api.Collider;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Link;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Rotation;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/**
 * All that a body's pieces and its mass are made from.
 *
 * @param collider the body's own; null too where that is a part of another body
 * @param parts the colliders of its descendants that belong to it, oldest first
 */
record BodyShape(
        @Nullable Collider collider,
        Vec2 scale,
        List<Part> parts,
        Body.Type type,
        boolean isMover,
        MassType massType,
        double mass,
        boolean spinsAboutOrigin) {
    /**
     * A collider of a compound body.
     *
     * @param toBody leads from its entity's space to the body's, which is unscaled
     */
    record Part(EntityNode node, Collider collider, Vec2 scale, Matrix toBody) {
        /** Uses the local transforms alone, so that the result doesn't vary as the body moves. */
        static Part of(EntityNode node, Collider collider, EntityNode owner) {
            Matrix toOwner = Matrix.IDENTITY;
            for (EntityNode each = node; each != null && each != owner; each = each.parent()) {
                toOwner = Matrix.of(each.transform()).times(toOwner);
            }
            Vec2 scale = Colliders.scaleOf(owner);
            return new Part(
                    node,
                    collider,
                    Colliders.scaleOf(node),
                    new Matrix(scale.x(), 0, 0, scale.y(), 0, 0).times(toOwner));
        }

        private List<Convex> shapes() {
            double degrees = new Vec2(toBody.xx(), toBody.xy()).times(scale.x()).angle();
            if (!Double.isFinite(degrees + toBody.x() + toBody.y())) {
                return List.of();
            }
            Matrix turn = Matrix.of(Transform.IDENTITY.withRotation(degrees));
            List<Convex> shapes = Colliders.shapes(collider, scale, false);
            for (Convex shape : shapes) {
                shape.rotate(new Rotation(turn.xx(), turn.xy()) {});
                shape.translate(Metres.of(toBody.origin()));
            }
            return shapes;
        }
    }

    /** The same as {@code equals}, whose generated code is slow for a test that every moving body makes in every step. */
    boolean isSameAs(BodyShape other) {
        return Objects.equals(collider, other.collider)
                && !BodyMotion.differ(scale.x(), other.scale.x())
                && !BodyMotion.differ(scale.y(), other.scale.y())
                && (parts == other.parts || parts.equals(other.parts))
                && type == other.type
                && spinsAboutOrigin == other.spinsAboutOrigin
                && isMover == other.isMover
                && massType == other.massType
                && mass == other.mass;
    }

    List<Piece> pieces(EntityBody body) {
        List<Piece> pieces = new ArrayList<>(1);
        if (collider != null) {
            List<Convex> shapes =
                    Colliders.shapes(collider, scale, type != Body.Type.DYNAMIC && !isMover && !collider.sensor());
            for (Convex shape : shapes) {
                boolean isFill = shapes.get(0) instanceof Link && !(shape instanceof Link);
                pieces.add(new Piece(body, pieces.size(), body.node, collider, shape, isFill));
            }
        }
        for (Part part : parts) {
            part.shapes()
                    .forEach(shape ->
                            pieces.add(new Piece(body, pieces.size(), part.node(), part.collider(), shape, false)));
        }
        return pieces;
    }

    /** Spreads the mass evenly over the pieces. Without any, the body turns like a disc a metre across. */
    Mass massOf(List<Piece> pieces) {
        Mass uniform = pieces.isEmpty()
                ? new Mass(new Vector2(), 1, 0.125)
                : Mass.create(
                        pieces.stream().map(piece -> piece.fixture.createMass()).toList());
        Mass scaled = new Mass(
                spinsAboutOrigin ? new Vector2() : uniform.getCenter(),
                mass,
                uniform.getInertia() * mass / uniform.getMass());
        scaled.setType(massType);
        return scaled;
    }
}
