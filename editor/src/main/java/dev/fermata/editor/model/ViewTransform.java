package dev.fermata.editor.model;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Matrix;

/**
 * Which part of the world the viewport shows.
 *
 * @param zoom screen pixels for each world pixel
 * @param size the viewport's, in screen pixels
 */
public record ViewTransform(Vec2 center, double zoom, Vec2 size) {
    /** The zoom factor for each pixel of scrolling. A wheel's notch is 40 pixels, which zooms by about a fifth. */
    public static final double ZOOM_PER_PIXEL = 1.0045;

    private static final double LEAST_ZOOM = 0.01;
    private static final double MOST_ZOOM = 64;

    /** Screen pixels left free around what is framed. */
    private static final double MARGIN = 24;

    public ViewTransform {
        zoom = Math.max(LEAST_ZOOM, Math.min(zoom, MOST_ZOOM));
    }

    /** The largest view of this size that shows all of a region. */
    public static ViewTransform of(Rect region, Vec2 size) {
        return new ViewTransform(
                region.center(), Math.min(size.x() / region.width(), size.y() / region.height()), size);
    }

    /** The origin lands on a whole pixel, which keeps pixel art crisp. */
    public Matrix toScreen() {
        return new Matrix(
                zoom,
                0,
                0,
                zoom,
                Math.rint(size.x() / 2 - center.x() * zoom),
                Math.rint(size.y() / 2 - center.y() * zoom));
    }

    public Vec2 toScreen(Vec2 world) {
        return toScreen().apply(world);
    }

    public Vec2 toWorld(Vec2 screen) {
        return screen.minus(toScreen().origin()).times(1 / zoom);
    }

    /** The part of the world that shows. */
    public Rect region() {
        return Rect.between(toWorld(Vec2.ZERO), toWorld(size));
    }

    public ViewTransform resized(Vec2 size) {
        return new ViewTransform(center, zoom, size);
    }

    /** Zooms out until the zoom times this factor is a whole number, unless that is below 1. */
    public ViewTransform withWholeScale(double factor) {
        // The epsilon keeps a view that fits exactly from losing a step to rounding.
        double whole = Math.floor(zoom * factor + 1e-6);
        return whole < 1 ? this : new ViewTransform(center, whole / factor, size);
    }

    /** Moves the picture by this many screen pixels. */
    public ViewTransform panned(Vec2 by) {
        return new ViewTransform(center.minus(by.times(1 / zoom)), zoom, size);
    }

    /** Zooms by a factor, while the world stays still under this point of the screen. */
    public ViewTransform zoomedAt(Vec2 screen, double factor) {
        double next = new ViewTransform(center, zoom * factor, size).zoom;
        Vec2 fromMiddle = screen.minus(size.times(0.5));
        return new ViewTransform(center.plus(fromMiddle.times(1 / zoom - 1 / next)), next, size);
    }

    /** Zooms by a factor about the middle of the view. */
    public ViewTransform zoomedBy(double factor) {
        return zoomedAt(size.times(0.5), factor);
    }

    /** A view of this size that shows the region with a margin, at no more than this zoom. */
    public ViewTransform framing(Rect world, double mostZoom) {
        double fits = Math.min(
                (size.x() - 2 * MARGIN) / Math.max(1, world.width()),
                (size.y() - 2 * MARGIN) / Math.max(1, world.height()));
        return new ViewTransform(world.center(), Math.min(fits, mostZoom), size);
    }
}
