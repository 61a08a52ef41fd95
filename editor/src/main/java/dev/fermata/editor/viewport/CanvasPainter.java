package dev.fermata.editor.viewport;

import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.editor.ui.CanvasPane;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.render.Figure;
import dev.fermata.runtime.transform.Matrix;
import java.awt.geom.PathIterator;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;

/** Paints a draw list on a JavaFX canvas. A test checks that the Java2D painter gives the same picture. */
public record CanvasPainter(GraphicsContext graphics, FxImages images) {
    /** The view maps the world to the units in which the graphics draw now. */
    public void paint(List<Drawing> drawList, Matrix view) {
        double canvasScale = CanvasPane.scaleOf(graphics.getCanvas());
        Matrix toPixels =
                scaling(canvasScale * graphics.getTransform().getMxx()).times(view);
        Matrix fromPixels = scaling(1 / canvasScale);
        graphics.save();
        for (Drawing drawing : drawList) {
            Matrix to = toPixels.times(drawing.toWorld());
            to = fromPixels.times(drawing.figure() instanceof Figure.Page page ? page.snapped(to) : to);
            graphics.setTransform(to.xx(), to.xy(), to.yx(), to.yy(), to.x(), to.y());
            if (drawing.figure() instanceof Figure.Page page) {
                graphics.setImageSmoothing(false);
                graphics.drawImage(images.of(page.pixels()), 0, 0);
            } else if (drawing.figure() instanceof Figure.Primitive plain) {
                draw(plain);
            } else if (drawing.figure() instanceof Figure.Picture picture) {
                draw(picture);
            } else if (drawing.figure() instanceof Figure.TextOutline lettering) {
                draw(lettering);
            }
        }
        graphics.restore();
    }

    static Matrix scaling(double factor) {
        return new Matrix(factor, 0, 0, factor, 0, 0);
    }

    private void draw(Figure.Primitive plain) {
        Shape shape = plain.shape();
        Rect box = plain.box();
        boolean round = shape.kind() == Shape.Kind.CIRCLE;
        if (shape.fill().alpha() > 0) {
            graphics.setFill(FxImages.paint(shape.fill()));
            if (round) {
                graphics.fillOval(box.x(), box.y(), box.width(), box.height());
            } else {
                graphics.fillRect(box.x(), box.y(), box.width(), box.height());
            }
        }
        if (plain.isStroked()) {
            graphics.setStroke(FxImages.paint(shape.stroke()));
            graphics.setLineWidth(shape.strokeWidth());
            if (round) {
                graphics.strokeOval(box.x(), box.y(), box.width(), box.height());
            } else {
                graphics.strokeRect(box.x(), box.y(), box.width(), box.height());
            }
        }
    }

    private void draw(Figure.Picture picture) {
        graphics.setImageSmoothing(picture.smooth());
        graphics.scale(picture.flipX() ? -1 : 1, picture.flipY() ? -1 : 1);
        images.draw(graphics, picture.pixels(), picture.bounds());
    }

    private void draw(Figure.TextOutline lettering) {
        graphics.beginPath();
        double[] at = new double[6];
        for (PathIterator path = lettering.outline().getPathIterator(null); !path.isDone(); path.next()) {
            switch (path.currentSegment(at)) {
                case PathIterator.SEG_MOVETO -> graphics.moveTo(at[0], at[1]);
                case PathIterator.SEG_LINETO -> graphics.lineTo(at[0], at[1]);
                case PathIterator.SEG_QUADTO -> graphics.quadraticCurveTo(at[0], at[1], at[2], at[3]);
                case PathIterator.SEG_CUBICTO -> graphics.bezierCurveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                default -> graphics.closePath();
            }
        }
        graphics.setFill(FxImages.paint(lettering.color()));
        graphics.fill();
    }
}
