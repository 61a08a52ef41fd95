package dev.fermata.api;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.host.Require;

/**
 * An image or a part of one, with its pivot on its entity.
 *
 * @param image a path relative to the project
 * @param region the part to draw, in the image's pixels; the whole image if it has no size
 * @param pivot the point that it is placed by, and turns, scales and flips about, from 0,0 at its top left to 1,1 at
 *     its bottom right
 * @param tint multiplies every pixel
 * @param smooth blends pixels when scaled; off keeps pixel art crisp
 * @param order higher is drawn later, so on top; equal orders go as in the hierarchy
 */
public record Sprite(
        @Hint(asset = Hint.Asset.IMAGE) String image,
        Rect region,
        Vec2 pivot,
        Color tint,
        @Hint(row = "Flip") boolean flipX,
        @Hint(row = "Flip") boolean flipY,
        @Hint(label = "Smooth pixels") boolean smooth,
        @Hint(label = "Draw order") int order)
        implements Component {
    private static final Vec2 MIDDLE = new Vec2(0.5, 0.5);

    public Sprite {
        requireNonNull(image, "image");
        requireNonNull(tint, "tint");
        Require.region("region", region);
        Require.finite("pivot", pivot);
    }

    public static Sprite of(String image) {
        return new Sprite(image, Rect.EMPTY, MIDDLE, Color.WHITE, false, false, false, 0);
    }

    public Sprite withImage(String image) {
        return new Sprite(image, region, pivot, tint, flipX, flipY, smooth, order);
    }

    public Sprite withRegion(Rect region) {
        return new Sprite(image, region, pivot, tint, flipX, flipY, smooth, order);
    }

    public Sprite withPivot(Vec2 pivot) {
        return new Sprite(image, region, pivot, tint, flipX, flipY, smooth, order);
    }

    public Sprite withTint(Color tint) {
        return new Sprite(image, region, pivot, tint, flipX, flipY, smooth, order);
    }

    public Sprite withFlip(boolean flipX, boolean flipY) {
        return new Sprite(image, region, pivot, tint, flipX, flipY, smooth, order);
    }

    public Sprite withSmooth(boolean smooth) {
        return new Sprite(image, region, pivot, tint, flipX, flipY, smooth, order);
    }

    public Sprite withOrder(int order) {
        return new Sprite(image, region, pivot, tint, flipX, flipY, smooth, order);
    }
}
