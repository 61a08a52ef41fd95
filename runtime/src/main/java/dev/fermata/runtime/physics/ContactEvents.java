package dev.fermata.runtime.physics;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.dyn4j.world.WorldCollisionData;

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

    /** The ids that an entity's scripts know it to touch, oldest first. */
    public record Touching(List<String> ids) {
        public Touching {
            ids = List.copyOf(ids);
        }
    }

    private static final ComponentType<Touching> TOUCHING =
            ComponentType.register("touching", Touching.class, new Touching(List.of()));

    private record Touch(String other, Vec2 point, Vec2 normal) {}

    private ContactEvents() {}

    /** All is worked out before any script runs, since a script may move things and ask about them. */
    static void tell(
            World world,
            List<WorldCollisionData<Rigid>> pairs,
            Predicate<WorldCollisionData<Rigid>> counts,
            Listener listener) {
        Map<EntityNode, List<Touch>> touches = new TreeMap<>(EntityNode.BY_AGE);
        world.with(TOUCHING).forEach(entity -> touches.put(entity, new ArrayList<>()));
        for (WorldCollisionData<Rigid> pair : pairs) {
            note(touches, pair, pair.getBody1().node, pair.getBody2().node, counts);
            note(touches, pair, pair.getBody2().node, pair.getBody1().node, counts);
        }
        touches.forEach((entity, now) -> {
            List<String> known = entity.getOrInitial(TOUCHING).ids();
            List<String> ids = now.stream().map(Touch::other).toList();
            if (!ids.equals(known) && listener.listens(entity)) {
                world.put(entity, TOUCHING, ids.isEmpty() ? null : new Touching(ids));
                known.stream().filter(id -> !ids.contains(id)).forEach(id -> listener.end(entity, id));
                now.stream()
                        .filter(touch -> !known.contains(touch.other()))
                        .forEach(touch -> listener.begin(entity, touch.other(), touch.point(), touch.normal()));
            }
        });
    }

    private static void note(
            Map<EntityNode, List<Touch>> touches,
            WorldCollisionData<Rigid> pair,
            EntityNode own,
            EntityNode other,
            Predicate<WorldCollisionData<Rigid>> counts) {
        if (own.has(Components.SCRIPTS) && counts.test(pair)) {
            Vec2 point = Metres.toPixels(
                    pair.getContactConstraint().getContacts().get(0).getPoint());
            Vec2 normal = Metres.direction(
                    pair.getContactConstraint().getNormal().product(own == pair.getBody1().node ? 1 : -1));
            List<Touch> known = touches.computeIfAbsent(own, unused -> new ArrayList<>());
            // A tile layer touches with each of its edges.
            if (known.stream().noneMatch(touch -> touch.other().equals(other.id()))) {
                known.add(new Touch(other.id(), point, normal));
            }
        }
    }
}
