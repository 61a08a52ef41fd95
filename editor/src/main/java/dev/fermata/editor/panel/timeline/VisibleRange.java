package dev.fermata.editor.panel.timeline;

import dev.fermata.runtime.history.FrameRange;

/** The frames that the timeline shows across its width. */
record VisibleRange(double start, double frames) {
    /** At least ten seconds show, so that the playhead doesn't race across at the start of a play. */
    private static final double SHORTEST_WHOLE = 600;

    private static final double FEWEST_FRAMES = 12;

    /** The share of the width that may show beyond each end. */
    private static final double MARGIN = 0.05;

    /** Shows all of a take. The range grows in steps, so that the ruler stands still in between. */
    static VisibleRange whole(long end) {
        double frames = SHORTEST_WHOLE;
        while (frames < end * 1.02) {
            frames *= 1.5;
        }
        return new VisibleRange(0, frames);
    }

    /** Gives 0 for the frame at the left edge and 1 for the one at the right. */
    double fractionOf(double frame) {
        return (frame - start) / frames;
    }

    double frameAt(double fraction) {
        return start + fraction * frames;
    }

    /** The frames that show at least in part, with those in the margins at both ends. */
    FrameRange wholeFrames() {
        return new FrameRange(Math.max(0, (long) frameAt(-MARGIN)), (long) frameAt(1 + MARGIN) + 1);
    }

    /** The frame at this fraction stays where it is. */
    VisibleRange zoomed(double fraction, double factor) {
        double next = Math.max(FEWEST_FRAMES, frames / factor);
        return new VisibleRange(Math.max(0, frameAt(fraction) - fraction * next), next);
    }

    VisibleRange shifted(double fraction) {
        return new VisibleRange(Math.max(0, frameAt(fraction)), frames);
    }

    /** Moves the range as little as it takes to show the frame. */
    VisibleRange including(long frame) {
        return new VisibleRange(
                Math.max(0, Math.max(frame - 0.98 * frames, Math.min(start, frame - 0.02 * frames))), frames);
    }

    /** Gives a round number of frames between the ruler's labels, so that no more than this many show. */
    long tickSpacing(double mostLabels) {
        for (long seconds = 1; ; seconds *= 10) {
            for (long step : seconds == 1
                    ? new long[] {1, 2, 5, 10, 30, 60, 120, 300}
                    : new long[] {60 * seconds, 120 * seconds, 300 * seconds}) {
                if (frames / (double) step <= Math.max(1, mostLabels)) {
                    return step;
                }
            }
        }
    }
}
