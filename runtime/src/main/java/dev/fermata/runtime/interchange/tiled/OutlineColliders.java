package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Collider;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.physics.Colliders;
import java.util.List;
import java.util.Optional;

/** Makes colliders that follow the points of Tiled's polygons and polylines. */
final class OutlineColliders {
    private OutlineColliders() {}

    /** Reports points that no collider can have, or that it follows only in part. */
    static Optional<Collider> of(List<Vec2> points, boolean open, MapNode object, ConversionReport report) {
        try {
            Collider collider =
                    open ? Collider.polyline(points) : Collider.polygon(points).withConcave(true);
            Colliders.flaw(collider).ifPresent(flaw -> report.add(object, flaw));
            return Optional.of(collider);
        } catch (IllegalArgumentException refused) {
            report.add(
                    object,
                    (open ? "a polyline" : "a polygon") + " has no collider, since its " + refused.getMessage());
            return Optional.empty();
        }
    }
}
