package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.model.TakeWindows;
import dev.fermata.editor.ui.CanvasPane;
import dev.fermata.editor.ui.Theme;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;

/** The timeline's canvas. The wheel zooms, and Shift with the wheel or the middle button pans. */
final class Track extends CanvasPane {
    static final String ID = "timeline";

    private static final int PAGE_FRAMES = 60;

    private static final double ZOOM_PER_PIXEL = 1.006;

    /** A mark's tooltip shows within this many pixels of it. */
    private static final double TOOLTIP_RADIUS = 6;

    private final TimelineModel model;
    private final PressEditorModel presses;
    private final FrameEditorModel frames;
    private final TakeWindows windows;
    private final ObservableValue<Theme> theme;
    private Lanes lanes = new Lanes(List.of(), false);
    private double lastX;

    Track(
            TimelineModel model,
            PressEditorModel presses,
            FrameEditorModel frames,
            TakeWindows windows,
            ObservableValue<Theme> theme) {
        this.windows = windows;
        this.model = model;
        this.presses = presses;
        this.frames = frames;
        this.theme = theme;
        setId(ID);
        setFocusTraversable(true);
        setAccessibleText("Timeline. The arrow keys step through the recorded frames.");
        setOnMousePressed(event -> lastX = event.getX());
        setOnMouseDragged(event -> {
            if (event.isMiddleButtonDown()) {
                model.pan((lastX - event.getX()) / getWidth());
            }
            lastX = event.getX();
        });
        setOnScroll(event -> {
            if (Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
                model.pan(-event.getDeltaX() / getWidth());
            } else {
                model.zoom(axis().fractionAt(event.getX()), Math.pow(ZOOM_PER_PIXEL, event.getDeltaY()));
            }
        });
        setOnKeyPressed(event -> {
            if (model.play().isPresent() && (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT)) {
                model.seekBy(event.getCode() == KeyCode.LEFT ? -1 : 1);
                event.consume();
            } else if (model.play().isPresent()
                    && (event.getCode() == KeyCode.PAGE_UP || event.getCode() == KeyCode.PAGE_DOWN)) {
                // These keys arrive only where there is no marker for them to go to.
                model.seekBy(event.getCode() == KeyCode.PAGE_UP ? -PAGE_FRAMES : PAGE_FRAMES);
                event.consume();
            }
        });
        Tooltip tooltip = new Tooltip();
        setOnMouseMoved(event -> {
            tooltip.setText(model.describe(
                    axis().fractionAt(event.getX() - TOOLTIP_RADIUS),
                    axis().fractionAt(event.getX() + TOOLTIP_RADIUS)));
            // It would cover the lanes that are being edited.
            if (lanes.editableAt(event.getY()).isPresent()) {
                Tooltip.uninstall(this, tooltip);
                tooltip.hide();
            } else {
                Tooltip.install(this, tooltip);
            }
        });
    }

    /** Paints it again, with these lanes. */
    void repaint(Lanes shown) {
        lanes = shown;
        invalidate();
        paintIfStale();
    }

    @Override
    protected void paint(GraphicsContext graphics) {
        model.play()
                .ifPresent(
                        play -> new TimelinePainter(graphics, theme.getValue(), model.range(), getWidth(), getHeight())
                                .paint(play, lanes, presses, frames.selected(), windows.all()));
    }

    Lanes lanes() {
        return lanes;
    }

    FrameAxis axis() {
        return new FrameAxis(model.range(), getWidth());
    }
}
