package dev.fermata.editor.app;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;

/** The docks between the active document's menus and its status bar, with its tour and its command palette over them. */
final class WindowFrame extends StackPane {
    private final BorderPane bars = new BorderPane();
    private Consumer<ContextMenuEvent> onMenuRequest = request -> {};

    WindowFrame() {
        getChildren().add(bars);
        addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, request -> onMenuRequest.accept(request));
    }

    void setDocks(Node docks) {
        bars.setCenter(docks);
    }

    void show(Node top, Node status, Node... layers) {
        bars.setTop(top);
        bars.setBottom(status);
        getChildren().remove(1, getChildren().size());
        getChildren().addAll(layers);
        if (getScene() != null) {
            clearAccelerators();
        }
    }

    /** Menus register their accelerators when they are styled, and the bar takes F10. But Shortcuts handles all keys. */
    void clearAccelerators() {
        bars.getTop().applyCss();
        getScene().getAccelerators().clear();
    }

    /** Sets what sees a request for a context menu before any control does. */
    void setOnMenuRequest(Consumer<ContextMenuEvent> filter) {
        onMenuRequest = filter;
    }
}
