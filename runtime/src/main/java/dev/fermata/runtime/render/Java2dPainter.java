package dev.fermata.runtime.render;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.runtime.transform.Matrix;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RectangularShape;
import java.awt.image.BufferedImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints a draw list into an image. */
public final class Java2dPainter {
    private final Graphics2D graphics;

    private final @Nullable BlitQueue blits;

    private Java2dPainter(BufferedImage image) {
        graphics = image.createGraphics();
        blits = Blitter.supports(image) ? new BlitQueue(image) : null;
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    /** The view maps the world to the image's pixels. */
    public static void paint(BufferedImage image, Color background, List<Drawing> drawList, Matrix view) {
        Java2dPainter painter = new Java2dPainter(image);
        painter.graphics.setBackground(awt(background));
        painter.graphics.clearRect(0, 0, image.getWidth(), image.getHeight());
        drawList.forEach(drawing -> painter.draw(drawing.figure(), view.times(drawing.toWorld())));
        painter.flushBlits();
        painter.graphics.dispose();
    }

    static AffineTransform transform(Matrix to) {
        return new AffineTransform(to.xx(), to.xy(), to.yx(), to.yy(), to.x(), to.y());
    }

    /** Queues the figure for the blitter if possible, and returns whether it did. */
    private boolean blit(Figure figure, Matrix to) {
        if (blits == null || to.xy() != 0 || to.yx() != 0) {
            return false;
        }
        if (figure instanceof Figure.Page page) {
            blits.add(page.pixels(), page.snapped(to));
            return true;
        }
        if (figure instanceof Figure.Picture picture && !picture.smooth() && Blitter.supports(picture.pixels())) {
            double across = picture.flipX() ? -1 : 1;
            double down = picture.flipY() ? -1 : 1;
            Rect box = picture.bounds();
            blits.add(picture.pixels(), to.times(new Matrix(across, 0, 0, down, across * box.x(), down * box.y())));
            return true;
        }
        return false;
    }

    private void flushBlits() {
        if (blits != null) {
            blits.flush();
        }
    }

    private void draw(Figure figure, Matrix to) {
        if (blit(figure, to)) {
            return;
        }
        flushBlits();
        graphics.setTransform(transform(figure instanceof Figure.Page page ? page.snapped(to) : to));
        if (figure instanceof Figure.Page page) {
            graphics.setRenderingHint(
                    RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
            graphics.drawImage(page.pixels(), 0, 0, null);
        } else if (figure instanceof Figure.Primitive primitive) {
            draw(primitive);
        } else if (figure instanceof Figure.Picture picture) {
            draw(picture);
        } else if (figure instanceof Figure.TextOutline text) {
            setColor(text.color());
            graphics.fill(text.outline());
        }
    }

    private void draw(Figure.Primitive primitive) {
        Shape shape = primitive.shape();
        Rect box = primitive.box();
        RectangularShape outline =
                shape.kind() == Shape.Kind.CIRCLE ? new Ellipse2D.Double() : new Rectangle2D.Double();
        outline.setFrame(box.x(), box.y(), box.width(), box.height());
        if (shape.fill().alpha() > 0) {
            setColor(shape.fill());
            graphics.fill(outline);
        }
        if (primitive.isStroked()) {
            setColor(shape.stroke());
            graphics.setStroke(new BasicStroke((float) shape.strokeWidth()));
            graphics.draw(outline);
        }
    }

    private void draw(Figure.Picture picture) {
        graphics.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION,
                picture.smooth()
                        ? RenderingHints.VALUE_INTERPOLATION_BILINEAR
                        : RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        graphics.scale(picture.flipX() ? -1 : 1, picture.flipY() ? -1 : 1);
        graphics.translate(picture.bounds().x(), picture.bounds().y());
        graphics.drawImage(picture.pixels(), 0, 0, null);
    }

    private void setColor(Color color) {
        graphics.setColor(awt(color));
    }

    private static java.awt.Color awt(Color color) {
        return new java.awt.Color(color.red(), color.green(), color.blue(), color.alpha());
    }
}
