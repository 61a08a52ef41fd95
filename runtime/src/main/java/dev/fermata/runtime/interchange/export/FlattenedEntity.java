package dev.fermata.runtime.interchange.export;

import dev.fermata.api.Collider;
import dev.fermata.api.Color;
import dev.fermata.api.Parallax;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Text;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.aseprite.AsepriteFile;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An entity combined with what it inherits from its ancestors, since Tiled's objects don't nest.
 *
 * @param toWorld without parallax
 * @param visible its own visibility, leaving aside its folder's
 * @param folder the nearest ancestor that is a folder
 */
record FlattenedEntity(
        EntityData entity,
        Role role,
        Matrix toWorld,
        Vec2 parallax,
        boolean visible,
        @Nullable FlattenedEntity folder) {
    /** What an entity becomes. */
    enum Role {
        /** A group or an object layer. */
        FOLDER,
        TILES,
        IMAGE,
        OBJECT
    }

    /**
     * Flattens a scene in drawing order, without its header. Only empty folders are listed; the others are reached
     * through their content.
     */
    static List<FlattenedEntity> all(Snapshot scene, Optional<EntityData> header, ConversionReport report) {
        Set<String> parents = scene.entities().stream()
                .map(entity -> entity.treePosition().parent())
                .collect(Collectors.toSet());
        Map<String, FlattenedEntity> byId = new HashMap<>();
        List<FlattenedEntity> all = new ArrayList<>();
        for (EntityData entity : scene.entities()) {
            FlattenedEntity parent = byId.get(entity.treePosition().parent());
            boolean hasChildren = parents.contains(entity.id());
            if (parent != null && parent.hasSprite() && !hasChildren && isOnlyAPart(entity)) {
                // A sprite's own collider is left out too. An import makes both from the tile again.
                report.add(entity, "the component \"collider\" is left out");
                continue;
            }
            FlattenedEntity flattened = under(parent, entity, hasChildren);
            RangeCheck.check(entity, flattened.toWorld);
            byId.put(entity.id(), flattened);
            UnsupportedParts.report(entity, flattened.role, report);
            if (parent != null && parent.role != Role.FOLDER) {
                report.add(entity, "a child of an object or of a tile layer comes after it instead");
            }
            if (!(flattened.role == Role.FOLDER && hasChildren) && !header.equals(Optional.of(entity))) {
                all.add(flattened);
            }
        }
        all.sort(Comparator.comparingInt(FlattenedEntity::order));
        return all;
    }

    /** Whether it has no component that shows or collides. */
    static boolean isBare(EntityData entity) {
        return UnsupportedParts.EXPORTED_COMPONENTS.stream().noneMatch(entity::has);
    }

    /** The enclosing folders, outermost first. */
    List<FlattenedEntity> folders() {
        List<FlattenedEntity> folders = new ArrayList<>();
        for (FlattenedEntity above = folder; above != null; above = above.folder) {
            folders.add(0, above);
        }
        return folders;
    }

    boolean hasSprite() {
        return !entity.getOrInitial(Components.SPRITE).image().isEmpty();
    }

    /** The tint and opacity that this object needs its layer to have, or null if any will do. */
    @Nullable
    Color tint() {
        Text text = entity.get(Components.TEXT);
        return hasSprite()
                ? entity.getOrInitial(Components.SPRITE).tint()
                : text == null ? null : Color.WHITE.withAlpha(text.color().alpha());
    }

    /** Whether it is neither turned nor scaled. */
    boolean isUpright() {
        return isUpright(toWorld);
    }

    private static boolean isOnlyAPart(EntityData entity) {
        Collider collider = entity.getOrInitial(PhysicsFeature.COLLIDER);
        return collider.compound()
                && !collider.sensor()
                && entity.scripts().entries().isEmpty()
                && ComponentRegistry.addable().stream().filter(entity::has).count() == 1;
    }

    private static boolean isUpright(Matrix matrix) {
        return matrix.xx() == 1 && matrix.xy() == 0 && matrix.yx() == 0 && matrix.yy() == 1;
    }

    private int order() {
        if (role == Role.TILES) {
            return entity.getOrInitial(Components.TILES).order();
        }
        return hasSprite()
                ? entity.getOrInitial(Components.SPRITE).order()
                : entity.has(Components.TEXT)
                        ? entity.getOrInitial(Components.TEXT).order()
                        : entity.getOrInitial(Components.SHAPE).order();
    }

    private static FlattenedEntity under(@Nullable FlattenedEntity parent, EntityData entity, boolean hasChildren) {
        Matrix toWorld = (parent == null ? Matrix.IDENTITY : parent.toWorld).times(Matrix.of(entity.transform()));
        Vec2 parallax = parent == null ? new Vec2(1, 1) : parent.parallax;
        Parallax own = entity.get(ViewFeature.PARALLAX);
        // Each ancestor adds its own lag behind the camera.
        parallax = own == null ? parallax : parallax.plus(new Vec2(own.x() - 1, own.y() - 1));
        boolean inFolder = parent == null || parent.role == Role.FOLDER;
        FlattenedEntity folder = parent == null || inFolder ? parent : parent.folder;
        boolean visible = entity.info().visible() && (parent == null || inFolder || parent.visible);
        Role role = roleOf(entity, toWorld, hasChildren);
        // Folders are written by recursion, and a hierarchy may be deeper than a stack.
        boolean tooDeep =
                role == Role.FOLDER && folder != null && folder.folders().size() >= LayerGroup.MAX_DEPTH;
        return new FlattenedEntity(entity, tooDeep ? Role.OBJECT : role, toWorld, parallax, visible, folder);
    }

    private static Role roleOf(EntityData entity, Matrix toWorld, boolean hasChildren) {
        boolean layer = entity.info().tags().contains(ImportProperties.LAYER);
        if (entity.has(Components.TILES)) {
            return Role.TILES;
        }
        if (isBare(entity)) {
            return layer || hasChildren ? Role.FOLDER : Role.OBJECT;
        }
        Sprite sprite = entity.getOrInitial(Components.SPRITE);
        boolean plain = !sprite.image().isEmpty() && !sprite.flipX() && !sprite.flipY() && isUpright(toWorld);
        boolean still = sprite.region().equals(Rect.EMPTY) || AsepriteFile.isNamed(sprite.image());
        return plain && (entity.has(ViewFeature.REPEAT) || (layer && still)) && !entity.has(AnimationFeature.ANIMATION)
                ? Role.IMAGE
                : Role.OBJECT;
    }
}
