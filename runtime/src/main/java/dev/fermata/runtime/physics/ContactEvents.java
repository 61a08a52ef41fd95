package dev.fermata.runtime.physics;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reports when contacts begin and end, by comparing what each entity touches with what was last reported to it. */
public final class ContactEvents {
    /** Receives the contact events. */
    public interface Listener {
        /** Whether any of the entity's scripts runs in this frame. If none does, its events wait until one does. */
        boolean listens(EntityNode entity);

        /** The normal points out of the other's surface. */
        void begin(EntityNode entity, String other, Vec2 point, Vec2 normal);

        void end(EntityNode entity, String other);
    }

    /** An overlap as one of its two entities sees it. */
    private record Touch(String other, Overlap overlap, boolean isSecond) {
        Vec2 point() {
            return Metres.toPixels(overlap.point());
        }

        Vec2 normal() {
            return Metres.direction(isSecond ? overlap.normal().getNegative() : overlap.normal());
        }
    }

    private ContactEvents() {}

    /**
     * Finds all events before any script runs, since a script may move bodies and query them.
     *
     * @param during the overlaps within the frame, in order; the end of one that is already over is reported in the
     *     next frame
     * @param atEnd the overlaps at the end of the frame
     */
    static void dispatch(World world, List<Overlap> during, List<Overlap> atEnd, Listener listener) {
        Map<EntityNode, List<Touch>> touches = byEntity(atEnd);
        world.with(Touching.TYPE).forEach(entity -> touches.computeIfAbsent(entity, unused -> new ArrayList<>(0)));
        byEntity(during).forEach((entity, brief) -> {
            List<Touch> lasting = touches.computeIfAbsent(entity, unused -> new ArrayList<>());
            List<String> known = entity.getOrInitial(Touching.TYPE).ids();
            brief.removeIf(touch -> known.contains(touch.other()) || has(lasting, touch.other()));
            lasting.addAll(0, brief);
        });
        List<EntityNode> changed = new ArrayList<>();
        touches.forEach((entity, now) -> {
            if (!isUnchanged(now, entity.getOrInitial(Touching.TYPE).ids())) {
                changed.add(entity);
            }
        });
        changed.sort(EntityNode.BY_AGE);
        for (EntityNode entity : changed) {
            if (listener.listens(entity)) {
                dispatch(world, entity, requireNonNull(touches.get(entity)), listener);
            }
        }
    }

    private static void dispatch(World world, EntityNode entity, List<Touch> now, Listener listener) {
        List<String> known = entity.getOrInitial(Touching.TYPE).ids();
        List<String> ids = now.stream().map(Touch::other).toList();
        world.put(entity, Touching.TYPE, ids.isEmpty() ? null : new Touching(ids));
        known.stream().filter(id -> !ids.contains(id)).forEach(id -> listener.end(entity, id));
        now.stream()
                .filter(each -> !known.contains(each.other()))
                .forEach(each -> listener.begin(entity, each.other(), each.point(), each.normal()));
    }

    private static boolean isUnchanged(List<Touch> now, List<String> known) {
        boolean same = now.size() == known.size();
        for (int i = 0; same && i < now.size(); i++) {
            same = now.get(i).other().equals(known.get(i));
        }
        return same;
    }

    private static Map<EntityNode, List<Touch>> byEntity(List<Overlap> overlaps) {
        Map<EntityNode, List<Touch>> touches = new HashMap<>();
        for (Overlap each : overlaps) {
            addTouch(touches, each.first(), each.second(), each);
            addTouch(touches, each.second(), each.first(), each);
        }
        return touches;
    }

    /** A compound body is one thing to others. Its own scripts hear of a contact, and so do those of the part. */
    private static void addTouch(Map<EntityNode, List<Touch>> touches, Piece own, Piece other, Overlap overlap) {
        addTouch(touches, own.body.node, other.body.node, overlap, own == overlap.second());
        if (own.node != own.body.node) {
            addTouch(touches, own.node, other.body.node, overlap, own == overlap.second());
        }
    }

    private static void addTouch(
            Map<EntityNode, List<Touch>> touches, EntityNode own, EntityNode other, Overlap overlap, boolean isSecond) {
        if (own.has(Components.SCRIPTS)) {
            List<Touch> known = touches.computeIfAbsent(own, unused -> new ArrayList<>(2));
            // A tile layer touches with each of its edges.
            if (!has(known, other.id())) {
                known.add(new Touch(other.id(), overlap, isSecond));
            }
        }
    }

    private static boolean has(List<Touch> touches, String other) {
        for (Touch touch : touches) {
            if (touch.other().equals(other)) {
                return true;
            }
        }
        return false;
    }
}
