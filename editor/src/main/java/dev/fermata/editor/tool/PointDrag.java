package dev.fermata.editor.tool;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Snapper;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.edit.Gesture;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;

/** Drags one point, snapped, as one step of undo. Shift keeps it at a multiple of 45 degrees from an anchor. */
final class PointDrag implements Tool.Drag {
    /**
     * What a drag does.
     *
     * @param move is given each position of the point in the world
     * @param end comes after the commit, and is told whether the mouse has moved since the press
     */
    record Effect(Consumer<Vec2> move, Consumer<Boolean> end) {}

    private final Gesture gesture;
    private final Snapper snapper;
    private final Pointer start;
    private final Vec2 grabbed;
    private final Vec2 anchor;
    private final Effect effect;
    private boolean dragged;

    /** The grabbed point keeps its distance from the pointer. */
    PointDrag(Gesture gesture, Snapper snapper, Pointer start, Vec2 grabbed, Vec2 anchor, Effect effect) {
        this.gesture = gesture;
        this.snapper = snapper;
        this.start = start;
        this.grabbed = grabbed;
        this.anchor = anchor;
        this.effect = effect;
    }

    /** Where a point lands. */
    static Vec2 snapped(Snapper snapper, Vec2 wanted, Vec2 anchor, Pointer pointer) {
        Vec2 free = snapper.point(wanted, pointer).minus(anchor);
        if (!pointer.shift()) {
            return anchor.plus(free);
        }
        Vec2 direction = Vec2.ofAngle(45 * Math.rint(free.angle() / 45));
        double length = Math.max(Math.abs(free.x()), Math.abs(free.y()));
        return anchor.plus(new Vec2(Math.rint(direction.x()), Math.rint(direction.y())).times(length));
    }

    @Override
    public void move(Pointer pointer) {
        dragged |= pointer.isDraggedFrom(start);
        if (dragged) {
            effect.move().accept(snapped(snapper, grabbed.plus(pointer.world().minus(start.world())), anchor, pointer));
        }
    }

    @Override
    public void release() {
        gesture.commit();
        effect.end().accept(dragged);
    }

    @Override
    public void cancel() {
        gesture.cancel();
    }

    @Override
    public void draw(GraphicsContext graphics) {
        snapper.drawGuides(graphics);
    }
}
