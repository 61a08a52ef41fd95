package dev.fermata.editor.gamepad;

/** Turns raw positions into strengths. A stick at rest is never quite in its centre, and seldom reaches its very edge. */
final class DeadZone {
    private static final double INNER = 0.2;
    private static final double OUTER = 0.95;

    /** A stick that is pushed along one axis strays this far along the other. */
    private static final double STRAY = 0.1;

    /** Finer steps would only record the noise of the sensor. */
    private static final double STEPS = 100;

    private DeadZone() {}

    /** The strength of a trigger, whose position is from 0 to 1. */
    static double ofTrigger(double position) {
        return ofStick(position, 0);
    }

    /** The strength in one direction of a stick. The zone is round, so that the stick's angle is kept. */
    static double ofStick(double along, double across) {
        double distance = Math.sqrt(along * along + across * across);
        if (distance <= INNER || along < STRAY * distance) {
            return 0;
        }
        double reach = Math.min(1, (distance - INNER) / (OUTER - INNER));
        return Math.rint(along / distance * reach * STEPS) / STEPS;
    }
}
