package dev.fermata.editor.viewport;

import dev.fermata.api.Vec2;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says how far the view scrolls while a drag is at its edge. The further out the pointer is, the faster it goes. */
final class EdgeScroll {
    /** The width of the band along each edge, in screen pixels. */
    private static final double BAND = 20;

    /** Screen pixels a second, for each pixel that the pointer is past the band's inner side. */
    private static final double SPEED = 24;

    private static final double FASTEST = 1600;

    /** The seconds that the pointer must stay, so that a drag which only crosses the band scrolls nothing. */
    private static final double DELAY = 0.15;

    /** A stalled pulse counts as no more seconds than this, so that the view doesn't jump. */
    private static final double LONGEST_PULSE = 0.1;

    private long lastPulse;
    private double stayed;
    private @Nullable Vec2 pressed;

    /** A press in the band scrolls nothing until the pointer has moved on towards that edge, or has left the band. */
    void pressedAt(Vec2 screen) {
        pressed = screen;
    }

    /**
     * Call this in each pulse. It returns screen pixels.
     *
     * @param now in nanoseconds
     * @param dragging where the pointer is, if it drags
     */
    Vec2 step(long now, Optional<Vec2> dragging, Vec2 size) {
        double seconds = Math.min((now - lastPulse) / 1e9, LONGEST_PULSE);
        lastPulse = now;
        Vec2 depth = dragging.map(at -> depth(at, size)).orElse(Vec2.ZERO);
        if (pressed != null
                && (depth.length() == 0 || depth.length() > depth(pressed, size).length() + BAND / 4)) {
            pressed = null;
        }
        stayed = depth.length() == 0 || pressed != null ? 0 : stayed + seconds;
        return stayed < DELAY
                ? Vec2.ZERO
                : depth.normalized().times(Math.min(depth.length() * SPEED, FASTEST) * seconds);
    }

    private static Vec2 depth(Vec2 at, Vec2 size) {
        return new Vec2(depth(at.x(), size.x()), depth(at.y(), size.y()));
    }

    private static double depth(double at, double length) {
        return Math.min(0, at - BAND) + Math.max(0, at - (length - BAND));
    }
}
