package dev.fermata.editor.file;

import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.viewport.GameControls;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** A button that, once pressed, takes the next key, or the next mouse button on it, so that nobody needs their names. */
final class KeyCaptureButton extends Button {
    private boolean listening;
    private boolean keyDown;

    /** The listener is given the control's name. */
    KeyCaptureButton(Consumer<String> onCaptured) {
        setMinWidth(110);
        Widgets.setTooltip(this, "Press this, and then a key, or a mouse button on it");
        setOnAction(event -> listen(true));
        focusedProperty().subscribe(focused -> listen(listening && focused));
        addEventFilter(
                MouseEvent.MOUSE_PRESSED, event -> take(event, GameControls.nameOf(event.getButton()), onCaptured));
        // The key is taken on its release, so that it types nothing wherever the focus goes next.
        addEventFilter(KeyEvent.ANY, event -> {
            keyDown |= listening && event.getEventType() == KeyEvent.KEY_PRESSED;
            if (keyDown && event.getEventType() == KeyEvent.KEY_RELEASED) {
                take(event, event.getCode().getName(), onCaptured);
            } else if (listening) {
                event.consume();
            }
        });
    }

    private void take(InputEvent event, String control, Consumer<String> onCaptured) {
        if (listening) {
            event.consume();
            listen(false);
            onCaptured.accept(control);
        }
    }

    private void listen(boolean on) {
        listening = on;
        keyDown = false;
        setText(on ? "Press it now…" : "Add a key");
        Dialogs.letTakeAllKeys(this, on);
    }
}
