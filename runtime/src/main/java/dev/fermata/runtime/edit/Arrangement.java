package dev.fermata.runtime.edit;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.world.EntityNode;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Aligns entities, or spaces them evenly, by their bounds in the world. */
public enum Arrangement {
    LEFT(true, 0),
    CENTER(true, 0.5),
    RIGHT(true, 1),
    TOP(false, 0),
    MIDDLE(false, 0.5),
    BOTTOM(false, 1),
    SPREAD_HORIZONTALLY(true, 0.5),
    SPREAD_VERTICALLY(false, 0.5);

    private final boolean horizontal;

    /** Where an entity's bounds are measured: 0 at the left or top edge, and 1 at the right or bottom. */
    private final double anchorFraction;

    Arrangement(boolean horizontal, double anchorFraction) {
        this.horizontal = horizontal;
        this.anchorFraction = anchorFraction;
    }

    public boolean spreads() {
        return this == SPREAD_HORIZONTALLY || this == SPREAD_VERTICALLY;
    }

    public void apply(
            EditableWorld editable,
            Gesture gesture,
            Collection<EntityNode> entities,
            Function<EntityNode, Rect> bounds) {
        List<EntityNode> sorted = editable.topmost(entities).stream()
                .sorted(Comparator.comparingDouble(node -> anchor(bounds.apply(node))))
                .toList();
        if (sorted.size() < 2) {
            return;
        }
        List<Rect> boxes = sorted.stream().map(bounds).toList();
        double target = anchor(boxes.stream().reduce(Rect::union).orElseThrow());
        double first = anchor(boxes.get(0));
        double spacing = (anchor(boxes.get(boxes.size() - 1)) - first) / (boxes.size() - 1);
        for (int i = 0; i < sorted.size(); i++) {
            double shift = (spreads() ? first + i * spacing : target) - anchor(boxes.get(i));
            new TransformEdit(editable, gesture, List.of(sorted.get(i)))
                    .move(horizontal ? new Vec2(shift, 0) : new Vec2(0, shift));
        }
    }

    private double anchor(Rect box) {
        return horizontal ? box.x() + anchorFraction * box.width() : box.y() + anchorFraction * box.height();
    }
}
