package dev.fermata.editor.model;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.physics.Colliders;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.render.Figure;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What snaps while something is dragged, in the world.
 *
 * @param box its edges
 * @param anchor the point that lands on a whole pixel
 */
public record Footprint(Rect box, Vec2 pivot, Vec2 anchor) {
    public static Footprint of(Vec2 point) {
        return new Footprint(new Rect(point.x(), point.y(), 0, 0), point, point);
    }

    /** The footprint of figures that are drawn around the origin, such as an asset's preview. */
    public static Footprint ofPreview(List<Drawing> figures) {
        List<Drawing> own = figures.stream()
                .filter(figure -> requireNonNull(figure.entity().parent()).isRoot())
                .toList();
        return new Footprint(around((own.isEmpty() ? figures : own).stream()).orElse(Rect.EMPTY), Vec2.ZERO, Vec2.ZERO);
    }

    /** The footprint of entities that move together. There must be at least one. */
    public static Footprint of(List<EntityNode> tops, SceneDrawings drawings) {
        Vec2 origin = drawings.transforms().toWorld(tops.get(0)).origin();
        // A tile layer snaps by its origin, which keeps its cells on the grid.
        if (tops.size() == 1 && tops.get(0).has(Components.TILES)) {
            return of(origin);
        }
        Rect box = tops.stream()
                .map(top -> boxOf(top, drawings)
                        .or(() -> around(top.subtree().stream().flatMap(each -> figures(each, drawings))))
                        .orElseGet(() -> drawings.transforms().toWorld(top).apply(Rect.EMPTY)))
                .reduce(Rect::union)
                .orElseThrow();
        // A box of an odd size has its edges on whole pixels while its middle isn't.
        boolean wholeEdges = Math.rint(box.x()) == box.x() && Math.rint(box.y()) == box.y();
        return new Footprint(
                box, tops.size() == 1 ? origin : box.center(), wholeEdges ? new Vec2(box.x(), box.y()) : origin);
    }

    /** The box around an entity's own figures, or else around its collider. */
    static Optional<Rect> boxOf(EntityNode entity, SceneDrawings drawings) {
        return around(figures(entity, drawings))
                .or(() -> !entity.has(PhysicsFeature.COLLIDER)
                        ? Optional.empty()
                        : Boxes.around(
                                Colliders.outline(entity, drawings.transforms().toWorld(entity))));
    }

    public Footprint moved(Vec2 by) {
        return new Footprint(
                new Rect(box.x() + by.x(), box.y() + by.y(), box.width(), box.height()),
                pivot.plus(by),
                anchor.plus(by));
    }

    /** This footprint with x and y swapped, so that one piece of code serves both axes. */
    Footprint transposed() {
        return new Footprint(
                new Rect(box.y(), box.x(), box.height(), box.width()),
                new Vec2(pivot.y(), pivot.x()),
                new Vec2(anchor.y(), anchor.x()));
    }

    /** The figures where the entity is, which differs from where it shows under parallax or between two frames. */
    private static Stream<Drawing> figures(EntityNode entity, SceneDrawings drawings) {
        Vec2 lag = drawings.transforms()
                .toWorld(entity)
                .origin()
                .minus(drawings.transforms().shown(entity).origin());
        Matrix back = new Matrix(1, 0, 0, 1, lag.x(), lag.y());
        return drawings.of(entity).stream()
                .map(shown -> new Drawing(entity, back.times(shown.toWorld()), shown.order(), shown.figure()));
    }

    /** A shape's stroke doesn't count, since it straddles the edge. */
    private static Optional<Rect> around(Stream<Drawing> figures) {
        return figures.map(drawing -> drawing.figure() instanceof Figure.Primitive shape
                        ? drawing.toWorld().apply(shape.box())
                        : drawing.bounds())
                .reduce(Rect::union);
    }
}
