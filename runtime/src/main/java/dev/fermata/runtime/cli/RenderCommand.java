package dev.fermata.runtime.cli;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.render.Java2dPainter;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fermata render}. */
@Command(name = "render", description = "Draws a scene into a PNG file. Only --frame runs its scripts.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RenderCommand implements Callable<Integer> {
    /** World pixels around what the scene holds, when no region is given. */
    private static final double MARGIN = 16;

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "SCENE")
    Path scene;

    @Parameters(index = "1", paramLabel = "OUT.png")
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

    @Override
    public Integer call() {
        if (!(scale > 0 && Double.isFinite(scale)) || (frame != null && frame < 0)) {
            throw new BadInput("--scale must be above 0, and --frame 0 or more");
        }
        if (out.toString().matches("(?i).*\\.(jpe?g|gif|bmp|webp)")) {
            throw new BadInput(out + ": render writes PNG, so name the file .png");
        }
        FileKind.PICTURE.checkTarget(out);
        Optional<Rect> chosen = Optional.ofNullable(region).map(RenderCommand::parseRegion);
        Printer printer = new Printer(spec.commandLine());
        Workbench workbench = frame == null ? Workbench.openWithoutScripts(scene) : Workbench.open(scene);
        if (printer.printAndCheckErrors(workbench.sceneProblems())
                || (frame != null && printer.printAndCheckErrors(workbench.scriptProblems()))) {
            return Exit.REFUSED;
        }
        workbench.messages().connect(printer);
        // Debug.pause() ends an advance early, so keep advancing until the frame is reached.
        while (frame != null && workbench.loop().state().frame() < frame && printer.status() == Exit.OK) {
            workbench.signals().advance.emit(frame - workbench.loop().state().frame());
            workbench.settle();
        }
        ImageFile.write(out, draw(workbench, chosen));
        return printer.status();
    }

    private BufferedImage draw(Workbench workbench, Optional<Rect> chosen) {
        EditableWorld editable = tilesOnly
                ? EditableWorld.of(onlyTiles(
                        workbench.playMode().activeWorld().editable().world().snapshot()))
                : workbench.playMode().activeWorld().editable();
        DrawListBuilder builder = new DrawListBuilder(workbench.images(), workbench.tilesets());
        Rect view = chosen.or(() -> editable.transforms()
                        .camera()
                        .map(camera -> editable.transforms().shownView().region()))
                .orElseGet(() -> {
                    List<EntityNode> visible =
                            editable.world().root().subtree(node -> node.info().visible());
                    Rect all = builder.bounds(visible.subList(1, visible.size()), editable.transforms())
                            .orElse(Rect.EMPTY)
                            .grown(MARGIN);
                    return Rect.between(
                            new Vec2(Math.floor(all.x()), Math.floor(all.y())),
                            new Vec2(Math.ceil(all.right()), Math.ceil(all.bottom())));
                });
        try {
            BufferedImage image = ImageFile.blank(
                    Math.max(1, Math.round(view.width() * scale)), Math.max(1, Math.round(view.height() * scale)));
            Java2dPainter.paint(
                    image,
                    tilesOnly
                            ? Color.CLEAR
                            : editable.world().global(Components.SETTINGS).background(),
                    builder.drawList(editable.world(), editable.transforms(), view, scale),
                    new Matrix(scale, 0, 0, scale, -view.x() * scale, -view.y() * scale));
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
