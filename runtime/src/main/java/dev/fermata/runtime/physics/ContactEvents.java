package dev.fermata.runtime.physics;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dyn4j.geometry.Vector2;

/** Tells entities when a contact begins and ends, by comparing what they touch with what they were last told. */
public final class ContactEvents {
    /** Who hears of contacts. */
    public interface Listener {
        /** Whether any of the entity's scripts runs in this frame. One that doesn't is told when it does again. */
        boolean listens(EntityNode entity);

        /** The normal points out of the other's surface. */
        void begin(EntityNode entity, String other, Vec2 point, Vec2 normal);

        void end(EntityNode entity, String other);
    }

    /** The ids that an entity's scripts know it to touch. */
    public record Touching(List<String> ids) {
        public Touching {
            ids = List.copyOf(ids);
        }
    }

    private static final ComponentType<Touching> TOUCHING =
            ComponentType.register("touching", Touching.class, new Touching(List.of()));

    private record Meeting(String other, Vec2 point, Vec2 normal) {}

    private ContactEvents() {}

    /**
     * All is worked out before any script runs, since a script may move things and ask about them.
     *
     * @param during what touched in the course of the frame, in order; if it has parted, its end is told in the next
     * @param atEnd what touches now
     */
    static void tell(World world, List<Overlap> during, List<Overlap> atEnd, Listener listener) {
        Map<EntityNode, List<Meeting>> meetings = byEntity(atEnd);
        world.with(TOUCHING).forEach(entity -> meetings.putIfAbsent(entity, new ArrayList<>()));
        byEntity(during).forEach((entity, brief) -> {
            List<Meeting> lasting = meetings.computeIfAbsent(entity, unused -> new ArrayList<>());
            List<String> known = entity.getOrInitial(TOUCHING).ids();
            brief.removeIf(meeting -> known.contains(meeting.other()) || has(lasting, meeting.other()));
            lasting.addAll(0, brief);
        });
        List<EntityNode> changed = new ArrayList<>();
        meetings.forEach((entity, now) -> {
            if (!areKnown(now, entity.getOrInitial(TOUCHING).ids())) {
                changed.add(entity);
            }
        });
        changed.sort(EntityNode.BY_AGE);
        for (EntityNode entity : changed) {
            if (listener.listens(entity)) {
                tell(world, entity, requireNonNull(meetings.get(entity)), listener);
            }
        }
    }

    private static void tell(World world, EntityNode entity, List<Meeting> now, Listener listener) {
        List<String> known = entity.getOrInitial(TOUCHING).ids();
        List<String> ids = now.stream().map(Meeting::other).toList();
        world.put(entity, TOUCHING, ids.isEmpty() ? null : new Touching(ids));
        known.stream().filter(id -> !ids.contains(id)).forEach(id -> listener.end(entity, id));
        now.stream()
                .filter(each -> !known.contains(each.other()))
                .forEach(each -> listener.begin(entity, each.other(), each.point(), each.normal()));
    }

    private static boolean areKnown(List<Meeting> now, List<String> known) {
        boolean same = now.size() == known.size();
        for (int i = 0; same && i < now.size(); i++) {
            same = now.get(i).other().equals(known.get(i));
        }
        return same;
    }

    private static Map<EntityNode, List<Meeting>> byEntity(List<Overlap> overlaps) {
        Map<EntityNode, List<Meeting>> meetings = new HashMap<>();
        for (Overlap each : overlaps) {
            note(meetings, each.first().node, each.second().node, each.point(), each.normal());
            note(
                    meetings,
                    each.second().node,
                    each.first().node,
                    each.point(),
                    each.normal().getNegative());
        }
        return meetings;
    }

    private static void note(
            Map<EntityNode, List<Meeting>> meetings, EntityNode own, EntityNode other, Vector2 point, Vector2 normal) {
        if (own.has(Components.SCRIPTS)) {
            List<Meeting> known = meetings.computeIfAbsent(own, unused -> new ArrayList<>());
            // A tile layer touches with each of its edges.
            if (!has(known, other.id())) {
                known.add(new Meeting(other.id(), Metres.toPixels(point), Metres.direction(normal)));
            }
        }
    }

    private static boolean has(List<Meeting> meetings, String other) {
        return meetings.stream().anyMatch(meeting -> meeting.other().equals(other));
    }
}
