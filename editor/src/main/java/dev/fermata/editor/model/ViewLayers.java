package dev.fermata.editor.model;

import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Trigger;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;

/** The layers that features draw over the scene, and what they hear of the mouse. */
public final class ViewLayers {
    /** Emit it when a layer has something else to draw. */
    public final Trigger changed = new Trigger();

    /** The mouse has moved over the viewport, or has left it. */
    public final Trigger pointerMoved = new Trigger();

    /** The left button was pressed and released in one place. The active tool has had the click too. */
    public final Signal<Pointer> clicked = new Signal<>();

    private final List<ViewLayer> layers = new ArrayList<>();

    public void add(ViewLayer layer) {
        layers.add(layer);
    }

    public void paint(GraphicsContext graphics, ViewTransform view) {
        for (ViewLayer layer : layers) {
            graphics.save();
            layer.paint(graphics, view);
            graphics.restore();
        }
    }

    public boolean isAnimating() {
        return layers.stream().anyMatch(ViewLayer::isAnimating);
    }
}
