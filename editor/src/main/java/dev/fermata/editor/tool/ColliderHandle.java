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
    /** A drag makes no collider thinner than this many pixels. */
    private static final double THINNEST = 1;

    private static final List<Vec2> SIDES = List.of(new Vec2(1, 0), new Vec2(0, 1), new Vec2(-1, 0), new Vec2(0, -1));

    /** The collider's handles, of which the first moves the whole collider. */
    static List<ColliderHandle> of(Collider collider) {
        Stream<ColliderHandle> outline = switch (collider.kind()) {
            case RECTANGLE, CAPSULE -> SIDES.stream().map(side -> edge(collider, side));
            case CIRCLE -> SIDES.stream().map(side -> rim(collider, side));
            case POLYGON -> IntStream.range(0, collider.points().size()).boxed().flatMap(i -> corner(collider, i));
        };
        return Stream.concat(Stream.of(plain(collider.offset(), collider::withOffset)), outline)
                .toList();
    }

    private static ColliderHandle plain(Vec2 at, Function<Vec2, Collider> movedTo) {
        return new ColliderHandle(at, movedTo, Optional.empty(), false);
    }

    /** The opposite edge stays where it is. */
    private static ColliderHandle edge(Collider collider, Vec2 side) {
        boolean across = side.x() != 0;
        Vec2 half = side.times((across ? collider.width() : collider.height()) / 2);
        Vec2 opposite = collider.offset().minus(half);
        return plain(collider.offset().plus(half), to -> {
            double length = Math.max(THINNEST, to.minus(opposite).dot(side));
            return collider.withSize(across ? length : collider.width(), across ? collider.height() : length)
                    .withOffset(opposite.plus(side.times(length / 2)));
        });
    }

    private static ColliderHandle rim(Collider collider, Vec2 side) {
        return plain(
                collider.offset().plus(side.times(collider.radius())),
                to -> collider.withRadius(
                        Math.max(THINNEST, to.minus(collider.offset()).dot(side))));
    }

    /** A corner, and the middle of the edge after it. */
    private static Stream<ColliderHandle> corner(Collider collider, int index) {
        List<Vec2> points = collider.points();
        Vec2 corner = points.get(index).plus(collider.offset());
        Vec2 next = points.get((index + 1) % points.size()).plus(collider.offset());
        return Stream.of(
                new ColliderHandle(
                        corner,
                        to -> changed(collider, all -> all.set(index, to.minus(collider.offset()))),
                        points.size() > 3 ? Optional.of(changed(collider, all -> all.remove(index))) : Optional.empty(),
                        false),
                new ColliderHandle(
                        corner.plus(next).times(0.5),
                        to -> changed(collider, all -> all.add(index + 1, to.minus(collider.offset()))),
                        Optional.empty(),
                        true));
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
