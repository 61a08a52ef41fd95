package dev.fermata.runtime.gif;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.report.BadInput;
import java.util.Optional;

/**
 * What a GIF shows.
 *
 * @param region the part of the world to draw; by default, the camera's view in each frame
 * @param scale the picture's pixels for each world pixel in the first frame
 * @param showsInput whether the actions that are held are drawn on the picture
 */
public record GifOptions(FrameRange frames, Optional<Rect> region, double scale, boolean showsInput) {
    /** This is a minute. */
    private static final int MAX_FRAMES = 60 * Clock.FRAMES_PER_SECOND;

    /** A GIF is this long where nothing else says where it ends. */
    public static final int USUAL_FRAMES = 10 * Clock.FRAMES_PER_SECOND;

    private static final int MAX_SIDE = 2048;

    public GifOptions {
        if (frames.first() < 0) {
            throw new BadInput("the first frame must be 0 or more");
        }
        if (frames.last() < frames.first()) {
            throw new BadInput("the last frame, " + frames.last() + ", is before the first, " + frames.first());
        }
        if (frames.last() - frames.first() > MAX_FRAMES) {
            throw new BadInput(frames + " are over a GIF's limit of a minute, or " + MAX_FRAMES + " frames");
        }
        if (!(scale > 0 && Double.isFinite(scale))) {
            throw new BadInput("the scale must be above 0");
        }
    }

    /** Returns the size in whole pixels of a picture of this view, and refuses one that is over the limit. */
    public Vec2 pictureSize(Rect view) {
        long width = Math.max(1, Math.round(view.width() * scale));
        long height = Math.max(1, Math.round(view.height() * scale));
        if (width > MAX_SIDE || height > MAX_SIDE) {
            throw new BadInput(width + " by " + height + " is over a GIF's limit of " + MAX_SIDE
                    + " pixels a side; choose a smaller scale");
        }
        return new Vec2((double) width, (double) height);
    }
}
