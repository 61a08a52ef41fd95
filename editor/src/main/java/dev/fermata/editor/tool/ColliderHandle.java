package dev.fermata.editor.tool;

import dev.fermata.api.Collider;
import dev.fermata.api.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A point of a collider that can be dragged.
 *
 * @param at in the entity's own space
 * @param movedTo the collider with this point moved to another place in that space
 * @param removed the collider without this point, if it can do without
 * @param adds whether dragging it makes a new corner
 */
record ColliderHandle(Vec2 at, Function<Vec2, Collider> movedTo, Optional<Collider> removed, boolean adds) {
    /** The collider's handles, of which the first moves the whole collider. {@link ResizeTool} has the edges. */
    static List<ColliderHandle> of(Collider collider) {
        Stream<ColliderHandle> outline = collider.usesPoints()
                ? IntStream.range(0, collider.points().size()).boxed().flatMap(i -> corner(collider, i))
                : Stream.empty();
        return Stream.concat(Stream.of(plain(collider.offset(), collider::withOffset)), outline)
                .toList();
    }

    private static ColliderHandle plain(Vec2 at, Function<Vec2, Collider> movedTo) {
        return new ColliderHandle(at, movedTo, Optional.empty(), false);
    }

    /** A corner, and the middle of the edge after it. */
    private static Stream<ColliderHandle> corner(Collider collider, int index) {
        List<Vec2> points = collider.points();
        Vec2 corner = points.get(index).plus(collider.offset());
        Vec2 next = points.get((index + 1) % points.size()).plus(collider.offset());
        boolean open = collider.kind() == Collider.Kind.POLYLINE;
        return Stream.of(
                        new ColliderHandle(
                                corner,
                                to -> changed(collider, all -> all.set(index, to.minus(collider.offset()))),
                                points.size() > (open ? 2 : 3)
                                        ? Optional.of(changed(collider, all -> all.remove(index)))
                                        : Optional.empty(),
                                false),
                        new ColliderHandle(
                                corner.plus(next).times(0.5),
                                to -> changed(collider, all -> all.add(index + 1, to.minus(collider.offset()))),
                                Optional.empty(),
                                true))
                .limit(open && index == points.size() - 1 ? 1 : 2);
    }

    private static Collider changed(Collider collider, Consumer<List<Vec2>> change) {
        List<Vec2> points = new ArrayList<>(collider.points());
        change.accept(points);
        try {
            return collider.withPoints(points);
        } catch (IllegalArgumentException tooMany) {
            return collider;
        }
    }
}
