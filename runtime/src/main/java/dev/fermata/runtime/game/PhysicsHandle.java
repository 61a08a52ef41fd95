package dev.fermata.runtime.game;

import dev.fermata.api.Entity;
import dev.fermata.api.Hit;
import dev.fermata.api.Physics;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;
import java.util.List;
import java.util.Optional;

/** The physics queries as scripts hold them. */
record PhysicsHandle(Physics queries) implements Physics, GameObject {
    static final String KIND = "physics";

    @Override
    public Optional<Hit> raycast(Vec2 from, Vec2 to, String... layers) {
        return queries.raycast(from, to, layers);
    }

    @Override
    public List<Entity> overlapping(Vec2 center, double radius, String... layers) {
        return queries.overlapping(center, radius, layers);
    }

    @Override
    public List<Entity> overlapping(Rect area, String... layers) {
        return queries.overlapping(area, layers);
    }

    @Override
    public HeapValue.Handle handle() {
        return new HeapValue.Handle(KIND, "", "");
    }

    @Override
    public String toString() {
        return KIND;
    }
}
