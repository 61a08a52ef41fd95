package dev.fermata.editor.ui;

import java.util.Set;
import java.util.function.BooleanSupplier;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Turns Ctrl+click into a right click, as is usual on macOS. JavaFX reports it as a left click. */
public final class ControlClick implements EventHandler<MouseEvent> {
    private final BooleanSupplier applies;
    private boolean converting;

    /** Add it as a filter for all of a window's mouse events. The condition is asked at each press. */
    public ControlClick(BooleanSupplier applies) {
        this.applies = applies;
    }

    @Override
    public void handle(MouseEvent event) {
        if (event.getButton() != MouseButton.PRIMARY) {
            return;
        }
        if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
            converting = event.isControlDown() && applies.getAsBoolean();
        }
        boolean ofButton = Set.of(
                        MouseEvent.MOUSE_PRESSED,
                        MouseEvent.DRAG_DETECTED,
                        MouseEvent.MOUSE_DRAGGED,
                        MouseEvent.MOUSE_RELEASED,
                        MouseEvent.MOUSE_CLICKED)
                .contains(event.getEventType());
        if (converting && ofButton) {
            event.consume();
            Event.fireEvent(event.getTarget(), withRightButton(event));
        }
    }

    private static MouseEvent withRightButton(MouseEvent event) {
        return new MouseEvent(
                event.getEventType(),
                event.getSceneX(),
                event.getSceneY(),
                event.getScreenX(),
                event.getScreenY(),
                MouseButton.SECONDARY,
                event.getClickCount(),
                event.isShiftDown(),
                false,
                event.isAltDown(),
                event.isMetaDown(),
                false,
                event.isMiddleButtonDown(),
                event.isPrimaryButtonDown(),
                event.isSynthesized(),
                event.isPopupTrigger(),
                event.isStillSincePress(),
                event.getPickResult());
    }
}
