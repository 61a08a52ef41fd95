package dev.fermata.runtime.motion;

import dev.fermata.api.Vec2;
import dev.fermata.api.motion.Ease;
import dev.fermata.api.motion.PathFollower;

/** Advances a follower along a line. It goes from stop to stop: the ends, and the points too if it waits at them. */
final class Travel {
    /** A very short path is passed no more often than this in one frame. */
    private static final int MAX_LEGS = 64;

    /** A stop that is missed by less than this many seconds counts as reached, which keeps round times on their frames. */
    private static final double SLACK = 1e-9;

    private final PathFollower settings;
    private final Polyline line;

    double distance;
    boolean backward;
    double waiting;

    /** Whether it has jumped from the end of an open path to its start. */
    boolean jumped;

    Travel(PathFollower settings, Polyline line, PathProgress progress) {
        this.settings = settings;
        this.line = line;
        distance = Math.min(progress.distance(), line.length());
        backward = progress.backward() && settings.mode() == PathFollower.Mode.BACK_AND_FORTH;
        waiting = progress.waiting();
    }

    void advance(double seconds) {
        double left = seconds;
        for (int leg = 0; leg < MAX_LEGS && settings.speed() > 0 && line.length() > 0; leg++) {
            double waited = Math.min(left, waiting);
            waiting -= waited;
            left -= waited;
            if (left <= SLACK || (isAtEnd() && !leaveEnd())) {
                return;
            }
            double stop = legEnd(backward);
            double needed = Math.abs(stop - distance) / settings.speed();
            if (left < needed - SLACK) {
                distance += (backward ? -1 : 1) * settings.speed() * left;
                return;
            }
            left = Math.max(0, left - needed);
            distance = stop;
            waiting = isAtEnd() ? settings.endWait() : settings.pointWait();
            if (isAtEnd() && line.isClosed() && settings.mode() == PathFollower.Mode.LOOP) {
                waiting = Math.max(waiting, settings.pointWait());
            }
        }
    }

    /** Where it is, with the easing applied. */
    Vec2 position() {
        return line.pointAt(eased());
    }

    Vec2 direction() {
        return line.directionAt(eased(), backward);
    }

    private double eased() {
        if (settings.ease() == Ease.LINEAR || isAtEnd()) {
            return distance;
        }
        double to = legEnd(backward);
        double from = legEnd(!backward);
        return to == from ? distance : from + (to - from) * settings.ease().at((distance - from) / (to - from));
    }

    private boolean isAtEnd() {
        return backward ? distance <= 0 : distance >= line.length();
    }

    /** Returns false if it stays there. */
    private boolean leaveEnd() {
        if (settings.mode() == PathFollower.Mode.BACK_AND_FORTH) {
            backward = !backward;
        } else if (settings.mode() == PathFollower.Mode.LOOP) {
            distance = 0;
            jumped |= !line.isClosed();
        }
        return settings.mode() != PathFollower.Mode.STOP;
    }

    /** The distance of one end of the leg that it is on. */
    private double legEnd(boolean nearerStart) {
        if (settings.pointWait() == 0) {
            return nearerStart ? 0 : line.length();
        }
        return line.distanceOfPoint(line.spanAt(distance, backward) + (nearerStart ? 0 : 1));
    }
}
