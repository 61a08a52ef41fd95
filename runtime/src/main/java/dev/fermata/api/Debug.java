package dev.fermata.api;

import dev.fermata.api.host.DebugMark;
import dev.fermata.api.host.DebugTarget;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pauses the editor, logs and draws, from anywhere in a script. It addresses the game that runs on the calling thread, else the editor's, so a Java debugger can call it too. */
public final class Debug {
    private Debug() {}

    /** Pauses the editor when this frame ends. */
    public static void pause() {
        pause("Debug.pause()");
    }

    /** Pauses the editor when this frame ends, and shows why. */
    public static void pause(String reason) {
        DebugTarget.current().ifPresent(target -> target.pause(String.valueOf(reason)));
    }

    /** Writes a line to the console. */
    public static void log(@Nullable Object message) {
        DebugTarget.current().ifPresent(target -> target.log(String.valueOf(message)));
    }

    /**
     * Draws a line over the editor's viewport, in the world's coordinates. Like all that {@code Debug} draws, it belongs to
     * this frame, shows whenever this frame does, and is in no checksum. Players never see it.
     */
    public static void line(Vec2 from, Vec2 to, Color color) {
        draw(DebugMark.Kind.LINES, List.of(from, to), color, "");
    }

    /** Draws a line from each point to the next. */
    public static void polyline(List<Vec2> points, Color color) {
        draw(DebugMark.Kind.LINES, points, color, "");
    }

    /** Draws a line with a head at its end. */
    public static void arrow(Vec2 from, Vec2 to, Color color) {
        draw(DebugMark.Kind.ARROW, List.of(from, to), color, "");
    }

    /** Draws a rectangle's outline. */
    public static void rectangle(Rect box, Color color) {
        draw(
                DebugMark.Kind.RECTANGLE,
                List.of(new Vec2(box.x(), box.y()), new Vec2(box.right(), box.bottom())),
                color,
                "");
    }

    /** Draws a circle's outline. */
    public static void circle(Vec2 center, double radius, Color color) {
        draw(DebugMark.Kind.CIRCLE, List.of(center, center.plus(new Vec2(radius, 0))), color, "");
    }

    /** Draws a text above a point. It has the same size at any zoom. */
    public static void label(Vec2 at, @Nullable Object text, Color color) {
        draw(DebugMark.Kind.LABEL, List.of(at), color, String.valueOf(text));
    }

    private static void draw(DebugMark.Kind kind, List<Vec2> points, Color color, String text) {
        DebugMark mark = new DebugMark(kind, points, color, text);
        DebugTarget.current().ifPresent(target -> target.draw(mark));
    }
}
