package dev.fermata.runtime.game;

import dev.fermata.api.host.DebugTarget;
import dev.fermata.runtime.report.Message;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** What {@code Debug} does in a frame. It keeps a script from flooding the console. */
final class FrameDebugTarget extends DebugTarget {
    private static final int MOST_LINES_PER_FRAME = 100;

    /** Characters. */
    private static final int LONGEST_LINE = 2000;

    private final UnaryOperator<Message> locate;
    private final Consumer<Message> out;
    private int lines;
    private int pauses;

    /** The function places a message at the script that is running. */
    FrameDebugTarget(UnaryOperator<Message> locate, Consumer<Message> out) {
        this.locate = locate;
        this.out = out;
    }

    /** Runs one frame, or one pass of a pause. */
    void listen(Runnable work) {
        lines = 0;
        pauses = 0;
        during(work);
    }

    @Override
    public void pause(String reason) {
        if (pauses < MOST_LINES_PER_FRAME) {
            pauses++;
            out.accept(locate.apply(Message.of(Message.Level.PAUSE, cut(reason))));
        }
    }

    @Override
    public void log(String message) {
        if (lines <= MOST_LINES_PER_FRAME) {
            out.accept(
                    lines++ < MOST_LINES_PER_FRAME
                            ? Message.info(cut(message))
                            : locate.apply(Message.warning(
                                    "a frame may log " + MOST_LINES_PER_FRAME + " lines; the rest are dropped")));
        }
    }

    private static String cut(String text) {
        return text.length() > LONGEST_LINE ? text.substring(0, LONGEST_LINE) + "..." : text;
    }
}
