package dev.fermata.editor.viewport;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.OperatingSystem;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.input.GestureEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import org.jspecify.annotations.Nullable;

/** Zooms a view by the wheel or a pinch, and pans it by two fingers on a trackpad. */
public final class Scrolling {
    /** The finest wheels turn by eighths of a notch. */
    private static final int STEPS_PER_NOTCH = 8;

    private final OperatingSystem system;
    private boolean inGesture;

    /** Where the pointer was at a trackpad's last scroll. Two fingers don't move it. */
    private @Nullable Vec2 trackpadAt;

    Scrolling(OperatingSystem system) {
        this.system = system;
    }

    /** The setting says whether every scroll pans. */
    public static void install(
            Node node,
            OperatingSystem system,
            BooleanSupplier alwaysPans,
            Consumer<UnaryOperator<ViewTransform>> changeView) {
        Scrolling scrolling = new Scrolling(system);
        node.addEventHandler(ScrollEvent.ANY, event -> {
            boolean pans =
                    scrolling.isTrackpad(event, node.getScene().getWindow().getOutputScaleY())
                            || event.getDeltaX() != 0
                            || alwaysPans.getAsBoolean();
            if (event.getEventType() == ScrollEvent.SCROLL) {
                // Windows reports a pinch as a scroll with Ctrl.
                changeView.accept(view -> pans && !event.isShortcutDown()
                        ? view.panned(new Vec2(event.getDeltaX(), event.getDeltaY()))
                        : view.zoomedAt(at(event), Math.pow(ViewTransform.ZOOM_PER_PIXEL, event.getDeltaY())));
            }
        });
        node.addEventHandler(
                ZoomEvent.ZOOM, event -> changeView.accept(view -> view.zoomedAt(at(event), event.getZoomFactor())));
    }

    /**
     * On macOS, and on a touch screen, fingers make a gesture with a start, an end and inertia. On Windows a trackpad is a
     * wheel that turns by odd fractions of a notch. On Linux JavaFX gives whole notches for both, so they look alike.
     *
     * @param outputScale the screen's, by which JavaFX has divided the distance
     */
    boolean isTrackpad(ScrollEvent event, double outputScale) {
        if (event.getEventType() != ScrollEvent.SCROLL) {
            inGesture = event.getEventType() == ScrollEvent.SCROLL_STARTED;
        } else if (system == OperatingSystem.WINDOWS) {
            double steps = event.getDeltaY() * outputScale / event.getMultiplierY() * STEPS_PER_NOTCH;
            if (Math.abs(steps - Math.rint(steps)) > 0.01) {
                trackpadAt = at(event);
            } else if (!at(event).equals(trackpadAt)) {
                trackpadAt = null;
            }
        }
        return inGesture || event.isInertia() || trackpadAt != null;
    }

    private static Vec2 at(GestureEvent event) {
        return new Vec2(event.getX(), event.getY());
    }
}
