package dev.fermata.runtime.render;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Vec2;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;

/** Something to draw, in its entity's own space. */
public sealed interface Figure {
    /** The upright rectangle around it. */
    Rect bounds();

    /** Whether a click at this point, give or take the slack, means it. */
    default boolean isHit(Vec2 point, double slack) {
        return bounds().grown(slack).contains(point);
    }

    /** A rectangle or a circle. */
    record Plain(Shape shape) implements Figure {
        /** The outline, without the stroke's width. */
        public Rect box() {
            double width = shape.kind() == Shape.Kind.CIRCLE ? 2 * shape.radius() : shape.width();
            double height = shape.kind() == Shape.Kind.CIRCLE ? width : shape.height();
            return new Rect(-width / 2, -height / 2, width, height);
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
        public boolean isHit(Vec2 point, double slack) {
            double outside = shape.kind() == Shape.Kind.CIRCLE
                    ? point.length() - shape.radius()
                    : Math.max(Math.abs(point.x()) - shape.width() / 2, Math.abs(point.y()) - shape.height() / 2);
            double reach = slack + (isStroked() ? shape.strokeWidth() / 2 : 0);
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
    record Lettering(Path2D outline, @Override Rect bounds, Color color) implements Figure {}
}
