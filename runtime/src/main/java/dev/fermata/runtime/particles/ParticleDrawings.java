package dev.fermata.runtime.particles;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.api.particles.Emitter;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.render.DrawingSource;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.EntityNode;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Computes where an emitter's particles are at a time, from their numbers and their ages alone. */
public final class ParticleDrawings {
    /** Directions come from a table, since a sine costs more than all the rest of a particle. It is a power of two. */
    private static final int DIRECTIONS = 4096;

    /** A random number takes this many bits of a hash. */
    private static final int BITS = 21;

    /** Holds the table, so that a project without particles never computes it. */
    private static final class Sines {
        static final double[] TABLE = IntStream.range(0, DIRECTIONS)
                .mapToDouble(i -> StrictMath.sin(2 * Math.PI * i / DIRECTIONS))
                .toArray();
    }

    private final ParticlePictures pictures;

    public ParticleDrawings(Images images) {
        pictures = new ParticlePictures(images);
    }

    /** A rectangle that holds all particles which an emitter in this space gives off. */
    public static Rect reach(Emitter emitter, Matrix space) {
        double flown = flightTime(emitter, emitter.lifetime());
        Rect thrown =
                space.apply(new Rect(-emitter.width() / 2, -emitter.height() / 2, emitter.width(), emitter.height())
                        .grown(emitter.speed() * flown + Math.max(emitter.startSize(), emitter.endSize())));
        Vec2 fall = emitter.gravity().times(emitter.lifetime() * flown / 2);
        return thrown.union(new Rect(thrown.x() + fall.x(), thrown.y() + fall.y(), thrown.width(), thrown.height()));
    }

    /** Hands over the particles that live at this time of the emitter's clock, oldest first. */
    public void collect(
            EntityNode entity, Emission emission, double time, DrawingSource.View view, Consumer<Drawing> out) {
        Emitter emitter = entity.get(ParticleFeature.EMITTER);
        if (emitter == null || !emission.hasParticles()) {
            return;
        }
        Matrix attachedTo =
                ParticleFeature.isAttached(entity, emitter) ? view.transforms().shown(entity) : null;
        Batch newest = emission.batch(emission.size() - 1);
        long oldestShown = newest.first() + newest.count() - Emitter.MAX_PARTICLES;
        double largest = Math.max(emitter.startSize(), emitter.endSize())
                * scaleOf(view.transforms().shown(entity));
        ParticlePictures.Fade fade = pictures.of(emitter, largest * view.zoom());
        long seed = Hashes.of(Hashes.of(entity.id()), emitter.seed());
        for (int i = 0; i < emission.size(); i++) {
            Batch batch = emission.batch(i);
            Matrix space = attachedTo == null ? batch.start() : attachedTo;
            Vec2 way = attachedTo == null ? batch.end().minus(space.origin()) : Vec2.ZERO;
            if (reach(emitter, space).grown(way.length()).intersects(view.region())) {
                Flight flight =
                        new Flight(entity, emitter, fade, seed, space, way.times(1.0 / Math.max(1, batch.count() - 1)));
                long dead = batch.interval() == 0
                        ? 0
                        : (long) ((time - emitter.lifetime() - batch.birth()) / batch.interval());
                for (long k = Math.max(Math.max(0, dead), oldestShown - batch.first()); k < batch.count(); k++) {
                    flight.draw(batch.first() + k, k, time - batch.birth() - k * batch.interval(), out);
                }
            }
        }
    }

    /** How long a particle without drag would take to get as far. */
    private static double flightTime(Emitter emitter, double age) {
        return age / (1 + emitter.drag() * age);
    }

    private static double scaleOf(Matrix space) {
        return Math.sqrt(Math.abs(space.determinant()));
    }

    /** One of the three numbers from 0 to 1 in a hash. */
    private static double random(long hash, int which) {
        return (double) ((hash >>> (BITS * which)) & ((1 << BITS) - 1)) / (1 << BITS);
    }

    /**
     * What the particles of one batch share.
     *
     * @param step how far the emitter moved from one birth to the next
     */
    private record Flight(
            EntityNode entity, Emitter emitter, ParticlePictures.Fade fade, long seed, Matrix space, Vec2 step) {
        void draw(long number, long inBatch, double age, Consumer<Drawing> out) {
            long own = Hashes.of(seed, number);
            double life = age / (emitter.lifetime() * (1 - emitter.variation() * random(own, 0)));
            if (!(life >= 0 && life < 1)) {
                return;
            }
            long place = Hashes.mix(own);
            double degrees = emitter.direction() + emitter.spread() * (random(place, 2) - 0.5);
            long direction = Math.round(degrees * DIRECTIONS / 360);
            double flown = flightTime(emitter, age);
            double distance = emitter.speed() * (1 - emitter.variation() * random(own, 1)) * flown;
            double x = emitter.width() * (random(place, 0) - 0.5) + distance * sine(direction + DIRECTIONS / 4);
            double y = emitter.height() * (random(place, 1) - 0.5) + distance * sine(direction);
            double size = (emitter.startSize() + (emitter.endSize() - emitter.startSize()) * life)
                    * (1 - emitter.variation() * random(own, 2));
            double scale = size * scaleOf(space) / fade.side();
            double fall = age * flown / 2;
            Matrix toWorld = new Matrix(
                    scale,
                    0,
                    0,
                    scale,
                    space.xx() * x
                            + space.yx() * y
                            + space.x()
                            + step.x() * inBatch
                            + emitter.gravity().x() * fall,
                    space.xy() * x
                            + space.yy() * y
                            + space.y()
                            + step.y() * inBatch
                            + emitter.gravity().y() * fall);
            if (scale > 0) {
                out.accept(new Drawing(entity, toWorld, emitter.order(), fade.at(life)));
            }
        }

        private static double sine(long direction) {
            return Sines.TABLE[(int) direction & (DIRECTIONS - 1)];
        }
    }
}
