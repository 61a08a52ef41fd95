package dev.fermata.runtime.explore;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.value.Hashes;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A square of a grid over the world. */
public record Square(int column, int row) {
    static Square of(Vec2 point, double size) {
        return new Square((int) Math.floor(point.x() / size), (int) Math.floor(point.y() / size));
    }

    long hash() {
        return Hashes.of(column, row);
    }

    /** This square and the eight around it. */
    Stream<Square> neighbourhood() {
        return IntStream.range(0, 9).mapToObj(i -> new Square(column + i % 3 - 1, row + i / 3 - 1));
    }
}
