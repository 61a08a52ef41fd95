package dev.fermata.runtime.interchange.export;

import dev.fermata.api.Collider;
import dev.fermata.api.Shape;
import dev.fermata.api.Text;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.SceneBuilder;
import dev.fermata.runtime.interchange.tiled.ObjectOutline;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.PauseMode;
import java.util.List;
import java.util.stream.Stream;

/** Reports the parts of an entity that Tiled has no place for. */
final class UnsupportedParts {
    /** An entity is exported as the first of these that it has. */
    static final List<ComponentType<?>> EXPORTED_COMPONENTS = List.of(
            Components.TILES,
            Components.SPRITE,
            Components.TEXT,
            Components.SHAPE,
            PhysicsFeature.COLLIDER,
            MotionFeature.PATH);

    private UnsupportedParts() {}

    static void report(EntityData entity, FlattenedEntity.Role role, ConversionReport report) {
        ComponentType<?> exported =
                EXPORTED_COMPONENTS.stream().filter(entity::has).findFirst().orElse(null);
        for (ComponentType<?> type : ComponentRegistry.addable()) {
            boolean kept = type == exported
                    || type == ViewFeature.PARALLAX
                    || (type == ViewFeature.REPEAT && role == FlattenedEntity.Role.IMAGE)
                    || (type == AnimationFeature.ANIMATION && exported == Components.SPRITE)
                    || (type == PhysicsFeature.COLLIDER && exported == Components.SHAPE && isSensorOfItsShape(entity))
                    || (type == MotionFeature.PATH
                            && exported == PhysicsFeature.COLLIDER
                            && isOutlineOfItsCollider(entity));
            if (entity.has(type) && !kept) {
                report.add(entity, "the component \"" + type.key() + "\" is left out");
            }
        }
        Text text = entity.getOrInitial(Components.TEXT);
        if (!text.font().isEmpty() || text.wrap() > 0 || text.outlineWidth() > 0) {
            report.add(entity, "a text's font, wrapping and outline are left out");
        }
        for (String key : entity.getOrInitial(Components.UNKNOWN).byKey().names()) {
            report.add(entity, "what Fermata doesn't know in \"" + key + "\" is left out");
        }
        if (!entity.scripts().entries().isEmpty()) {
            report.add(entity, "scripts are left out");
        }
        if (role == FlattenedEntity.Role.IMAGE
                && entity.getOrInitial(ViewFeature.REPEAT).isBounded()) {
            report.add(entity, "an image that repeats within an area repeats without end");
        }
        if (entity.has(Components.PREFAB)) {
            report.add(entity, "the link to a prefab is left out");
        }
        if (entity.info().pauseMode() != PauseMode.INHERIT) {
            report.add(entity, "the pause mode is left out");
        }
        if (entity.getOrInitial(Components.SPRITE).smooth()) {
            report.add(entity, "a sprite's \"smooth\" is left out");
        }
    }

    /** Whether an import would recreate this collider from the shape. */
    private static boolean isSensorOfItsShape(EntityData entity) {
        Shape shape = entity.getOrInitial(Components.SHAPE);
        Stream<Collider> candidates = shape.kind() == Shape.Kind.CIRCLE
                ? Stream.of(shape.radius())
                        .filter(radius -> radius >= SceneBuilder.MIN_SIZE)
                        .flatMap(radius -> Stream.of(Collider.circle(radius), ObjectOutline.scalableCircle(radius)))
                : Stream.of(shape)
                        .filter(box -> box.width() > 0 && box.height() > 0)
                        .map(box -> Collider.rectangle(box.width(), box.height()));
        return candidates.anyMatch(collider -> collider.withSensor(true).equals(entity.get(PhysicsFeature.COLLIDER)));
    }

    /** Whether an import would recreate this path from the collider. */
    private static boolean isOutlineOfItsCollider(EntityData entity) {
        Collider collider = entity.getOrInitial(PhysicsFeature.COLLIDER);
        return !entity.getOrInitial(MotionFeature.PATH).smooth()
                && collider.offset().equals(Vec2.ZERO)
                && collider.points()
                        .equals(entity.getOrInitial(MotionFeature.PATH).points());
    }
}
