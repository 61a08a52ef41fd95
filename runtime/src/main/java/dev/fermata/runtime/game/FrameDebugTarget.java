package dev.fermata.runtime.game;

import dev.fermata.api.host.DebugMark;
import dev.fermata.api.host.DebugTarget;
import dev.fermata.runtime.marks.MarkRecorder;
import dev.fermata.runtime.report.Message;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Receives the calls of {@code Debug} during a frame. It keeps a script from flooding the console. */
final class FrameDebugTarget extends DebugTarget {
    private static final int MAX_LINES_PER_FRAME = 100;

    /** Longer lines are cut to this many characters. */
    private static final int MAX_LINE_LENGTH = 2000;

    private final UnaryOperator<Message> locate;
    private final Consumer<Message> out;
    private final MarkRecorder marks;
    private boolean warnedOfMarks;
    private int lines;
    private int pauses;

    /** The {@code locate} function gives a message the file and line of the script that is running. */
    FrameDebugTarget(UnaryOperator<Message> locate, Consumer<Message> out, MarkRecorder marks) {
        this.marks = marks;
        this.locate = locate;
        this.out = out;
    }

    /** Runs one frame, or one pass of a pause, with this as the target of {@code Debug}. */
    void run(Runnable work) {
        lines = 0;
        pauses = 0;
        during(work);
    }

    @Override
    public void pause(String reason) {
        if (pauses < MAX_LINES_PER_FRAME) {
            pauses++;
            out.accept(locate.apply(Message.of(Message.Level.PAUSE, truncate(reason))));
        }
    }

    @Override
    public void log(String message) {
        if (lines <= MAX_LINES_PER_FRAME) {
            out.accept(
                    lines++ < MAX_LINES_PER_FRAME
                            ? Message.info(truncate(message))
                            : locate.apply(Message.warning(
                                    "a frame may log " + MAX_LINES_PER_FRAME + " lines; the rest are dropped")));
        }
    }

    @Override
    public void draw(DebugMark mark) {
        if (!marks.add(mark) && !warnedOfMarks) {
            warnedOfMarks = true;
            out.accept(locate.apply(Message.warning("a frame may draw " + MarkRecorder.MAX_MARKS + " marks with "
                    + MarkRecorder.MAX_POINTS + " points; the rest are dropped")));
        }
    }

    private static String truncate(String text) {
        return text.length() > MAX_LINE_LENGTH ? text.substring(0, MAX_LINE_LENGTH) + "..." : text;
    }
}
