package dev.fermata.editor.viewport;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Pointer;
import dev.fermata.runtime.edit.Gesture;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;

/** What the mouse does in the viewport. */
public interface Tool {
    /** A gesture from a press to its release. It previews as it goes, Escape cancels it, and the release commits one edit. */
    interface Drag {
        /** Also called on every pulse while the mouse rests, so that a running game can't carry things away from it. */
        void move(Pointer pointer);

        void release();

        void cancel();

        /** Draws the drag's preview, in screen pixels. */
        default void draw(GraphicsContext graphics) {}
    }

    /** A press that only acts on its release. */
    record Click(Runnable action) implements Drag {
        @Override
        public void move(Pointer pointer) {}

        @Override
        public void release() {
            action.run();
        }

        @Override
        public void cancel() {}
    }

    Drag press(Pointer pointer);

    /** Handles a press of the right button. If no drag is returned, the context menu opens. */
    default Optional<Drag> pressSecondary(Pointer pointer) {
        return Optional.empty();
    }

    /** Moves what the tool itself has selected, by as many pixels as an entity would go. False leaves the key to the selected entities. */
    default boolean nudge(Gesture gesture, Vec2 direction, double pixels) {
        return false;
    }

    /** Whether {@link #nudge} has cells to move, so that the arrow keys don't move the pointer. */
    default boolean hasSelectedCells() {
        return false;
    }

    /** The middle of the cell that is so many columns and rows from a point of the world, if the tool works on cells. */
    default Optional<Vec2> cellBeside(Vec2 world, Vec2 steps) {
        return Optional.empty();
    }

    /** Handles Escape outside a drag. False leaves the key to clear the selection. */
    default boolean dismiss() {
        return false;
    }

    /** The cursor that says what a press here would do, if it isn't the usual one. */
    default Optional<Cursor> cursor(Pointer pointer) {
        return Optional.empty();
    }

    /** Draws its handles, in screen pixels. */
    void draw(GraphicsContext graphics, Optional<Pointer> hover);
}
