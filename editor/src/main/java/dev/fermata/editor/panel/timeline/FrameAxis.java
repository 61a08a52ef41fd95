package dev.fermata.editor.panel.timeline;

/** Converts between frames and the pixels of a canvas that shows a range of them. */
record FrameAxis(VisibleRange range, double width) {
    /** Pixels at both ends, for the playhead's label. */
    static final double INSET = 18;

    /** Where the state after a frame is. */
    double xOf(double frame) {
        return INSET + range.fractionOf(frame) * length();
    }

    double fractionAt(double x) {
        return (x - INSET) / length();
    }

    double frameAt(double x) {
        return range.frameAt(fractionAt(x));
    }

    /** It stays above 0 in a canvas that is narrower than its insets, so that frames still grow to the right. */
    private double length() {
        return Math.max(1, width - 2 * INSET);
    }
}
