package dev.fermata.api.motion;

/** How a change is spread over its time. The curves are Robert Penner's. */
public enum Ease {
    /** At an even pace. */
    LINEAR,
    /** Starts slowly. */
    IN,
    /** Ends slowly. */
    OUT,
    /** Starts and ends slowly. */
    IN_OUT,
    /** Like {@link #IN}, but stronger. */
    IN_CUBIC,
    /** Like {@link #OUT}, but stronger. */
    OUT_CUBIC,
    /** Like {@link #IN_OUT}, but stronger. */
    IN_OUT_CUBIC,
    /** Draws back before it starts. */
    IN_BACK,
    /** Overshoots, and comes back. */
    OUT_BACK,
    /** Swings about the end like a spring. */
    OUT_ELASTIC,
    /** Bounces off the end like a dropped ball. */
    OUT_BOUNCE,
    /** Half a wave, as a pendulum swings. */
    IN_OUT_SINE;

    /** Makes the back easings overshoot by a tenth. */
    private static final double BACK = 1.70158;

    /** The share of the change that is made after this share of the time. It is exactly 0 up to 0, and 1 from 1 on. */
    public double at(double time) {
        if (time <= 0 || time >= 1) {
            return time <= 0 ? 0 : 1;
        }
        return switch (this) {
            case LINEAR -> time;
            case IN -> time * time;
            case OUT -> 1 - IN.at(1 - time);
            case IN_OUT -> time < 0.5 ? IN.at(2 * time) / 2 : 1 - IN.at(2 - 2 * time) / 2;
            case IN_CUBIC -> time * time * time;
            case OUT_CUBIC -> 1 - IN_CUBIC.at(1 - time);
            case IN_OUT_CUBIC -> time < 0.5 ? IN_CUBIC.at(2 * time) / 2 : 1 - IN_CUBIC.at(2 - 2 * time) / 2;
            case IN_BACK -> time * time * ((BACK + 1) * time - BACK);
            case OUT_BACK -> 1 - IN_BACK.at(1 - time);
            case OUT_ELASTIC ->
                1 + StrictMath.pow(2, -10 * time) * StrictMath.sin((10 * time - 0.75) * 2 * Math.PI / 3);
            case OUT_BOUNCE -> bounce(2.75 * time);
            case IN_OUT_SINE -> (1 - StrictMath.cos(Math.PI * time)) / 2;
        };
    }

    /** A fall that takes one unit of time, and three bounces, each half as long as the last. */
    private static double bounce(double time) {
        if (time < 1) {
            return time * time;
        }
        double halfLength = time < 2 ? 0.5 : time < 2.5 ? 0.25 : 0.125;
        double sinceTop = time - (3 - 3 * halfLength);
        return 1 - halfLength * halfLength + sinceTop * sinceTop;
    }
}
