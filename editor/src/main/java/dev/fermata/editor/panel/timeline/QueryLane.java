package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.ui.CanvasPane;
import dev.fermata.editor.ui.Theme;
import java.util.OptionalLong;
import java.util.function.Supplier;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.util.Duration;

/** A lane under the timeline that shows something about single frames. A click goes to the frame that its tooltip describes. */
abstract class QueryLane extends CanvasPane {
    /** A frame can be picked from this many pixels away. */
    private static final double REACH = 5;

    final QueryLanesModel model;
    private final Supplier<VisibleRange> range;

    QueryLane(String id, double height, QueryLanesModel model, Supplier<VisibleRange> range) {
        this.model = model;
        this.range = range;
        setId(id);
        setMinHeight(height);
        setPrefHeight(height);
        Tooltip tooltip = new Tooltip();
        tooltip.setShowDelay(Duration.millis(200));
        tooltip.setShowDuration(Duration.INDEFINITE);
        Tooltip.install(this, tooltip);
        setOnMouseMoved(event -> {
            OptionalLong frame = pickAt(event.getX());
            tooltip.setText(frame.isPresent() ? describe(frame.getAsLong()) : hint());
        });
        setOnMousePressed(event -> {
            if (event.isPrimaryButtonDown()) {
                model.goTo(pickAt(event.getX()));
            }
        });
        setOnMouseDragged(getOnMousePressed());
    }

    /** The frame that stands out near a place, both in frames. */
    abstract OptionalLong pick(double frame, double reach);

    abstract String describe(long frame);

    /** Says what the lane shows. */
    abstract String hint();

    abstract void paintFrames(GraphicsContext graphics);

    final void repaint() {
        invalidate();
        paintIfStale();
    }

    @Override
    protected final void paint(GraphicsContext graphics) {
        paintFrames(graphics);
        graphics.setFill(Theme.PAUSED.deriveColor(0, 1, 1, 0.6));
        graphics.fillRect(Math.rint(x((double) model.playhead())) - 0.75, 0, 1.5, getHeight());
    }

    final double x(double frame) {
        return new FrameAxis(range.get(), getWidth()).xOf(frame);
    }

    final double frameAt(double x) {
        return new FrameAxis(range.get(), getWidth()).frameAt(x);
    }

    private OptionalLong pickAt(double x) {
        return pick(frameAt(x), Math.max(0.5, frameAt(x + REACH) - frameAt(x)));
    }
}
