package dev.fermata.editor.panel.timeline;

/** The frames that the timeline shows across its width. */
record VisibleRange(double start, double frames) {
    /** Ten seconds, so that the start of a play doesn't race across. */
    private static final double SHORTEST_WHOLE = 600;

    private static final double FEWEST = 12;

    /** All of a take, with room to grow. It changes in steps, so that the ruler stands still in between. */
    static VisibleRange whole(long end) {
        double frames = SHORTEST_WHOLE;
        while (frames < end * 1.02) {
            frames *= 1.5;
        }
        return new VisibleRange(0, frames);
    }

    /** From 0 at the left edge to 1 at the right. */
    double share(double frame) {
        return (frame - start) / frames;
    }

    double frameAt(double share) {
        return start + share * frames;
    }

    /** The frame at this share stays where it is. */
    VisibleRange zoomed(double share, double factor) {
        double next = Math.max(FEWEST, frames / factor);
        return new VisibleRange(Math.max(0, frameAt(share) - share * next), next);
    }

    VisibleRange shifted(double share) {
        return new VisibleRange(Math.max(0, frameAt(share)), frames);
    }

    /** Moved as little as it takes to show the frame. */
    VisibleRange including(long frame) {
        return new VisibleRange(
                Math.max(0, Math.max(frame - 0.98 * frames, Math.min(start, frame - 0.02 * frames))), frames);
    }

    /** A round number of frames between the ruler's labels, so that no more than this many show. */
    long tick(double most) {
        for (long seconds = 1; ; seconds *= 10) {
            for (long step : seconds == 1
                    ? new long[] {1, 2, 5, 10, 30, 60, 120, 300}
                    : new long[] {60 * seconds, 120 * seconds, 300 * seconds}) {
                if (frames / (double) step <= Math.max(1, most)) {
                    return step;
                }
            }
        }
    }
}
