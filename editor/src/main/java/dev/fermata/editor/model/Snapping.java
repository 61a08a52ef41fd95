package dev.fermata.editor.model;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.Rounding;
import javafx.beans.property.BooleanProperty;

/** Whether drags snap to the grid, and where that puts them. */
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

    /** Rounds a position to the grid, or without snapping to the coarsest decimal within a screen pixel. Ctrl flips the setting. */
    public Vec2 position(Vec2 wanted, Pointer pointer, double zoom) {
        double step = applies(pointer) ? gridSize() : Math.min(1, Math.pow(10, Math.floor(Math.log10(1 / zoom))));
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

    private boolean applies(Pointer pointer) {
        return on().get() != pointer.shortcut();
    }

    private static double round(double value, double step) {
        return Rounding.denoise(0, Math.rint(value / step) * step);
    }
}
