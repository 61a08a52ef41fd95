package dev.fermata.runtime.edit;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.world.EntityNode;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Lines entities up, or spaces them evenly, by the rectangles that they take in the world. */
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

    /** Which line across a rectangle counts: 0 for its first edge, 1 for its last. */
    private final double fraction;

    Arrangement(boolean horizontal, double fraction) {
        this.horizontal = horizontal;
        this.fraction = fraction;
    }

    public boolean spreads() {
        return this == SPREAD_HORIZONTALLY || this == SPREAD_VERTICALLY;
    }

    public void apply(
            EditableWorld stage, Gesture gesture, Collection<EntityNode> entities, Function<EntityNode, Rect> bounds) {
        List<EntityNode> sorted = stage.topmost(entities).stream()
                .sorted(Comparator.comparingDouble(node -> line(bounds.apply(node))))
                .toList();
        if (sorted.size() < 2) {
            return;
        }
        List<Rect> boxes = sorted.stream().map(bounds).toList();
        double shared = line(boxes.stream().reduce(Rect::union).orElseThrow());
        double first = line(boxes.get(0));
        double spacing = (line(boxes.get(boxes.size() - 1)) - first) / (boxes.size() - 1);
        for (int i = 0; i < sorted.size(); i++) {
            double shift = (spreads() ? first + i * spacing : shared) - line(boxes.get(i));
            new TransformEdit(stage, gesture, List.of(sorted.get(i)))
                    .move(horizontal ? new Vec2(shift, 0) : new Vec2(0, shift));
        }
    }

    private double line(Rect box) {
        return horizontal ? box.x() + fraction * box.width() : box.y() + fraction * box.height();
    }
}
