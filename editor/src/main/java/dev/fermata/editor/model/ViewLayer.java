package dev.fermata.editor.model;

import javafx.scene.canvas.GraphicsContext;

/** Something that a feature draws over the scene in the viewport. */
public interface ViewLayer {
    /** Draws in screen pixels, under the selection's outlines. */
    void paint(GraphicsContext graphics, ViewTransform view);

    /** Whether it moves by itself now. The window then pulses at its full rate. */
    default boolean isAnimating() {
        return false;
    }
}
