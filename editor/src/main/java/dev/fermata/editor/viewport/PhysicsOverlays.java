package dev.fermata.editor.viewport;

import dev.fermata.api.Body;
import dev.fermata.api.Cell;
import dev.fermata.api.Collider;
import dev.fermata.api.Joint;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.physics.Colliders;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.physics.PhysicsSystem;
import dev.fermata.runtime.tiles.TileOutlines;
import dev.fermata.runtime.tiles.TilesetLookup;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws what the physics sees: colliders and joints, contacts, and velocities. */
record PhysicsOverlays(GraphicsContext graphics, EditableWorld editable, ViewTransform view) {
    private static final Color SOLID = Color.web("#56d364");
    private static final Color SENSOR = Color.web("#d2a8ff");
    private static final Color CONTACT = Color.web("#ff7b72");
    private static final Color VELOCITY = Color.web("#ffd33d");
    private static final Color LIMIT = Color.web("#79c0ff");

    /** The marks of joints keep their size on the screen. */
    private static final double TICK = 5;

    private static final double ARC_RADIUS = 28;
    private static final int ARC_SIDES = 24;
    private static final int COILS = 14;

    private static final double[] DASHES = {4, 3};
    private static final double[] UNBROKEN = {};
    private static final int MOST_CHUNKS = 100;

    /** A velocity's arrow reaches to where the body would be after this many seconds. */
    private static final double ARROW_SECONDS = 0.2;

    /** In screen pixels. */
    private static final double ARROW_HEAD = 6;

    void colliders(List<EntityNode> entities) {
        for (EntityNode entity : entities) {
            Collider collider = entity.get(PhysicsFeature.COLLIDER);
            if (collider != null) {
                graphics.setLineDashes(collider.sensor() || collider.oneWay() ? DASHES : UNBROKEN);
                List<Vec2> outline = Colliders.outline(
                                entity, editable.transforms().shown(entity))
                        .stream()
                        .map(view::toScreen)
                        .toList();
                OutlinePainter.edged(
                        graphics,
                        collider.sensor() ? SENSOR : SOLID,
                        () -> OutlinePainter.polyline(
                                graphics,
                                collider.kind() == Collider.Kind.POLYLINE
                                        ? outline
                                        : Stream.concat(
                                                        outline.stream(),
                                                        outline.stream().limit(1))
                                                .toList()));
                graphics.setLineDashes(UNBROKEN);
            }
            Optional.ofNullable(entity.get(PhysicsFeature.JOINT)).ifPresent(joint -> joint(entity, joint));
        }
    }

    /** Draws nothing if the view is too far out to tell the outlines apart. */
    void tileOutlines(TilesetLookup tilesets) {
        for (EntityNode entity : editable.world().with(Components.TILES)) {
            TileLayer layer = entity.getOrInitial(Components.TILES);
            Matrix toWorld = editable.transforms().shown(entity);
            List<Cell> chunks = toWorld.inverse()
                    .filter(toLayer -> layer.solid() && !entity.selfOrAncestor(GameView::movesWithView))
                    .map(toLayer -> TileOutlines.chunksNear(layer, toLayer.apply(view.region()), MOST_CHUNKS))
                    .orElse(List.of());
            chunks.stream()
                    .filter(chunk -> chunks.size() < MOST_CHUNKS)
                    .flatMap(chunk -> TileOutlines.of(layer, tilesets, chunk).stream())
                    .map(edge -> edge.mapped(view.toScreen().times(toWorld)))
                    .forEach(edge -> {
                        graphics.setLineDashes(edge.oneWay() ? DASHES : UNBROKEN);
                        OutlinePainter.edged(
                                graphics, SOLID, () -> OutlinePainter.line(graphics, edge.from(), edge.to()));
                    });
        }
        graphics.setLineDashes(UNBROKEN);
    }

    void contacts(List<PhysicsSystem.ContactPoint> contacts) {
        graphics.setFill(CONTACT);
        for (PhysicsSystem.ContactPoint contact : contacts) {
            Vec2 at = view.toScreen(contact.point());
            Vec2 reach = contact.normal().times(7);
            OutlinePainter.edged(
                    graphics, CONTACT, () -> OutlinePainter.line(graphics, at.minus(reach), at.plus(reach)));
            OutlinePainter.dot(graphics, at, 2.5);
        }
    }

    void velocities() {
        for (EntityNode entity : editable.world().with(PhysicsFeature.BODY)) {
            Body body = entity.getOrInitial(PhysicsFeature.BODY);
            if (body.type() != Body.Type.STATIC && !entity.has(PhysicsFeature.MOVER)) {
                arrow(entity, body.velocity());
            }
        }
        for (EntityNode entity : editable.world().with(PhysicsFeature.MOVER)) {
            arrow(entity, entity.getOrInitial(PhysicsFeature.MOVER).velocity());
        }
    }

    private void arrow(EntityNode entity, Vec2 velocity) {
        Vec2 arrow = velocity.times(ARROW_SECONDS * view.zoom());
        if (arrow.length() > 2) {
            Vec2 from = onScreen(entity, Vec2.ZERO);
            OutlinePainter.arrow(graphics, VELOCITY, from, from.plus(arrow), ARROW_HEAD);
        }
    }

    private void joint(EntityNode entity, Joint joint) {
        Vec2 anchor = onScreen(entity, joint.anchor());
        EntityNode other = editable.world().find(joint.other());
        OutlinePainter.edged(graphics, SOLID, () -> OutlinePainter.ring(graphics, anchor, 4));
        if (joint.kind() == Joint.Kind.DISTANCE && other != null) {
            rod(joint, onScreen(other, joint.otherAnchor()), anchor);
        } else if (joint.limited() && other != null) {
            hingeLimits(
                    joint,
                    anchor,
                    editable.transforms().rotation(other),
                    editable.transforms().rotation(entity));
        }
    }

    /** A spring is a zigzag, and each limit a tick across the rod. */
    private void rod(Joint joint, Vec2 from, Vec2 to) {
        Vec2 along = to.minus(from).normalized();
        Vec2 across = new Vec2(along.y(), -along.x()).times(TICK);
        List<Vec2> line = IntStream.rangeClosed(0, COILS)
                .mapToObj(i -> from.plus(to.minus(from).times((double) i / COILS))
                        .plus(across.times(joint.spring() == 0 || i < 2 || i > COILS - 2 ? 0 : i % 2 * 2 - 1)))
                .toList();
        OutlinePainter.edged(graphics, SOLID, () -> OutlinePainter.polyline(graphics, line));
        for (double length : joint.limited() ? List.of(joint.min(), joint.max()) : List.<Double>of()) {
            Vec2 at = from.plus(along.times(length * view.zoom()));
            OutlinePainter.edged(
                    graphics, LIMIT, () -> OutlinePainter.line(graphics, at.minus(across), at.plus(across)));
        }
    }

    /** Draws the sector within which the entity's x axis may point, and that axis. */
    private void hingeLimits(Joint joint, Vec2 pivot, double otherRotation, double ownRotation) {
        double span = Math.max(-360, Math.min(360, joint.max() - joint.min()));
        List<Vec2> sector = new ArrayList<>(List.of(pivot));
        for (int i = 0; i <= ARC_SIDES; i++) {
            sector.add(pivot.plus(Vec2.ofAngle(otherRotation + joint.min() + span * i / ARC_SIDES)
                    .times(ARC_RADIUS)));
        }
        OutlinePainter.edged(graphics, LIMIT, () -> OutlinePainter.polygon(graphics, sector));
        Vec2 tip = pivot.plus(Vec2.ofAngle(ownRotation).times(ARC_RADIUS + TICK));
        OutlinePainter.edged(graphics, SOLID, () -> OutlinePainter.line(graphics, pivot, tip));
    }

    private Vec2 onScreen(EntityNode entity, Vec2 own) {
        return view.toScreen(editable.transforms().shown(entity).apply(own));
    }
}
