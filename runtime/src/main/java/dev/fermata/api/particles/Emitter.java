package dev.fermata.api.particles;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Color;
import dev.fermata.api.Component;
import dev.fermata.api.Hint;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.api.host.Require;
import java.util.function.Consumer;

/**
 * Gives off particles: steadily, and in bursts from {@code Entity.emitParticles}. They are only drawn, and touch nothing.
 * Each follows from its number and its age, so a change to these fields reaches those that are already flying.
 * They pause with their entity, vanish with it, and use none of the game's randomness.
 *
 * @param image a path relative to the project, for the kind {@link Kind#IMAGE}; the colours multiply its pixels
 * @param region the part of the image to draw, in its pixels; all of it if this has no size
 * @param emitting whether it gives off its rate; bursts and flying particles don't depend on it
 * @param rate particles in a second
 * @param burst how many it gives off at once in its first frame
 * @param lifetime the most seconds that a particle lasts
 * @param width with {@code height}, the rectangle around the entity in which particles start
 * @param direction degrees clockwise from the entity's x axis
 * @param spread the degrees of the fan around that direction; 360 is all around
 * @param speed pixels a second, at the start
 * @param drag slows a particle, so that it gets no further than its speed divided by this
 * @param gravity pixels a second that its velocity gains in each second, along the world's axes
 * @param variation the share by which a particle's lifetime, speed and size may fall short
 * @param attached moves flying particles with the entity; otherwise a moving one leaves a trail
 * @param seed chooses other random numbers
 * @param order higher is drawn later, so on top
 */
public record Emitter(
        Kind kind,
        @Hint(asset = Hint.Asset.IMAGE, when = "kind=image") String image,
        @Hint(when = "kind=image") Rect region,
        boolean emitting,
        @Hint(unit = "/s", min = 0, max = Emitter.MAX_RATE) double rate,

        @Hint(label = "First burst", min = 0, max = Emitter.MAX_PARTICLES)
        int burst,

        @Hint(unit = "s", min = 0.01, max = Emitter.MAX_LIFETIME)
        double lifetime,

        @Hint(row = "Area", min = 0) double width,
        @Hint(row = "Area", min = 0) double height,
        @Hint(unit = "°") double direction,
        @Hint(unit = "°", min = 0, max = 360) double spread,
        @Hint(unit = "px/s", min = 0) double speed,
        @Hint(min = 0) double drag,
        Vec2 gravity,
        @Hint(unit = "px", min = 0) double startSize,
        @Hint(unit = "px", min = 0) double endSize,
        Color startColor,
        Color endColor,
        @Hint(min = 0, max = 1) double variation,
        boolean attached,
        int seed,
        @Hint(label = "Draw order") int order)
        implements Component {
    /** The most particles in a burst, and the most that one emitter shows. The newest are kept. */
    public static final int MAX_PARTICLES = 50_000;

    /** The most particles in a second. */
    public static final double MAX_RATE = 20_000;
    /** The longest lifetime, in seconds. */
    public static final double MAX_LIFETIME = 30;

    /** The bound of the other numbers, which keeps every position finite. */
    private static final double LARGEST = 1e6;

    /** What a particle looks like. */
    public enum Kind {
        CIRCLE,
        SQUARE,
        /** A circle that fades toward its edge. */
        GLOW,
        /** The emitter's image, with its longer side at the particle's size. */
        IMAGE
    }

    public Emitter {
        requireNonNull(kind, "kind");
        requireNonNull(image, "image");
        requireNonNull(startColor, "startColor");
        requireNonNull(endColor, "endColor");
        for (double side : new double[] {region.x(), region.y(), region.width(), region.height()}) {
            Require.within("region", side, 0, LARGEST);
        }
        Require.within("rate", rate, 0, MAX_RATE);
        Require.within("burst", burst, 0, MAX_PARTICLES);
        Require.within("lifetime", lifetime, 0.01, MAX_LIFETIME);
        Require.within("spread", spread, 0, 360);
        Require.within("variation", variation, 0, 1);
        Require.within("width", width, 0, LARGEST);
        Require.within("height", height, 0, LARGEST);
        Require.within("speed", speed, 0, LARGEST);
        Require.within("drag", drag, 0, LARGEST);
        Require.within("startSize", startSize, 0, LARGEST);
        Require.within("endSize", endSize, 0, LARGEST);
        Require.within("direction", direction, -LARGEST, LARGEST);
        Require.within("gravity", gravity.length(), 0, LARGEST);
    }

    /** A fountain of white dots that fade, with this many in a second. */
    public static Emitter of(double rate) {
        return new Emitter(
                Kind.CIRCLE,
                "",
                Rect.EMPTY,
                true,
                rate,
                0,
                1,
                0,
                0,
                -90,
                40,
                80,
                0,
                Vec2.ZERO,
                6,
                2,
                Color.WHITE,
                Color.WHITE.withAlpha(0),
                0.3,
                false,
                0,
                0);
    }

    /** Also sets the kind. */
    public Emitter withImage(String image) {
        return withKind(Kind.IMAGE).copy(fields -> fields.image = image);
    }

    public Emitter withRegion(Rect region) {
        return copy(fields -> fields.region = region);
    }

    public Emitter withKind(Kind kind) {
        return copy(fields -> fields.kind = kind);
    }

    public Emitter withEmitting(boolean emitting) {
        return copy(fields -> fields.emitting = emitting);
    }

    public Emitter withRate(double rate) {
        return copy(fields -> fields.rate = rate);
    }

    public Emitter withBurst(int burst) {
        return copy(fields -> fields.burst = burst);
    }

    public Emitter withLifetime(double lifetime) {
        return copy(fields -> fields.lifetime = lifetime);
    }

    public Emitter withArea(double width, double height) {
        return copy(fields -> {
            fields.width = width;
            fields.height = height;
        });
    }

    public Emitter withDirection(double direction, double spread) {
        return copy(fields -> {
            fields.direction = direction;
            fields.spread = spread;
        });
    }

    public Emitter withSpeed(double speed) {
        return copy(fields -> fields.speed = speed);
    }

    public Emitter withDrag(double drag) {
        return copy(fields -> fields.drag = drag);
    }

    public Emitter withGravity(Vec2 gravity) {
        return copy(fields -> fields.gravity = gravity);
    }

    public Emitter withSizes(double startSize, double endSize) {
        return copy(fields -> {
            fields.startSize = startSize;
            fields.endSize = endSize;
        });
    }

    public Emitter withColors(Color startColor, Color endColor) {
        return copy(fields -> {
            fields.startColor = startColor;
            fields.endColor = endColor;
        });
    }

    public Emitter withVariation(double variation) {
        return copy(fields -> fields.variation = variation);
    }

    public Emitter withAttached(boolean attached) {
        return copy(fields -> fields.attached = attached);
    }

    public Emitter withSeed(int seed) {
        return copy(fields -> fields.seed = seed);
    }

    public Emitter withOrder(int order) {
        return copy(fields -> fields.order = order);
    }

    private Emitter copy(Consumer<EmitterFields> change) {
        EmitterFields fields = new EmitterFields(this);
        change.accept(fields);
        return fields.toEmitter();
    }
}
