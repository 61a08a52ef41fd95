package dev.fermata.runtime.render;

import dev.fermata.api.Color;
import dev.fermata.api.Shape;
import dev.fermata.api.Sprite;
import dev.fermata.api.image.NineSlice;
import dev.fermata.api.menu.Button;
import dev.fermata.runtime.menu.ButtonState;
import dev.fermata.runtime.menu.MenuFeature;
import dev.fermata.runtime.value.Colors;
import dev.fermata.runtime.value.LruCache;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Changes the figures of an entity that is a button or a nine-slice panel. */
final class MenuFigures {
    /** The cache may hold this many pixels, or 64 MB. A panel that grows makes a new image in every frame. */
    private static final long CACHED_PIXELS = 1 << 24;

    private record Panel(BufferedImage source, NineSlice slices) {}

    private final Images images;
    private final LruCache<Panel, BufferedImage> panels = new LruCache<>(CACHED_PIXELS, Pixels::weight);

    MenuFigures(Images images) {
        this.images = images;
    }

    /** Returns a consumer that takes the entity's plain drawings, and hands on the changed ones. */
    Consumer<Drawing> applying(EntityNode entity, Consumer<Drawing> out) {
        if (!entity.has(MenuFeature.BUTTON) && !entity.has(MenuFeature.NINE_SLICE)) {
            return out;
        }
        Color tint = tintOf(entity);
        return drawing -> changed(entity, drawing.figure(), tint)
                .ifPresent(figure -> out.accept(new Drawing(entity, drawing.toWorld(), drawing.order(), figure)));
    }

    private Optional<Figure> changed(EntityNode entity, Figure figure, Color tint) {
        if (figure instanceof Figure.Primitive plain) {
            Shape shape = plain.shape();
            return Optional.of(new Figure.Primitive(shape.withFill(Colors.times(shape.fill(), tint))
                    .withStroke(Colors.times(shape.stroke(), tint), shape.strokeWidth())));
        }
        if (figure instanceof Figure.TextOutline text) {
            return Optional.of(new Figure.TextOutline(text.outline(), text.bounds(), Colors.times(text.color(), tint)));
        }
        Sprite sprite = entity.getOrInitial(Components.SPRITE);
        return sliced(
                        images.pixels(sprite.withTint(Colors.times(sprite.tint(), tint))),
                        entity.get(MenuFeature.NINE_SLICE))
                .map(pixels -> new Figure.Picture(pixels, sprite.flipX(), sprite.flipY(), sprite.smooth()));
    }

    /** A panel is one image, so that no seam shows at any zoom. */
    private Optional<BufferedImage> sliced(BufferedImage source, @Nullable NineSlice slices) {
        if (slices == null || source == Images.PLACEHOLDER) {
            return Optional.of(source);
        }
        return Optional.of(slices.withSize(Math.rint(slices.width()), Math.rint(slices.height())))
                .filter(whole -> whole.width() > 0 && whole.height() > 0)
                .map(whole -> panels.get(new Panel(source, whole), panel -> NineSlices.compose(source, whole)));
    }

    private static Color tintOf(EntityNode entity) {
        Button button = entity.get(MenuFeature.BUTTON);
        if (button == null) {
            return Color.WHITE;
        }
        EntityNode root = entity;
        for (EntityNode above = entity; above != null; above = above.parent()) {
            root = above;
        }
        return root.getOrInitial(ButtonState.TYPE).tintOf(entity.id(), button);
    }
}
