package dev.fermata.runtime.particles;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.api.particles.Emitter;
import dev.fermata.runtime.render.Figure;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.render.Pixels;
import dev.fermata.runtime.value.Colors;
import dev.fermata.runtime.value.LruCache;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;

/** Makes the pictures of particles. A life's change of colour has a few dozen steps, so that particles share their pictures. */
final class ParticlePictures {
    private static final int MAX_STEPS = 32;

    /** The most pixels in the pictures of one life. A large image gets fewer steps. */
    private static final int MAX_PIXELS = 1 << 22;

    // The sides of a round picture. It is drawn without smoothing, so it should be about as large as it shows.
    private static final int SMALLEST = 8;
    private static final int LARGEST = 128;

    /**
     * The pictures of a life, from its start to its end.
     *
     * @param side the longer side of each, in pixels
     */
    record Fade(List<Figure.Picture> steps, int side) {
        /** The life goes from 0 up to, but not including, 1. */
        Figure.Picture at(double life) {
            return steps.get((int) (life * steps.size()));
        }

        long pixels() {
            return steps.size() * (256 + (long) side * side);
        }
    }

    private record Look(
            Emitter.Kind kind, String image, Rect region, long revision, int side, Color start, Color end) {}

    private final Images images;
    private final LruCache<Look, Fade> cache = new LruCache<>(4L * MAX_PIXELS, Fade::pixels);

    ParticlePictures(Images images) {
        this.images = images;
    }

    /** The size is that of the largest particle, in pixels of the screen. */
    Fade of(Emitter emitter, double size) {
        Emitter.Kind kind =
                emitter.kind() == Emitter.Kind.IMAGE && emitter.image().isEmpty()
                        ? Emitter.Kind.SQUARE
                        : emitter.kind();
        // The cast comes before the bounds, since a scale that overflows can make the size NaN.
        int side = switch (kind) {
            case SQUARE, IMAGE -> 1;
            case CIRCLE, GLOW -> Integer.highestOneBit(2 * Math.max(SMALLEST, Math.min((int) size, LARGEST)) - 1);
        };
        return cache.get(
                new Look(
                        kind,
                        emitter.image(),
                        emitter.region(),
                        images.revision(),
                        side,
                        emitter.startColor(),
                        emitter.endColor()),
                this::make);
    }

    private Fade make(Look look) {
        Sprite sprite = Sprite.of(look.image()).withRegion(look.region());
        boolean isImage = look.kind() == Emitter.Kind.IMAGE;
        BufferedImage white = isImage ? images.pixels(sprite) : shape(look.kind(), look.side());
        int side = Math.max(white.getWidth(), white.getHeight());
        int count = look.start().equals(look.end())
                ? 1
                : (int) Math.max(1, Math.min(MAX_STEPS, MAX_PIXELS / ((long) side * side)));
        return new Fade(
                IntStream.range(0, count)
                        .mapToObj(i -> Colors.between(look.start(), look.end(), i / Math.max(1.0, count - 1)))
                        .map(tint -> isImage ? images.pixels(sprite.withTint(tint)) : Pixels.tinted(white, tint))
                        .map(pixels -> new Figure.Picture(pixels, false, false, false))
                        .toList(),
                side);
    }

    private static BufferedImage shape(Emitter.Kind kind, int side) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        double radius = side / 2.0;
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double distance = new Vec2(x + 0.5 - radius, y + 0.5 - radius).length();
                double inside = Math.max(0, 1 - distance * distance / (radius * radius));
                double opacity = switch (kind) {
                    case SQUARE, IMAGE -> 1;
                    case CIRCLE -> Math.max(0, Math.min(radius + 0.25 - distance, 1));
                    case GLOW -> inside * inside;
                };
                image.setRGB(x, y, ((int) Math.round(255 * opacity) << 24) | 0xffffff);
            }
        }
        return image;
    }
}
