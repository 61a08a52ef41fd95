package dev.fermata.editor.file;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.ui.FormValidation;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.gif.GifOptions;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.render.WorldPainter;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.JsonWriter;
import java.util.Locale;
import java.util.Optional;

/** The defaults of the form that exports a GIF, and what its fields mean. */
final class GifFormModel {
    /** A view up to this wide, as pixel art has, is drawn at twice its size by default. */
    private static final double SMALL_WIDTH = 480;

    /** A wider view is drawn smaller by default. */
    private static final double LARGE_WIDTH = 1280;

    private final Play play;
    private final Rect view;

    GifFormModel(OpenProject project, Play play) {
        this.play = play;
        view = new WorldPainter(project.assets().newDrawListBuilder())
                .defaultView(play.editable().world(), play.editable().transforms());
    }

    /** The recorded frames among the selected. Without any, it is the ten seconds up to the playhead, or after it if it is at the first frame. */
    FrameRange defaultFrames(Optional<FrameRange> selected) {
        History history = play.history();
        return selected.map(frames -> new FrameRange(
                        Math.max(history.first(), frames.first()), Math.min(history.last(), frames.last())))
                .filter(frames -> frames.first() <= frames.last())
                .orElseGet(this::framesAtPlayhead);
    }

    private FrameRange framesAtPlayhead() {
        History history = play.history();
        long last = history.playhead() > history.first()
                ? history.playhead()
                : Math.min(history.last(), history.first() + GifOptions.USUAL_FRAMES);
        return new FrameRange(Math.max(history.first(), last - GifOptions.USUAL_FRAMES), last);
    }

    String defaultScale() {
        double side = Math.max(view.width(), view.height());
        return JsonWriter.number(
                side <= SMALL_WIDTH
                        ? 2
                        : Math.scalb(1.0, -(int) Math.max(0, Math.ceil(Math.log(side / LARGE_WIDTH) / Math.log(2)))));
    }

    long frame(String text) {
        int first = (int) play.history().first();
        int last = (int) play.history().last();
        return FormValidation.wholeNumber(first, last, "From and To are frames from " + first + " to " + last + ".")
                .apply(text);
    }

    static double scale(String text) {
        if (!text.matches("\\d{0,4}\\.?\\d{1,12}") || Double.parseDouble(text) == 0) {
            throw new BadInput("Scale is a number above 0, such as 0.5 or 2.");
        }
        return Double.parseDouble(text);
    }

    /** Throws {@link BadInput} if a field is wrong, or the GIF would be over a limit. */
    GifOptions options(String from, String to, String scale, boolean showsInput) {
        GifOptions options = new GifOptions(
                new FrameRange(frame(from.strip()), frame(to.strip())),
                Optional.empty(),
                scale(scale.strip()),
                showsInput);
        Vec2 unused = options.pictureSize(view);
        return options;
    }

    /** Says how long and how large the GIF would be. */
    String summary(GifOptions options) {
        Vec2 size = options.pictureSize(view);
        double seconds = (double) (options.frames().last() - options.frames().first() + 1) / Clock.FRAMES_PER_SECOND;
        return String.format(Locale.ROOT, "%.1f seconds, %.0f by %.0f pixels", seconds, size.x(), size.y());
    }
}
