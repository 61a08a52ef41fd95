package dev.fermata.runtime.motion;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Color;
import dev.fermata.api.Vec2;
import dev.fermata.api.motion.Ease;
import dev.fermata.api.motion.Tween;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.GamePause;
import dev.fermata.runtime.script.ScriptLookup;
import dev.fermata.runtime.transform.ScreenFade;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Colors;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The running tweens. Each is a stretch of a clock, kept on its entity, so only the value changes in a frame. */
public final class Tweens {
    /**
     * The change of one number or colour. A tween of a point has two with the same id.
     *
     * @param color whether {@code from} and {@code to} are colours, each packed into a whole number
     * @param begin in ticks of its clock, like the end
     */
    public record Channel(
            long id,
            String field,
            boolean color,
            double from,
            double to,
            Ease ease,
            long begin,
            long end,
            boolean unscaled) {
        double valueAt(long now) {
            if (now >= end) {
                return to;
            }
            double share = ease.at((double) (now - begin) / (double) (end - begin));
            return color ? Colors.toRgba(colorAt(share)) : from + (to - from) * share;
        }

        /** A transparent end takes the other's hue, so that a fade to white doesn't pass through grey. */
        private Color colorAt(double share) {
            Color first = Colors.ofRgba((int) from);
            Color last = Colors.ofRgba((int) to);
            return Colors.between(
                    first.alpha() == 0 ? last.withAlpha(0) : first,
                    last.alpha() == 0 ? first.withAlpha(0) : last,
                    share);
        }
    }

    /** An entity's channels, oldest first. */
    public record Running(List<Channel> channels) {
        public Running {
            channels = List.copyOf(channels);
        }
    }

    /** How many tweens have been started. */
    public record Counter(long started) {}

    /** When and how a tween runs. */
    public record Timing(double seconds, Ease ease, boolean unscaled) {}

    static final ComponentType<Running> RUNNING = ComponentType.state("tweens", Running.class, new Running(List.of()));
    static final ComponentType<Counter> COUNTER = ComponentType.state("tweenCounter", Counter.class, new Counter(0));

    private static final String X = "transform.x";
    private static final String Y = "transform.y";
    private static final String ROTATION = "transform.rotation";

    private final World world;
    private final Positioner positioner;
    private final Rotator rotator;
    private @Nullable ScriptLookup scripts;

    Tweens(World world, Positioner positioner, Rotator rotator) {
        this.rotator = rotator;
        this.world = world;
        this.positioner = positioner;
    }

    public void connect(ScriptLookup scripts) {
        this.scripts = scripts;
    }

    public Tween start(EntityNode entity, String field, double to, Timing timing) {
        return add(entity, List.of(channel(entity, field, to, false, timing)));
    }

    public Tween start(EntityNode entity, String field, Vec2 to, Timing timing) {
        return add(
                entity,
                List.of(
                        channel(entity, field + ".x", to.x(), false, timing),
                        channel(entity, field + ".y", to.y(), false, timing)));
    }

    public Tween start(EntityNode entity, String field, Color to, Timing timing) {
        return add(entity, List.of(channel(entity, field, Colors.toRgba(to), true, timing)));
    }

    public Tween fade(Color to, Timing timing) {
        return start(world.root(), ScreenFade.TYPE.key() + ".color", to, timing);
    }

    void update() {
        if (world.root().has(RUNNING)) {
            update(world.root());
        }
        world.with(RUNNING).forEach(this::update);
    }

    private Tween add(EntityNode entity, List<Channel> added) {
        long id = world.global(COUNTER).started();
        world.setGlobal(COUNTER, new Counter(id + 1));
        List<Channel> channels = new ArrayList<>(entity.getOrInitial(RUNNING).channels());
        for (Channel channel : added) {
            channels.removeIf(old -> old.field().equals(channel.field()));
            if (channel.end() > channel.begin()) {
                channels.add(channel);
            } else {
                write(entity, channel, channel.to());
            }
        }
        store(world, entity, channels);
        return new TweenHandle(world, entity.id(), id);
    }

    private Channel channel(EntityNode entity, String field, double to, boolean color, Timing timing) {
        Clock clock = world.global(Clock.TYPE);
        try {
            TweenTarget target = TweenTarget.find(world, entity, field, requireNonNull(scripts));
            double from = target.read(color);
            if (!color) {
                target.check(to);
            }
            Vec2 position = positioner.positionOf(entity);
            return new Channel(
                    world.global(COUNTER).started(),
                    field,
                    color,
                    switch (field) {
                        case X -> position.x();
                        case Y -> position.y();
                        case ROTATION -> rotator.rotationOf(entity);
                        default -> from;
                    },
                    to,
                    requireNonNull(timing.ease(), "ease"),
                    clock.read(timing.unscaled()),
                    clock.deadline(timing.unscaled(), timing.seconds()),
                    timing.unscaled());
        } catch (BadValue refused) {
            throw new IllegalArgumentException(
                    "can't tween " + (entity.isRoot() ? "" : entity.label() + ".") + field + ": " + refused.reason(),
                    refused);
        }
    }

    private void update(EntityNode entity) {
        Clock clock = world.global(Clock.TYPE);
        boolean gamePaused = world.global(GamePause.NOW).isPaused();
        List<Channel> remaining = new ArrayList<>();
        for (Channel channel : entity.getOrInitial(RUNNING).channels()) {
            long now = clock.read(channel.unscaled());
            if (!gamePaused || channel.unscaled()) {
                write(entity, channel, channel.valueAt(now));
            }
            if (now < channel.end()) {
                remaining.add(channel);
            }
        }
        store(world, entity, remaining);
    }

    private void write(EntityNode entity, Channel channel, double value) {
        if (!Double.isFinite(value)) {
            return;
        }
        if (channel.field().equals(X) || channel.field().equals(Y)) {
            Vec2 old = positioner.positionOf(entity);
            positioner.send(entity, channel.field().equals(X) ? new Vec2(value, old.y()) : new Vec2(old.x(), value));
            return;
        }
        if (channel.field().equals(ROTATION)) {
            rotator.turn(entity, value);
            return;
        }
        try {
            TweenTarget.find(world, entity, channel.field(), requireNonNull(scripts))
                    .write(value, channel.color());
        } catch (BadValue | IllegalArgumentException refused) {
            // The field has gone, or its record refuses a value on the way. The tween still ends on time.
        }
    }

    static void store(World world, EntityNode entity, List<Channel> channels) {
        if (!channels.equals(entity.getOrInitial(RUNNING).channels())) {
            world.put(entity, RUNNING, channels.isEmpty() ? null : new Running(channels));
        }
    }
}
