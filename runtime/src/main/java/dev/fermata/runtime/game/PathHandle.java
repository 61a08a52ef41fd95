package dev.fermata.runtime.game;

import dev.fermata.api.Vec2;
import dev.fermata.api.host.Require;
import dev.fermata.api.motion.WorldPath;
import dev.fermata.runtime.motion.Polyline;
import dev.fermata.runtime.motion.WorldPaths;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entity's path as scripts see it. It refers to the entity by id, like its {@link EntityHandle}. */
record PathHandle(WorldPaths paths, EntityHandle entity) implements WorldPath, GameObject {
    static final String KIND = "path";

    @Override
    public HeapValue.Handle handle() {
        return entity.handle().as(KIND);
    }

    @Override
    public List<Vec2> points() {
        return line().points();
    }

    @Override
    public double length() {
        return line().length();
    }

    @Override
    public Vec2 pointAt(double distance) {
        return line().pointAt(finite(distance));
    }

    @Override
    public Vec2 directionAt(double distance) {
        return line().directionAt(finite(distance), false);
    }

    @Override
    public double distanceAlong(Vec2 point) {
        return line().distanceAlong(point);
    }

    @Override
    public boolean contains(Vec2 point) {
        return line().contains(point);
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof PathHandle other && other.entity.equals(entity);
    }

    @Override
    public int hashCode() {
        return entity.hashCode();
    }

    @Override
    public String toString() {
        return "the path of " + entity;
    }

    private Polyline line() {
        return paths.of(entity.node());
    }

    private static double finite(double distance) {
        Require.finite("distance", distance);
        return distance;
    }
}
