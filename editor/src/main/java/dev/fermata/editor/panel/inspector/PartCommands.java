package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Body;
import dev.fermata.api.Collider;
import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.OpenScripts;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.Texts;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.physics.PhysicsFlaws;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.render.Figure;
import dev.fermata.runtime.transform.Pivots;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The commands that add a component or a script to the inspected entities, and those for one that they have. */
record PartCommands(EntityPlacer placer, SceneDrawings drawings, OpenScripts scripts) {
    /** Offers each component that one of the entities lacks, and each of the project's scripts. */
    List<MenuEntry> additions(InspectedEntities inspected) {
        List<MenuEntry> entries = new ArrayList<>();
        for (ComponentType<?> type : ComponentRegistry.addable()) {
            List<EntityNode> lacking = inspected.entities().stream()
                    .filter(entity -> !entity.has(type))
                    .toList();
            if (!lacking.isEmpty()) {
                entries.add(new MenuEntry(
                        Texts.sentenceCase(type.key()),
                        () -> inspected.edit("Add " + type.key(), gesture -> add(gesture, type, lacking))));
            }
        }
        for (String name : inspected.schema().classes().names()) {
            boolean ambiguous = ComponentRegistry.addable().stream()
                    .anyMatch(type -> Texts.sentenceCase(type.key()).equals(name));
            entries.add(new MenuEntry(
                    ambiguous ? name + " (script)" : name, () -> placer.addScript(name, inspected.entities())));
        }
        return entries;
    }

    List<MenuEntry> of(SectionModel section) {
        List<MenuEntry> entries = new ArrayList<>();
        section.pauseMode().map(PauseChoices::entries).ifPresent(entries::addAll);
        if (!section.hasHeader()) {
            return entries;
        }
        if (section.canRevert()) {
            entries.add(new MenuEntry("Revert all fields", section::revertAll));
        }
        section.inspected()
                .script(section.part())
                .ifPresent(script -> entries.add(new MenuEntry(
                        "Open " + Folders.name(script.source()), () -> scripts.open(script.source(), 0))));
        if (section.canRemove()) {
            entries.add(new MenuEntry("Remove", section::remove));
        }
        return entries;
    }

    private void add(Gesture gesture, ComponentType<?> type, List<EntityNode> entities) {
        for (EntityNode entity : entities) {
            if (type.equals(PhysicsFeature.COLLIDER)) {
                addCollider(gesture, entity, outlineOf(entity).orElseGet(PhysicsFeature.COLLIDER::initial));
            } else if (type.equals(PhysicsFeature.BODY) && entity.has(MotionFeature.FOLLOWER)) {
                addKinematicBody(gesture, entity);
            } else {
                gesture.write(new Address.OfPart(entity.id(), type), type.defaults());
            }
            // Without a collider, these would fall through the floor.
            if ((type.equals(PhysicsFeature.BODY) || type.equals(PhysicsFeature.MOVER))
                    && !PhysicsFlaws.hasCollider(entity)) {
                outlineOf(entity).ifPresent(outline -> addCollider(gesture, entity, outline));
            }
        }
    }

    /** Files have two switches off by default, for the sake of older scenes; a new collider has them on. */
    private static void addCollider(Gesture gesture, EntityNode entity, Collider outline) {
        gesture.write(entity, PhysicsFeature.COLLIDER, outline.withConcave(true).withCompound(true));
        if (entity.has(MotionFeature.FOLLOWER)
                && !entity.has(PhysicsFeature.BODY)
                && !entity.has(PhysicsFeature.MOVER)) {
            addKinematicBody(gesture, entity);
        }
    }

    /** Only with such a body does a follower push and carry others. */
    private static void addKinematicBody(Gesture gesture, EntityNode follower) {
        gesture.write(
                follower, PhysicsFeature.BODY, PhysicsFeature.BODY.initial().withType(Body.Type.KINEMATIC));
    }

    /** The outline of the entity's shape or sprite, or else its path. */
    private Optional<Collider> outlineOf(EntityNode entity) {
        return drawings.of(entity).stream()
                .map(Drawing::figure)
                .filter(figure -> figure instanceof Figure.Primitive || figure instanceof Figure.Picture)
                .filter(figure -> figure.bounds().width() > 0 && figure.bounds().height() > 0)
                .findFirst()
                .map(figure -> colliderAround(figure, entity))
                .or(() -> colliderAlongPath(entity));
    }

    /** A follower's path is its route, and no outline. */
    private static Optional<Collider> colliderAlongPath(EntityNode entity) {
        try {
            return Optional.ofNullable(entity.get(MotionFeature.PATH))
                    .filter(path -> !entity.has(MotionFeature.FOLLOWER))
                    .map(path -> path.closed() ? Collider.polygon(path.points()) : Collider.polyline(path.points()));
        } catch (IllegalArgumentException tooFewOrTooManyPoints) {
            return Optional.empty();
        }
    }

    private static Collider colliderAround(Figure figure, EntityNode entity) {
        Rect box = figure.bounds();
        if (figure instanceof Figure.Picture) {
            // Adding 0 turns -0 into 0.
            Vec2 middle = Pivots.middle(entity.getOrInitial(Components.SPRITE), box.width(), box.height());
            return Collider.rectangle(box.width(), box.height()).withOffset(middle.plus(Vec2.ZERO));
        }
        return figure instanceof Figure.Primitive primitive && primitive.shape().kind() == Shape.Kind.CIRCLE
                ? Collider.circle(box.width() / 2)
                : Collider.rectangle(box.width(), box.height());
    }
}
