package dev.fermata.editor.tool;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.report.BadInput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;

/**
 * One drag of the prefab brush, as one edit. Its copies lie on a lattice that starts at the first. With Shift they
 * keep to one row or column.
 */
final class PrefabStroke implements Tool.Drag {
    /** Says whether a copy of the asset stands at a position. */
    private final BiPredicate<Asset, Vec2> isThere;

    private final EditableWorld editable;
    private final EntityPlacer placer;
    private final Selection selection;
    private final Asset asset;
    private final Vec2 first;
    private final Vec2 spacing;
    private final Pointer pressed;
    private final Gesture gesture;
    private final Set<Vec2> visited = new HashSet<>();
    private final List<String> placed = new ArrayList<>();

    /** The last place of the pointer, in steps of the lattice. */
    private Vec2 last = Vec2.ZERO;

    PrefabStroke(
            BiPredicate<Asset, Vec2> isThere,
            HandEdits edits,
            EntityPlacer placer,
            Selection selection,
            Asset asset,
            Vec2 first,
            Vec2 spacing,
            Pointer pressed) {
        this.isThere = isThere;
        this.placer = placer;
        this.selection = selection;
        this.asset = asset;
        this.first = first;
        this.spacing = spacing;
        this.pressed = pressed;
        editable = edits.world().editable();
        gesture = edits.begin(EntityPlacer.labelFor(asset));
        place(Vec2.ZERO);
    }

    @Override
    public void move(Pointer pointer) {
        Vec2 moved = pointer.world().minus(pressed.world());
        if (pointer.shift()) {
            boolean across = last.length() > 0
                    ? Math.abs(last.x()) >= Math.abs(last.y())
                    : Math.abs(moved.x()) >= Math.abs(moved.y());
            moved = across ? new Vec2(moved.x(), 0) : new Vec2(0, moved.y());
        }
        Vec2 to = new Vec2(next(last.x(), moved.x() / spacing.x()), next(last.y(), moved.y() / spacing.y()));
        Vec2 way = to.minus(last);
        double steps = Math.max(Math.abs(way.x()), Math.abs(way.y()));
        for (int i = 1; i <= steps; i++) {
            Vec2 at = last.plus(way.times(i / steps));
            place(new Vec2(Math.rint(at.x()), Math.rint(at.y())));
        }
        last = to;
    }

    @Override
    public void release() {
        gesture.commit();
        if (!placed.isEmpty()) {
            selection.set(placed);
        }
    }

    @Override
    public void cancel() {
        gesture.cancel();
    }

    /** The pointer must go most of a step, so that a shaky hand doesn't stray into the next row. */
    private static double next(double current, double wanted) {
        return Math.abs(wanted - current) < 0.75 ? current : Math.rint(wanted);
    }

    private void place(Vec2 step) {
        Vec2 at = first.plus(new Vec2(step.x() * spacing.x(), step.y() * spacing.y()));
        if (gesture.isOpen() && visited.add(at) && !isThere.test(asset, at)) {
            try {
                placed.add(placer.add(gesture, asset, at, editable.world().root()));
            } catch (BadInput refused) {
                gesture.cancel();
                throw refused;
            }
        }
    }
}
