package dev.fermata.editor.ui;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;

/** A canvas that fills its place, and is drawn again only when something has changed. */
public abstract class CanvasPane extends Pane {
    private final Canvas canvas = new Canvas();
    private boolean stale = true;

    @SuppressWarnings("this-escape")
    protected CanvasPane() {
        canvas.setManaged(false);
        getChildren().add(canvas);
        setMinSize(0, 0);
    }

    /** Has the next {@link #paintIfStale} draw. */
    public final void invalidate() {
        stale = true;
    }

    protected abstract void paint(GraphicsContext graphics);

    protected final void paintIfStale() {
        if (stale && canvas.getWidth() > 0 && canvas.getHeight() > 0) {
            stale = false;
            GraphicsContext graphics = canvas.getGraphicsContext2D();
            // Only a full clear under the identity drops the commands that have piled up.
            graphics.setTransform(1, 0, 0, 1, 0, 0);
            graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
            paint(graphics);
        }
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            invalidate();
            paintIfStale();
        }
    }
}
