package dev.fermata.runtime.render;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.World;
import java.awt.image.BufferedImage;
import java.util.Optional;

/** Paints a world into images, as a player sees it. */
public final class WorldPainter {
    /** World pixels around what a scene without a camera holds. */
    private static final double MARGIN = 16;

    private final DrawListBuilder builder;

    public WorldPainter(DrawListBuilder builder) {
        this.builder = builder;
    }

    /** The part of the world that the camera shows, if there is a camera. */
    public static Optional<Rect> cameraView(TransformSystem transforms) {
        return transforms.camera().map(camera -> transforms.shownView().region());
    }

    /** The camera's view, or all of a scene that has no camera. */
    public Rect defaultView(World world, TransformSystem transforms) {
        return cameraView(transforms).orElseGet(() -> {
            Rect all = builder.bounds(world.visible(), transforms)
                    .orElse(Rect.EMPTY)
                    .grown(MARGIN);
            return Rect.between(
                    new Vec2(Math.floor(all.x()), Math.floor(all.y())),
                    new Vec2(Math.ceil(all.right()), Math.ceil(all.bottom())));
        });
    }

    /** The scale is the image's pixels for each world pixel. */
    public void paint(
            BufferedImage image, Color background, World world, TransformSystem transforms, Rect view, double scale) {
        Java2dPainter.paint(
                image,
                background,
                builder.drawList(world, transforms, view, scale),
                new Matrix(scale, 0, 0, scale, -view.x() * scale, -view.y() * scale));
    }
}
