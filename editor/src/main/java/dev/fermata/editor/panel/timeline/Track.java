package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.ui.CanvasPane;
import dev.fermata.editor.ui.Theme;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;

/** The timeline's canvas. Dragging scrubs, the wheel zooms, and Shift with the wheel or the middle button pans. */
final class Track extends CanvasPane {
    private static final double ZOOM_PER_PIXEL = 1.006;

    /** A mark's tooltip shows within this many pixels of it. */
    private static final double TOOLTIP_RADIUS = 6;

    private final TimelineModel model;
    private final ObservableValue<Theme> theme;
    private List<String> lanes = List.of();
    private double lastX;

    Track(TimelineModel model, ObservableValue<Theme> theme) {
        this.model = model;
        this.theme = theme;
        setId("timeline");
        setFocusTraversable(true);
        setAccessibleText("Timeline. The arrow keys step through the recorded frames.");
        setOnMousePressed(event -> {
            lastX = event.getX();
            onDrag(event);
        });
        setOnMouseDragged(this::onDrag);
        setOnScroll(event -> {
            if (Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
                model.pan(-event.getDeltaX() / getWidth());
            } else {
                model.zoom(fractionAt(event.getX()), Math.pow(ZOOM_PER_PIXEL, event.getDeltaY()));
            }
        });
        setOnKeyPressed(event -> {
            if (model.play().isPresent() && (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT)) {
                model.seekBy(event.getCode() == KeyCode.LEFT ? -1 : 1);
                event.consume();
            }
        });
        Tooltip tooltip = new Tooltip();
        Tooltip.install(this, tooltip);
        setOnMouseMoved(event -> tooltip.setText(
                model.describe(fractionAt(event.getX() - TOOLTIP_RADIUS), fractionAt(event.getX() + TOOLTIP_RADIUS))));
    }

    /** Paints it again, with a lane for each of these input actions. */
    void repaint(List<String> actions) {
        lanes = actions;
        invalidate();
        paintIfStale();
    }

    @Override
    protected void paint(GraphicsContext graphics) {
        model.play()
                .ifPresent(
                        play -> new TimelinePainter(graphics, theme.getValue(), model.range(), getWidth(), getHeight())
                                .paint(play, lanes));
    }

    private void onDrag(MouseEvent event) {
        if (event.isPrimaryButtonDown()) {
            model.seekTo(fractionAt(event.getX()));
        } else if (event.isMiddleButtonDown()) {
            model.pan((lastX - event.getX()) / getWidth());
        }
        lastX = event.getX();
    }

    private double fractionAt(double x) {
        return (x - TimelinePainter.INSET) / (getWidth() - 2 * TimelinePainter.INSET);
    }
}
