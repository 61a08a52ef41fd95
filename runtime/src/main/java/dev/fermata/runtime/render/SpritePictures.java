package dev.fermata.runtime.render;

import dev.fermata.api.Sprite;
import dev.fermata.runtime.transform.Pivots;
import dev.fermata.runtime.world.EntityNode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Remembers each entity's last picture, since looking it up in {@link Images} costs a good part of drawing it. */
final class SpritePictures {
    /** Larger pictures are left to the cache of {@link Images}. Few of them fit a screen. */
    private static final int LARGEST = 64 * 64;

    /** After taking in this many pixels it starts afresh, or it could hold on to all that {@link Images} has dropped. */
    private static final int MOST_PIXELS = 1 << 24;

    private final Images images;
    private long revision;
    private int pixelsTaken;

    // All are by the number of a node. A picture is valid for any node with that very sprite, in any world.
    private @Nullable Sprite[] sprites = {};
    private Figure.@Nullable Picture[] pictures = {};
    private double[] spans = {};

    SpritePictures(Images images) {
        this.images = images;
    }

    /** Returns null unless the picture is remembered. It never reads an image, nor the sprite itself. */
    Figure.@Nullable Picture known(EntityNode entity, Sprite sprite) {
        int number = entity.number();
        return number >= 0 && number < sprites.length && sprites[number] == sprite && revision == images.revision()
                ? pictures[number]
                : null;
    }

    /** The {@link Pivots#span} of an entity whose picture is {@link #known}. */
    double span(EntityNode entity) {
        return spans[entity.number()];
    }

    /** Returns null if the sprite has no image. */
    Figure.@Nullable Picture of(EntityNode entity, Sprite sprite) {
        Figure.Picture picture = known(entity, sprite);
        if (picture == null && !sprite.image().isEmpty()) {
            picture = new Figure.Picture(images.pixels(sprite), sprite.flipX(), sprite.flipY(), sprite.smooth());
            remember(entity.number(), sprite, picture);
        }
        return picture;
    }

    private void remember(int number, Sprite sprite, Figure.Picture picture) {
        int pixels = picture.pixels().getWidth() * picture.pixels().getHeight();
        if (number < 0 || pixels > LARGEST) {
            return;
        }
        if (revision != images.revision() || pixelsTaken > MOST_PIXELS) {
            revision = images.revision();
            pixelsTaken = 0;
            Arrays.fill(sprites, null);
            Arrays.fill(pictures, null);
        }
        if (number >= sprites.length) {
            sprites = Arrays.copyOf(sprites, 2 * number + 1);
            pictures = Arrays.copyOf(pictures, sprites.length);
            spans = Arrays.copyOf(spans, sprites.length);
        }
        sprites[number] = sprite;
        pictures[number] = picture;
        spans[number] = Pivots.span(
                sprite, Math.max(picture.pixels().getWidth(), picture.pixels().getHeight()));
        pixelsTaken += pixels;
    }
}
