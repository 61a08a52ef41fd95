package dev.fermata.editor.model;

import static java.util.Objects.requireNonNullElse;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.engine.Trigger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The part of a document's world that the viewport shows, and where the mouse is in it. */
public final class DocumentView {
    private final Snapping snapping;
    private final Trigger changed = new Trigger();
    private final ViewLayers layers = new ViewLayers();
    private ViewTransform transform = new ViewTransform(Vec2.ZERO, 1, Vec2.ZERO);
    private double pixelScale = 1;
    private @Nullable Vec2 mouse;
    private @Nullable Vec2 menuPoint;
    private boolean shift;
    private boolean shortcut;

    public DocumentView(Snapping snapping) {
        this.snapping = snapping;
    }

    /** Emitted when {@link #transform} has changed. */
    public Trigger changed() {
        return changed;
    }

    public ViewTransform transform() {
        return transform;
    }

    public void setTransform(ViewTransform next) {
        if (!next.equals(transform)) {
            transform = next;
            changed.emit();
        }
    }

    /** The display's pixels for each pixel of the world, which decides how much detail is drawn. */
    public double displayZoom() {
        return transform.zoom() * pixelScale;
    }

    /** Sets the display's pixels for each unit of the viewport. */
    public void setPixelScale(double scale) {
        pixelScale = scale;
    }

    public ViewLayers layers() {
        return layers;
    }

    public Snapping snapping() {
        return snapping;
    }

    /** Empty unless the mouse is over the viewport. */
    public Optional<Pointer> pointer() {
        return Optional.ofNullable(mouse)
                .map(screen -> new Pointer(screen, transform.toWorld(screen), shift, shortcut));
    }

    /** A pointer at a point of the screen, with no key down. */
    public Pointer pointerAt(Vec2 screen) {
        return new Pointer(screen, transform.toWorld(screen), false, false);
    }

    /** Null means that the mouse has left the viewport. */
    public void setMouse(@Nullable Vec2 screen) {
        mouse = screen;
    }

    public void setModifiers(boolean shiftDown, boolean shortcutDown) {
        shift = shiftDown;
        shortcut = shortcutDown;
    }

    /** Notes where the context menu was opened. Null means that it has closed. */
    public void setMenuPoint(@Nullable Vec2 screen) {
        menuPoint = screen;
    }

    /** Where a new entity goes: where the context menu was opened, else in the middle of the view. */
    public Vec2 insertionOnScreen() {
        return requireNonNullElse(menuPoint, middle());
    }

    /** The same in the world, snapped as a point. */
    public Vec2 insertionPoint() {
        Pointer pointer = pointerAt(insertionOnScreen());
        return snapping.position(pointer.world(), pointer, Math.min(1, transform.zoom()));
    }

    /** The world position that a command means by "here": that of the context menu, else the mouse, else the middle. */
    public Vec2 pointedAt() {
        return transform.toWorld(menuPoint != null ? menuPoint : requireNonNullElse(mouse, middle()));
    }

    /** Whether the mouse is over the viewport, or its context menu is open. */
    public boolean isPointedAt() {
        return menuPoint != null || mouse != null;
    }

    private Vec2 middle() {
        return transform.size().times(0.5);
    }
}
