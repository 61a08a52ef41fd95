package dev.fermata.runtime.physics;

import dev.fermata.api.Body;
import dev.fermata.runtime.Rig;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Entities for the physics tests. */
final class Scenes {
    static final String SHAPES = "dev.fermata.runtime.physics.Scenes#shapes";

    private Scenes() {}

    /** Each reaches 7 pixels down from its centre. */
    static List<String> shapes() {
        return List.of(
                "'width': 12, 'height': 14",
                "'kind': 'circle', 'radius': 7",
                "'kind': 'capsule', 'width': 10, 'height': 14",
                "'kind': 'polygon', 'points': [{'y': -7}, {'x': 7, 'y': 4}, {'x': 4, 'y': 7}, {'x': -7, 'y': 7}]");
    }

    static String body(String name, double x, double y, String body, String collider, String... scripts) {
        return Rig.entity(
                name,
                "'transform': {'x': " + x + ", 'y': " + y + "}, 'body': {" + body + "}, 'collider': {" + collider + "}",
                scripts);
    }

    static String fixed(String name, double x, double y, String collider, String... scripts) {
        return Rig.entity(
                name, "'transform': {'x': " + x + ", 'y': " + y + "}, 'collider': {" + collider + "}", scripts);
    }

    static Body motion(Rig rig, String id) {
        return rig.node(id).getOrInitial(PhysicsFeature.BODY);
    }

    static String mover(String name, double x, double y, String mover, String collider, String... scripts) {
        return Rig.entity(
                name,
                "'transform': {'x': " + x + ", 'y': " + y + "}, 'mover': {" + mover + "}, 'collider': {" + collider
                        + "}",
                scripts);
    }

    /** Takes x and y in turn. */
    static String points(double... coordinates) {
        return IntStream.range(0, coordinates.length / 2)
                .mapToObj(i -> "{'x': " + coordinates[2 * i] + ", 'y': " + coordinates[2 * i + 1] + "}")
                .collect(Collectors.joining(", ", "'points': [", "]"));
    }

    static String polyline(double... coordinates) {
        return "'kind': 'polyline', " + points(coordinates);
    }

    static String concave(double... coordinates) {
        return "'kind': 'polygon', 'concave': true, " + points(coordinates);
    }
}
