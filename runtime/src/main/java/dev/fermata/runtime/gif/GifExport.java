package dev.fermata.runtime.gif;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.background.Progress;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.history.HistoryCursor;
import dev.fermata.runtime.history.HistoryParts;
import dev.fermata.runtime.history.HistorySnapshot;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.render.WorldPainter;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.World;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Frames of a play, ready to be written as an animated GIF. They come from its history, so they show what was
 * played, whatever has happened to the scripts since. Make it on the play's thread; any one thread may then write
 * it.
 */
public final class GifExport {
    /** In hundredths of a second. Viewers slow down a picture that shows for less. */
    private static final int MIN_DELAY = 2;

    /** One frame is shorter than {@link #MIN_DELAY}. */
    private static final int FRAMES_PER_PICTURE = 2;

    private static final int MAX_MEGABYTES = 100;

    private final GifOptions options;
    private final FrameRange frames;
    private final HistoryParts history;
    private final WorldPainter painter;
    private final InputDisplay display;

    /** The actions that are down in each frame of the range. */
    private final List<List<String>> held;

    /** Throws {@link BadInput} if the play doesn't have the frames. */
    public GifExport(OpenProject project, Play play, GifOptions options) {
        this.options = options;
        frames = options.frames();
        FrameRange recorded =
                new FrameRange(play.history().first(), play.history().last());
        if (!recorded.contains(frames.first()) || !recorded.contains(frames.last())) {
            throw new BadInput("the take has only " + recorded);
        }
        history = play.queries().partsWith(frames);
        painter = new WorldPainter(DrawListBuilder.reading(project.folder()));
        held = LongStream.rangeClosed(frames.first(), frames.last())
                .mapToObj(frame -> play.take().input(frame).down())
                .toList();
        Set<String> used = held.stream().flatMap(List::stream).collect(Collectors.toSet());
        display = new InputDisplay(project.settings().input().keySet().stream()
                .filter(used::contains)
                .toList());
    }

    /**
     * Writes the file, or leaves it as it was if that fails or the thread is interrupted.
     *
     * @return a line that says what was written
     */
    public String write(Path file, Progress progress) {
        FileKind.ANIMATION.checkTarget(file);
        Pictures pictures = new Pictures(progress);
        history.forEach(pictures::addFrom);
        byte[] bytes = pictures.finish();
        SafeFile.write(file, bytes);
        return String.format(
                Locale.ROOT,
                "%s, %.1f s, %.1f MB",
                frames,
                (double) held.size() / Clock.FRAMES_PER_SECOND,
                bytes.length / 1e6);
    }

    /**
     * The time at which the frame with this index begins, in hundredths of a second. Rounding each time on its own
     * keeps the speed exact.
     */
    private static int time(int index) {
        return (int) Math.round(index * 100.0 / Clock.FRAMES_PER_SECOND);
    }

    /** The state of one {@link #write}. */
    private final class Pictures {
        private final Progress progress;
        private @Nullable Canvas canvas;

        /** The index in the range of the next frame to draw. */
        private int next;

        Pictures(Progress progress) {
            this.progress = progress;
        }

        void addFrom(HistorySnapshot part) {
            HistoryCursor cursor = HistoryCursor.ofAllComponents(part);
            while (next < held.size() && new FrameRange(part.first(), part.last()).contains(frames.first() + next)) {
                cursor.moveTo(frames.first() + next);
                add(cursor.editable());
                next += FRAMES_PER_PICTURE;
                progress.set(Math.min(next, held.size()), held.size());
            }
        }

        byte[] finish() {
            if (canvas == null || next < held.size()) {
                throw new BadInput("frame " + (frames.first() + next) + " is lost, so no GIF can show it");
            }
            return canvas.gif().finish();
        }

        private void add(EditableWorld editable) {
            World world = editable.world();
            TransformSystem transforms = editable.transforms();
            if (canvas == null) {
                Rect view = options.region().orElseGet(() -> painter.defaultView(world, transforms));
                canvas = Canvas.of(view, options.pictureSize(view));
            }
            BufferedImage picture = canvas.picture();
            Rect view = options.region()
                    .or(() -> WorldPainter.cameraView(transforms))
                    .orElse(canvas.firstView());
            // The picture keeps its size when the camera zooms.
            double scale = options.scale() * canvas.firstView().width() / view.width();
            double height = canvas.firstView().height() * options.scale() / scale;
            Rect shown = new Rect(view.x(), view.y() + (view.height() - height) / 2, view.width(), height);
            painter.paint(picture, world.global(Components.SETTINGS).background(), world, transforms, shown, scale);
            int end = Math.min(next + FRAMES_PER_PICTURE, held.size());
            if (options.showsInput()) {
                // A tap in the frame that is left out shows too.
                display.paint(
                        picture,
                        held.subList(Math.max(0, next - 1), next + 1).stream()
                                .flatMap(List::stream)
                                .toList());
            }
            canvas.gif().add(picture, Math.max(MIN_DELAY, time(end) - time(next)));
            if (canvas.gif().size() > MAX_MEGABYTES * 1_000_000) {
                throw new BadInput("the GIF is over the limit of " + MAX_MEGABYTES + " MB by frame "
                        + (frames.first() + next) + "; choose fewer frames or a smaller scale");
            }
        }
    }

    /** What the first frame decides for all. */
    private record Canvas(Rect firstView, BufferedImage picture, GifWriter gif) {
        static Canvas of(Rect view, Vec2 size) {
            int width = (int) size.x();
            int height = (int) size.y();
            return new Canvas(
                    view,
                    new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE),
                    new GifWriter(width, height));
        }
    }
}
