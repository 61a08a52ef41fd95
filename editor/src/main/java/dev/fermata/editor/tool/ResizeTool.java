package dev.fermata.editor.tool;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.editor.viewport.Picker;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/**
 * Resizes the selected entity by the edges and corners of an outline. Every other press goes to another tool.
 *
 * @param outline finds what an entity has to resize
 * @param reserved screen offsets from the entity's origin, where the other tool's handles come before an edge
 */
record ResizeTool(
        Picker picker,
        Selection selection,
        Function<EntityNode, Optional<Resizable>> outline,
        List<Vec2> reserved,
        Tool fallback)
        implements Tool {
    /** The corners come first, since they lie on the edges. */
    private static final List<Vec2> SIDES = List.of(
            new Vec2(-1, -1),
            new Vec2(1, -1),
            new Vec2(1, 1),
            new Vec2(-1, 1),
            new Vec2(1, 0),
            new Vec2(0, 1),
            new Vec2(-1, 0),
            new Vec2(0, -1));

    private static final List<Cursor> CURSORS =
            List.of(Cursor.H_RESIZE, Cursor.SE_RESIZE, Cursor.V_RESIZE, Cursor.SW_RESIZE);

    /** A press within this many screen pixels of an edge takes it. */
    private static final double REACH = 5;

    /** An outline of fewer screen pixels is taken only from outside, so that it can still be moved. */
    private static final double SMALL = 28;

    /** An outline of fewer screen pixels both ways has no handles, since they would cover it. */
    private static final double TINY = 14;

    @Override
    public Drag press(Pointer pointer) {
        return target().flatMap(target -> sideAt(target, pointer)
                        .<Drag>map(side -> new ResizeDrag(
                                picker,
                                target,
                                side,
                                pointer,
                                () -> fallback.press(pointer).release())))
                .orElseGet(() -> fallback.press(pointer));
    }

    @Override
    public Optional<Drag> pressSecondary(Pointer pointer) {
        return fallback.pressSecondary(pointer);
    }

    @Override
    public boolean nudge(Gesture gesture, Vec2 direction, double pixels) {
        return fallback.nudge(gesture, direction, pixels);
    }

    @Override
    public boolean dismiss() {
        return fallback.dismiss();
    }

    @Override
    public Optional<Cursor> cursor(Pointer pointer) {
        return target().flatMap(target -> sideAt(target, pointer).map(side -> {
                    Matrix toScreen = toScreen(target);
                    double angle = toScreen.apply(side).minus(toScreen.origin()).angle();
                    return CURSORS.get(Math.floorMod((int) Math.rint(angle / 45), CURSORS.size()));
                }))
                .or(() -> fallback.cursor(pointer));
    }

    @Override
    public void draw(GraphicsContext graphics, Optional<Pointer> hover) {
        Optional<Vec2> hovered = target().flatMap(target -> hover.flatMap(pointer -> sideAt(target, pointer)));
        fallback.draw(graphics, hover.filter(pointer -> hovered.isEmpty()));
        target().ifPresent(target -> {
            Vec2 size = screenSize(target);
            graphics.setFill(Color.WHITE);
            graphics.setStroke(target.color());
            graphics.setLineWidth(1.5);
            for (Vec2 side : sides(target)) {
                boolean crowded =
                        !target.round() && ((side.x() == 0 && size.x() < SMALL) || (side.y() == 0 && size.y() < SMALL));
                if (!crowded) {
                    Vec2 at = toScreen(target).apply(target.pointAt(side));
                    double half = hovered.equals(Optional.of(side)) ? 4.5 : 3;
                    OutlinePainter.squareHandle(graphics, at, half);
                }
            }
        });
    }

    private Optional<Resizable> target() {
        return selection
                .single()
                .flatMap(outline)
                .filter(target -> toScreen(target).inverse().isPresent())
                .filter(target ->
                        Math.max(screenSize(target).x(), screenSize(target).y()) >= TINY);
    }

    private static List<Vec2> sides(Resizable target) {
        return target.round() ? SIDES.subList(4, 8) : SIDES;
    }

    private Optional<Vec2> sideAt(Resizable target, Pointer pointer) {
        Matrix toScreen = toScreen(target);
        Vec2 local = toScreen.applyInverse(pointer.screen()).orElse(Vec2.ZERO);
        boolean onOtherHandle = reserved.stream()
                .anyMatch(offset -> toScreen.origin().plus(offset).distanceTo(pointer.screen()) <= Gizmo.HIT_RADIUS);
        ToDoubleFunction<Vec2> distance = point -> toScreen.apply(point).distanceTo(pointer.screen());
        return sides(target).stream()
                .filter(side -> isMeant(target, side, local))
                .filter(side -> onOtherHandle
                        ? distance.applyAsDouble(target.pointAt(side)) < REACH
                        : distance.applyAsDouble(target.pointAt(side)) <= Gizmo.HIT_RADIUS
                                || distance.applyAsDouble(Boxes.nearest(target.edgeAt(side), local)) <= REACH)
                .findFirst();
    }

    /**
     * Across a thin box several sides are in reach. There only the one that the point lies beyond counts, which also
     * leaves the inside for moving the entity.
     */
    private boolean isMeant(Resizable target, Vec2 side, Vec2 local) {
        Vec2 size = screenSize(target);
        Vec2 beyond = local.minus(target.pointAt(side));
        return (size.x() >= SMALL || side.x() * beyond.x() >= 0) && (size.y() >= SMALL || side.y() * beyond.y() >= 0);
    }

    private Vec2 screenSize(Resizable target) {
        Matrix to = toScreen(target);
        return new Vec2(
                target.box().width() * Math.hypot(to.xx(), to.xy()),
                target.box().height() * Math.hypot(to.yx(), to.yy()));
    }

    private Matrix toScreen(Resizable target) {
        return picker.toScreen(target.entity());
    }
}
