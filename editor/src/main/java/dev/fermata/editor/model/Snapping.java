package dev.fermata.editor.model;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.Rounding;
import javafx.beans.property.BooleanProperty;

/** What drags snap to, and the steps of angles and factors. {@link Snapper} snaps a drag to its neighbours too. */
public record Snapping(Settings settings) {
    private static final double DEGREES = 15;
    private static final double FACTOR = 0.25;

    /** The size of a grid cell, in pixels of the world. */
    public double gridSize() {
        return settings.gridSize().get();
    }

    public BooleanProperty on() {
        return settings.flag("snap", false);
    }

    public BooleanProperty toGrid() {
        return settings.flag("snapToGrid", true);
    }

    public BooleanProperty toNeighbours() {
        return settings.flag("snapToNeighbours", true);
    }

    /** Whether what doesn't snap lands on a whole pixel. */
    public BooleanProperty wholePixels() {
        return settings.flag("wholePixels", true);
    }

    /** Rounds a position to the grid if that applies, and otherwise as {@link #rounded} does. */
    public Vec2 position(Vec2 wanted, Pointer pointer, double zoom) {
        return applies(pointer) && toGrid().get()
                ? new Vec2(round(wanted.x(), gridSize()), round(wanted.y(), gridSize()))
                : rounded(wanted, zoom);
    }

    /** Rounds to whole pixels, or with those switched off to the coarsest decimal within a screen pixel. */
    public Vec2 rounded(Vec2 wanted, double zoom) {
        double step = wholePixels().get() ? 1 : Math.min(1, Math.pow(10, Math.floor(Math.log10(1 / zoom))));
        return new Vec2(round(wanted.x(), step), round(wanted.y(), step));
    }

    public double angle(double degrees, Pointer pointer) {
        return round(degrees, applies(pointer) || pointer.shift() ? DEGREES : 0.1);
    }

    /** Rounds a scale factor, but never to 0, from which an entity could not be scaled back. */
    public double factor(double factor, Pointer pointer) {
        double step = applies(pointer) ? FACTOR : 0.01;
        return Math.abs(factor) < step ? Math.copySign(step, factor) : round(factor, step);
    }

    /** Whether this drag snaps. Ctrl flips the setting. */
    public boolean applies(Pointer pointer) {
        return on().get() != pointer.shortcut();
    }

    private static double round(double value, double step) {
        return Rounding.denoise(0, Math.rint(value / step) * step);
    }
}
