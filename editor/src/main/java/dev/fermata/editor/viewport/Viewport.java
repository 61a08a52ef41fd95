package dev.fermata.editor.viewport;

import dev.fermata.api.Vec2;
import dev.fermata.editor.ui.CanvasPane;
import javafx.scene.canvas.GraphicsContext;

/** The canvas that shows the active world. */
public final class Viewport extends CanvasPane {
    private final ViewNavigator navigator;
    private final ViewportPainter painter;
    private final AssetDrop assetDrop;
    private final ViewportInput input;

    Viewport(ViewNavigator navigator, ViewportPainter painter, AssetDrop assetDrop, ViewportInput input) {
        this.navigator = navigator;
        this.painter = painter;
        this.assetDrop = assetDrop;
        this.input = input;
        setId("viewport");
        setFocusTraversable(true);
        setAccessibleText("Viewport");
    }

    /** Takes back a nudge whose arrow key turns out to be meant for the game. */
    void cancelNudge() {
        input.cancelNudge();
    }

    /** Behind another tab nothing is drawn. */
    void redraw() {
        invalidate();
        if (getScene() != null) {
            paintIfStale();
        }
    }

    @Override
    protected void paint(GraphicsContext graphics) {
        navigator.resize(new Vec2(getWidth(), getHeight()), pixelScale());
        painter.paint(graphics, navigator.isFollowingCamera());
        input.draw(graphics);
        assetDrop.draw(graphics);
        painter.paintPlayBorder(graphics);
    }
}
