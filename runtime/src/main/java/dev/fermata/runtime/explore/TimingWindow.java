package dev.fermata.runtime.explore;

import dev.fermata.api.Vec2;

/**
 * How far a press can move, with its length and all other input as they are, while the take still succeeds.
 *
 * @param frame the first in which the action is down
 * @param position where the player is as it is pressed, in the scene that is running then
 */
public record TimingWindow(String action, long frame, String scene, Vec2 position, Side earlier, Side later) {
    /** A window of up to this many frames, a fifteenth of a second, is too tight for most people. */
    private static final int TIGHT = 4;

    /**
     * How far it can move one way.
     *
     * @param fails whether the take fails one frame further. If not, it wasn't tried further: that was far enough, or
     *     the press met the take's start or another of its action.
     */
    public record Side(int frames, boolean fails) {
        @Override
        public String toString() {
            return frames + (fails ? "" : "+");
        }
    }

    /** The number of frames in which the press may begin. */
    public int width() {
        return earlier.frames() + 1 + later.frames();
    }

    /** Whether both of its ends were found. */
    public boolean isClosed() {
        return earlier.fails() && later.fails();
    }

    public boolean isTight() {
        return isClosed() && width() <= TIGHT;
    }

    /** As in "frame 53, jump: a window of 5 frames (3 earlier, 1 later) at 312, 190". */
    @Override
    public String toString() {
        return "frame " + frame + ", " + action + ": a window of " + width() + (isClosed() ? "" : "+")
                + (isClosed() && width() == 1 ? " frame (" : " frames (") + earlier + " earlier, " + later
                + " later) at "
                + Math.round(position.x()) + ", " + Math.round(position.y()) + (isTight() ? "; tight" : "");
    }
}
