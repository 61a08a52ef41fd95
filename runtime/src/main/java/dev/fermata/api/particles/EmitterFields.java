package dev.fermata.api.particles;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;

/** A changeable copy of an emitter, which spares each {@code with} method from listing all fields. */
final class EmitterFields {
    Emitter.Kind kind;
    String image;
    Rect region;
    boolean emitting;
    double rate;
    int burst;
    double lifetime;
    double width;
    double height;
    double direction;
    double spread;
    double speed;
    double drag;
    Vec2 gravity;
    double startSize;
    double endSize;
    Color startColor;
    Color endColor;
    double variation;
    boolean attached;
    int seed;
    int order;

    EmitterFields(Emitter from) {
        kind = from.kind();
        image = from.image();
        region = from.region();
        emitting = from.emitting();
        rate = from.rate();
        burst = from.burst();
        lifetime = from.lifetime();
        width = from.width();
        height = from.height();
        direction = from.direction();
        spread = from.spread();
        speed = from.speed();
        drag = from.drag();
        gravity = from.gravity();
        startSize = from.startSize();
        endSize = from.endSize();
        startColor = from.startColor();
        endColor = from.endColor();
        variation = from.variation();
        attached = from.attached();
        seed = from.seed();
        order = from.order();
    }

    Emitter toEmitter() {
        return new Emitter(
                kind,
                image,
                region,
                emitting,
                rate,
                burst,
                lifetime,
                width,
                height,
                direction,
                spread,
                speed,
                drag,
                gravity,
                startSize,
                endSize,
                startColor,
                endColor,
                variation,
                attached,
                seed,
                order);
    }
}
