package dev.fermata.editor.ui;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import javafx.scene.transform.Scale;
import javafx.stage.Screen;

/**
 * A canvas that fills its place, and is drawn again only when something has changed.
 *
 * <p>JavaFX gives a canvas a whole number of pixels for each unit, and resamples those for a screen at 125%, which
 * blurs. So the canvas is sized and scaled to have exactly the screen's pixels, and painting starts with a transform
 * from the pane's units.
 */
public abstract class CanvasPane extends Pane {
    private final Canvas canvas = new Canvas();
    private final double canvasScale = highestScale();
    private final Scale toPane = new Scale();
    private boolean stale = true;

    @SuppressWarnings("this-escape")
    protected CanvasPane() {
        canvas.setManaged(false);
        canvas.getTransforms().add(toPane);
        canvas.getProperties().put(CanvasPane.class, canvasScale);
        getChildren().add(canvas);
        setMinSize(0, 0);
    }

    /** The pixels that a canvas has for each of its own units. */
    public static double scaleOf(Canvas canvas) {
        return canvas.getProperties().get(CanvasPane.class) instanceof Double scale ? scale : highestScale();
    }

    /** The screen's pixels for each of the pane's units. */
    public final double pixelScale() {
        return getScene() == null || getScene().getWindow() == null
                ? 1
                : getScene().getWindow().getRenderScaleX();
    }

    /** Makes the next {@link #paintIfStale} draw. */
    public final void invalidate() {
        stale = true;
    }

    protected abstract void paint(GraphicsContext graphics);

    protected final void paintIfStale() {
        fitCanvas();
        if (stale && canvas.getWidth() > 0 && canvas.getHeight() > 0) {
            stale = false;
            GraphicsContext graphics = canvas.getGraphicsContext2D();
            // Only a full clear under the identity drops the commands that have piled up.
            graphics.setTransform(1, 0, 0, 1, 0, 0);
            graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
            graphics.scale(1 / toPane.getX(), 1 / toPane.getY());
            paint(graphics);
        }
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (fitCanvas()) {
            paintIfStale();
        }
    }

    /** Resizes the canvas to the pane, and returns whether its size or scale has changed. */
    private boolean fitCanvas() {
        double width = Math.rint(getWidth() * pixelScale()) / canvasScale;
        double height = Math.rint(getHeight() * pixelScale()) / canvasScale;
        double scale = canvasScale / pixelScale();
        if (canvas.getWidth() == width && canvas.getHeight() == height && toPane.getX() == scale) {
            return false;
        }
        canvas.setWidth(width);
        canvas.setHeight(height);
        toPane.setX(scale);
        toPane.setY(scale);
        invalidate();
        return true;
    }

    /** The scale that JavaFX gives a new canvas, which is the highest of any screen. */
    private static double highestScale() {
        return Math.ceil(Screen.getScreens().stream()
                .mapToDouble(Screen::getOutputScaleX)
                .reduce(1, Math::max));
    }
}
