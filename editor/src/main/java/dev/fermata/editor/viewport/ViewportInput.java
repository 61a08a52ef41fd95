package dev.fermata.editor.viewport;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.ArrowKeys;
import dev.fermata.runtime.engine.Trigger;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Handles the viewport's mouse and keys. It pans and nudges by itself, and gives other presses to the active tool. */
final class ViewportInput {
    private final DocumentView view;
    private final ViewNavigator navigator;
    private final Supplier<Tool> tool;
    private final Nudge nudge;
    private final Reporter reporter;
    private final Runnable selectNone;
    private final Trigger changed = new Trigger();
    private final Trigger pointerMoved = new Trigger();
    private final ObjectProperty<@Nullable Cursor> cursor = new SimpleObjectProperty<>();
    private final EdgeScroll edgeScroll = new EdgeScroll();
    private final CellCursor cellCursor;
    private @Nullable Cursor restingCursor;
    private Tool.@Nullable Drag drag;

    /** It is {@code NONE} for a drag that Enter holds. */
    private MouseButton dragButton = MouseButton.NONE;

    private boolean enterDown;
    private boolean spaceDown;
    private boolean panning;

    ViewportInput(
            DocumentView view,
            ViewNavigator navigator,
            Supplier<Tool> tool,
            Nudge nudge,
            Reporter reporter,
            Runnable selectNone) {
        this.view = view;
        this.navigator = navigator;
        this.tool = tool;
        this.nudge = nudge;
        this.reporter = reporter;
        this.selectNone = selectNone;
        cellCursor = new CellCursor(view, navigator);
    }

    void attachTo(Node viewport) {
        viewport.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
            viewport.requestFocus();
            press(event);
        });
        viewport.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::track);
        viewport.addEventHandler(MouseEvent.MOUSE_MOVED, this::track);
        viewport.addEventHandler(MouseDragEvent.MOUSE_DRAG_OVER, this::track);
        viewport.addEventHandler(MouseEvent.MOUSE_RELEASED, this::release);
        viewport.addEventHandler(MouseEvent.MOUSE_EXITED, event -> leave());
        viewport.addEventHandler(MouseDragEvent.MOUSE_DRAG_EXITED, event -> leave());
        viewport.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
            if (dragButton == MouseButton.SECONDARY && !event.isKeyboardTrigger()) {
                event.consume();
            }
        });
        viewport.addEventHandler(KeyEvent.KEY_PRESSED, this::keyDown);
        viewport.addEventHandler(KeyEvent.KEY_RELEASED, this::keyUp);
        viewport.focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                letGoOfKeys();
            }
        });
        viewport.cursorProperty().bind(cursor);
    }

    /** Emitted when a drag has moved or ended, and when the mouse leaves. */
    Trigger changed() {
        return changed;
    }

    Trigger pointerMoved() {
        return pointerMoved;
    }

    void showEyedropper(boolean active) {
        restingCursor = active ? Cursor.CROSSHAIR : null;
        cursor.set(restingCursor);
        changed.emit();
    }

    void cancelNudge() {
        nudge.cancel();
    }

    /** Draws the tool's handles and the drag's preview, and shows the cursor that goes with them. */
    void draw(GraphicsContext graphics) {
        tool.get().draw(graphics, drag == null ? view.pointer() : Optional.empty());
        if (drag == null && !panning && !spaceDown) {
            cursor.set(view.pointer().flatMap(tool.get()::cursor).orElse(restingCursor));
        }
        if (drag != null) {
            drag.draw(graphics);
        }
    }

    /** Scrolls while a drag of a tool, or of something from another panel, is at the viewport's edge. */
    void scrollAtEdge(long now, boolean draggedIn) {
        Optional<Vec2> mouse = view.pointer().map(Pointer::screen);
        Vec2 by = edgeScroll.step(
                now,
                mouse.filter(at -> (drag != null && !cellCursor.isPlaced()) || draggedIn),
                view.transform().size());
        if (by.length() > 0) {
            navigator.move(transform -> transform.panned(by.times(-1)));
            moveDrag();
        }
    }

    /** Applies the drag, if there is one, at the pointer's current position. */
    void moveDrag() {
        Tool.Drag current = drag;
        if (current != null) {
            view.pointer().ifPresent(pointer -> reporter.attempt(() -> current.move(pointer)));
            changed.emit();
        }
    }

    private void press(MouseEvent event) {
        track(event);
        if (drag != null) {
            cancel();
        } else if (event.getButton() == MouseButton.MIDDLE || (event.getButton() == MouseButton.PRIMARY && spaceDown)) {
            panning = true;
            cursor.set(Cursor.CLOSED_HAND);
        } else {
            Pointer pointer = view.pointer().orElseThrow();
            edgeScroll.pressedAt(pointer.screen());
            reporter.attempt(() -> drag = event.getButton() == MouseButton.PRIMARY
                    ? tool.get().press(pointer)
                    : tool.get().pressSecondary(pointer).orElse(null));
            dragButton = drag == null ? MouseButton.NONE : event.getButton();
        }
    }

    private void track(MouseEvent event) {
        Vec2 mouse = new Vec2(event.getX(), event.getY());
        if (panning) {
            view.pointer().ifPresent(last -> navigator.move(transform -> transform.panned(mouse.minus(last.screen()))));
        }
        cellCursor.giveWayToMouse();
        view.setMouse(mouse);
        view.setModifiers(event.isShiftDown(), event.isShortcutDown());
        moveDrag();
        pointerMoved.emit();
        view.layers().pointerMoved.emit();
    }

    private void release(MouseEvent event) {
        panning = false;
        cursor.set(spaceDown ? Cursor.OPEN_HAND : restingCursor);
        Tool.Drag finished = drag;
        if (finished != null && event.getButton() == dragButton) {
            track(event);
            drag = null;
            finished.release();
            if (event.isStillSincePress() && dragButton == MouseButton.PRIMARY) {
                view.pointer().ifPresent(view.layers().clicked::emit);
            }
        }
    }

    private void cancel() {
        requireNonNull(drag).cancel();
        drag = null;
        changed.emit();
    }

    private void leave() {
        if (drag == null && !panning) {
            view.setMouse(null);
            view.layers().pointerMoved.emit();
            changed.emit();
        }
    }

    private void keyDown(KeyEvent event) {
        trackModifiers(event);
        Optional<Vec2> direction = ArrowKeys.direction(event.getCode());
        if (direction.isPresent()) {
            arrowDown(direction.get(), event);
        } else if (event.getCode() == KeyCode.ENTER) {
            pressByKey();
        } else if (event.getCode() == KeyCode.ESCAPE && drag != null) {
            cancel();
        } else if (event.getCode() == KeyCode.ESCAPE) {
            if (!tool.get().dismiss()) {
                selectNone.run();
            }
            changed.emit();
        } else if (event.getCode() == KeyCode.SPACE) {
            spaceDown = true;
            cursor.set(panning ? Cursor.CLOSED_HAND : Cursor.OPEN_HAND);
        } else {
            return;
        }
        event.consume();
    }

    private void arrowDown(Vec2 direction, KeyEvent event) {
        boolean movesPointer = drag == null ? !tool.get().hasSelectedCells() : isDraggingByKey();
        if (movesPointer && cellCursor.move(tool.get(), direction)) {
            moveDrag();
            changed.emit();
        } else if (drag == null) {
            reporter.attempt(() -> nudge.move(direction, event, tool.get()));
        }
    }

    /** Enter is the left button for a tool that works on cells. Its repeats are no new presses. */
    private void pressByKey() {
        if (!enterDown && drag == null && cellCursor.move(tool.get(), Vec2.ZERO)) {
            dragButton = MouseButton.NONE;
            reporter.attempt(() -> drag = tool.get().press(view.pointer().orElseThrow()));
            changed.emit();
        }
        enterDown = true;
    }

    private void releaseByKey() {
        enterDown = false;
        if (isDraggingByKey()) {
            Tool.Drag finished = requireNonNull(drag);
            drag = null;
            finished.release();
            changed.emit();
        }
    }

    private boolean isDraggingByKey() {
        return drag != null && dragButton == MouseButton.NONE;
    }

    /** Without the focus, no key's release arrives. */
    private void letGoOfKeys() {
        spaceDown = false;
        releaseByKey();
        if (cellCursor.isPlaced()) {
            leave();
        }
    }

    private void keyUp(KeyEvent event) {
        trackModifiers(event);
        if (event.getCode() == KeyCode.SPACE) {
            spaceDown = false;
            cursor.set(restingCursor);
        }
        if (event.getCode() == KeyCode.ENTER) {
            releaseByKey();
        }
        if (event.getCode().isArrowKey()) {
            nudge.commit();
        }
    }

    private void trackModifiers(KeyEvent event) {
        view.setModifiers(event.isShiftDown(), event.isShortcutDown());
        moveDrag();
        view.layers().pointerMoved.emit();
    }
}
