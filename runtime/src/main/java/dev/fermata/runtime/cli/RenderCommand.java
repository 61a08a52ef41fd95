package dev.fermata.runtime.cli;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.runtime.background.Progress;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.gif.GifExport;
import dev.fermata.runtime.gif.GifOptions;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.particles.ParticleFeature;
import dev.fermata.runtime.play.Recordings;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.render.WorldPainter;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.Snapshot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fermata render}. */
@Command(
        name = "render",
        description =
                "Draws a scene or a recording into a PNG file, or its frames into an animated GIF. Only a PNG of a scene without --frame runs no scripts.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RenderCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "SCENE", description = "A scene, a project or a recording.")
    Path source;

    @Parameters(index = "1", paramLabel = "OUT", description = "A .png or a .gif file.")
    Path out;

    @Option(
            names = "--region",
            paramLabel = "LEFT,TOP,W,H",
            description =
                    "The part of the world to draw. By default, the camera's view, or all of a scene without one.")
    @Nullable
    String region;

    @Option(names = "--scale", paramLabel = "S", description = "Image pixels for each world pixel. By default, 1.")
    double scale = 1;

    @Option(
            names = "--tiles-only",
            description = "Draws only the visible tile layers, on transparency and without parallax.")
    boolean tilesOnly;

    @Option(names = "--frame", paramLabel = "N", description = "Plays this many frames first.")
    @Nullable
    Long frame;

    @Option(names = "--from", paramLabel = "N", description = "A GIF's first frame. By default, 0.")
    @Nullable
    Long from;

    @Option(
            names = "--to",
            paramLabel = "N",
            description = "A GIF's last frame. By default, a recording's last, or ten seconds into a scene's GIF.")
    @Nullable
    Long to;

    @Option(names = "--inputs", description = "Draws the actions that are held on a GIF.")
    boolean inputs;

    @Override
    public Integer call() {
        boolean animated = FileKind.ANIMATION.names(out);
        checkOptions(animated);
        Optional<Rect> chosen = Optional.ofNullable(region).map(RenderCommand::parseRegion);
        Optional<Recording> recording =
                Optional.of(source).filter(FileKind.RECORDING::names).map(RecordingFile::read);
        Optional<GifOptions> gif =
                animated ? Optional.of(new GifOptions(gifFrames(recording), chosen, scale, inputs)) : Optional.empty();
        long last = gif.map(options -> options.frames().last()).orElse(frame == null ? 0 : frame);
        if (recording.isPresent() && last > recording.get().frames()) {
            throw new BadInput(source, 0, "it ends at frame " + recording.get().frames());
        }
        boolean plays = animated || frame != null || recording.isPresent();
        Path scene = recording.map(Recording::scene).orElse(source);
        Printer printer = new Printer(spec.commandLine());
        Workbench workbench = plays ? Workbench.open(scene) : Workbench.openWithoutScripts(scene);
        if (printer.printAndCheckErrors(workbench.sceneProblems())
                || (plays && printer.printAndCheckErrors(workbench.scriptProblems()))) {
            return Exit.REFUSED;
        }
        workbench.messages().connect(printer);
        if (recording.isPresent()) {
            replay(workbench, recording.get(), last);
        } else if (plays) {
            // A GIF goes on after a script's error, as the game would.
            advance(workbench, last, () -> animated || printer.status() == Exit.OK);
        }
        if (gif.isPresent()) {
            GifExport export = new GifExport(
                    workbench.openProject(), workbench.playMode().current().orElseThrow(), gif.get());
            printer.accept(Message.info(out + ": " + export.write(out, new Progress())));
        } else {
            ImageFile.write(out, draw(workbench, chosen));
        }
        return printer.status();
    }

    private void checkOptions(boolean animated) {
        if (!(scale > 0 && Double.isFinite(scale)) || (frame != null && frame < 0)) {
            throw new BadInput("--scale must be above 0, and --frame 0 or more");
        }
        if (out.toString().matches("(?i).*\\.(jpe?g|bmp|webp)")) {
            throw new BadInput(out + ": render writes PNG or GIF, so name the file .png or .gif");
        }
        if (animated && (frame != null || tilesOnly)) {
            throw new BadInput("--frame and --tiles-only are for a PNG; a GIF takes --from and --to");
        }
        if (!animated && (from != null || to != null || inputs)) {
            throw new BadInput("--from, --to and --inputs are for a GIF, so name the file .gif");
        }
        (animated ? FileKind.ANIMATION : FileKind.PICTURE).checkTarget(out);
    }

    private FrameRange gifFrames(Optional<Recording> recording) {
        long first = from == null ? 0 : from;
        return new FrameRange(
                first, to != null ? to : recording.map(Recording::frames).orElse(first + GifOptions.USUAL_FRAMES));
    }

    /** {@code Debug.pause()} ends an advance early, so this advances until the frame is reached. */
    private static void advance(Workbench workbench, long last, BooleanSupplier goesOn) {
        workbench.signals().pause.emit();
        workbench.settle();
        while (workbench.loop().state().frame() < last && goesOn.getAsBoolean()) {
            workbench.signals().advance.emit(last - workbench.loop().state().frame());
            workbench.settle();
        }
    }

    private static void replay(Workbench workbench, Recording recording, long last) {
        new Recordings(workbench.playMode()).open(recording);
        workbench.settle();
        while (workbench.loop().state().frame() < last) {
            workbench.signals().retakeAtOnce.emit();
            workbench.settle();
        }
        workbench.signals().seek.emit(last);
        workbench.settle();
    }

    private BufferedImage draw(Workbench workbench, Optional<Rect> chosen) {
        EditableWorld editable = tilesOnly
                ? EditableWorld.of(onlyTiles(
                        workbench.playMode().activeWorld().editable().world().snapshot()))
                : workbench.playMode().activeWorld().editable();
        WorldPainter painter = new WorldPainter(workbench.openProject().assets().newDrawListBuilder());
        Rect view = chosen.orElseGet(() -> painter.defaultView(editable.world(), editable.transforms()));
        try {
            BufferedImage image = ImageFile.blank(
                    Math.max(1, Math.round(view.width() * scale)), Math.max(1, Math.round(view.height() * scale)));
            Color background = tilesOnly
                    ? Color.CLEAR
                    : editable.world().global(Components.SETTINGS).background();
            painter.paint(image, background, editable.world(), editable.transforms(), view, scale);
            return image;
        } catch (IOException tooLarge) {
            throw BadInput.of(out, "can't be drawn without a smaller --region or --scale", tooLarge);
        }
    }

    private static Snapshot onlyTiles(Snapshot scene) {
        return new Snapshot(
                scene.root(),
                scene.entities().stream()
                        .map(entity -> entity.with(Components.SHAPE, null)
                                .with(Components.SPRITE, null)
                                .with(Components.TEXT, null)
                                .with(ParticleFeature.EMITTER, null)
                                .with(ViewFeature.PARALLAX, null))
                        .toList());
    }

    private static Rect parseRegion(String text) {
        String number = "\\s*-?\\d{1,12}(\\.\\d+)?\\s*";
        double[] parts = text.matches(number + "(," + number + "){3}")
                ? Arrays.stream(text.split(",", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray()
                : new double[4];
        if (parts[2] <= 0 || parts[3] <= 0) {
            throw new BadInput("--region is LEFT,TOP,W,H with a width and height above 0, not \"" + text + "\"");
        }
        return new Rect(parts[0], parts[1], parts[2], parts[3]);
    }
}
