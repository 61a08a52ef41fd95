package dev.fermata.editor.viewport;

import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;

/** What the left mouse button does in the viewport. */
public interface Tool {
    /** From a press to its release. It previews as it goes, Escape cancels it, and the release commits one edit. */
    interface Drag {
        /** Also called on every pulse while the mouse rests, so that a running game can't carry things away from it. */
        void move(Pointer pointer);

        void release();

        void cancel();

        /** In screen pixels. */
        default void draw(GraphicsContext graphics) {}
    }

    Drag press(Pointer pointer);

    /** Draws its handles, in screen pixels. */
    void draw(GraphicsContext graphics, Optional<Pointer> hover);
}
