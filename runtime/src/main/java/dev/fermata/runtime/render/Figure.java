package dev.fermata.runtime.render;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.transform.Matrix;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.function.DoubleUnaryOperator;

/** Something to draw, in its entity's own space. */
public sealed interface Figure {
    /** Returns the bounding box. */
    Rect bounds();

    /** Whether a click at this point hits the figure, within the tolerance. */
    default boolean isHit(Vec2 point, double tolerance) {
        return bounds().grown(tolerance).contains(point);
    }

    /** A rectangle or a circle. */
    record Primitive(Shape shape) implements Figure {
        /** The outline, without the stroke's width. */
        public Rect box() {
            return Boxes.of(shape);
        }

        public boolean isStroked() {
            return shape.stroke().alpha() > 0 && shape.strokeWidth() > 0;
        }

        @Override
        public Rect bounds() {
            return isStroked() ? box().grown(shape.strokeWidth() / 2) : box();
        }

        /** A shape without a fill is hit only on its outline, so that a ring doesn't cover what is in it. */
        @Override
        public boolean isHit(Vec2 point, double tolerance) {
            double outside = shape.kind() == Shape.Kind.CIRCLE
                    ? point.length() - shape.radius()
                    : Math.max(Math.abs(point.x()) - shape.width() / 2, Math.abs(point.y()) - shape.height() / 2);
            double reach = tolerance + (isStroked() ? shape.strokeWidth() / 2 : 0);
            return outside <= reach && (shape.fill().alpha() > 0 || outside >= -reach);
        }
    }

    /** Pixels, already cut out and tinted, centred on the origin. */
    record Picture(BufferedImage pixels, boolean flipX, boolean flipY, boolean smooth) implements Figure {
        @Override
        public Rect bounds() {
            return new Rect(-pixels.getWidth() / 2.0, -pixels.getHeight() / 2.0, pixels.getWidth(), pixels.getHeight());
        }
    }

    /** Text as outlines, so that every painter draws the same letters. */
    record TextOutline(Path2D outline, @Override Rect bounds, Color color) implements Figure {}

    /** A part of a tile layer or of a repeating sprite, in premultiplied pixels from the origin. */
    record Page(BufferedImage pixels) implements Figure {
        @Override
        public Rect bounds() {
            return new Rect(0, 0, pixels.getWidth(), pixels.getHeight());
        }

        @Override
        public boolean isHit(Vec2 point, double tolerance) {
            return bounds().grown(-1e-6).contains(point) && pixels.getRGB((int) point.x(), (int) point.y()) >>> 24 > 0;
        }

        /** Snaps an unrotated matrix so that the page's edges are on whole pixels, and no seam shows between pages. */
        public Matrix snapped(Matrix to) {
            if (to.xy() != 0 || to.yx() != 0) {
                return to;
            }
            // The epsilon makes two pages round their shared edge alike, although each computes it separately.
            DoubleUnaryOperator round = edge -> Math.floor(edge + 0.5 + 1e-4);
            Vec2 far = to.apply(new Vec2(pixels.getWidth(), pixels.getHeight()));
            double x = round.applyAsDouble(to.x());
            double y = round.applyAsDouble(to.y());
            return new Matrix(
                    (round.applyAsDouble(far.x()) - x) / pixels.getWidth(),
                    0,
                    0,
                    (round.applyAsDouble(far.y()) - y) / pixels.getHeight(),
                    x,
                    y);
        }
    }
}
