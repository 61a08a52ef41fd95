package dev.fermata.runtime.motion;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.transform.ViewShift;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.World;

/**
 * A shake of the view that dies away. Its pattern depends on the time alone, so it draws no random numbers.
 *
 * @param strength the largest shift at its beginning, in pixels
 * @param begin in ticks of its clock, like the end
 */
public record Shake(double strength, long begin, long end, boolean unscaled) {
    static final ComponentType<Shake> TYPE = ComponentType.state("shake", Shake.class, new Shake(0, 0, 0, false));

    private static final double MAX_STRENGTH = 1e6;

    /** How often in a second it takes a new direction. */
    private static final double SWINGS = 30;

    public static void start(World world, double strength, double seconds, boolean unscaled) {
        if (!(strength >= 0 && strength <= MAX_STRENGTH)) {
            throw new IllegalArgumentException(
                    "strength must be from 0 to " + (long) MAX_STRENGTH + " pixels, not " + strength);
        }
        Clock clock = world.global(Clock.TYPE);
        Shake next = new Shake(strength, clock.read(unscaled), clock.deadline(unscaled, seconds), unscaled);
        if (next.strengthAt(clock) > world.global(TYPE).strengthAt(clock)) {
            world.setGlobal(TYPE, next);
        }
    }

    static void update(World world) {
        Shake shake = world.root().get(TYPE);
        if (shake == null) {
            return;
        }
        Clock clock = world.global(Clock.TYPE);
        double strength = shake.strengthAt(clock);
        if (strength == 0) {
            world.put(world.root(), TYPE, null);
            world.put(world.root(), ViewShift.TYPE, null);
            return;
        }
        double swings = SWINGS * (shake.unscaled ? clock.unscaledTime() : clock.time());
        long whole = (long) swings;
        Vec2 from = extreme(whole);
        Vec2 shift = from.plus(extreme(whole + 1).minus(from).times(swings - (double) whole))
                .times(strength);
        world.setGlobal(ViewShift.TYPE, new ViewShift(shift.x(), shift.y()));
    }

    /** Each swing goes to the side opposite the last, give or take, so that no stretch of a shake is calm. */
    private static Vec2 extreme(long swing) {
        return Vec2.ofAngle((double) (swing * 137 % 360 + Math.floorMod(Hashes.mix(swing), 90)));
    }

    private double strengthAt(Clock clock) {
        long left = end - clock.read(unscaled);
        return left <= 0 ? 0 : strength * (double) left / (double) (end - begin);
    }
}
