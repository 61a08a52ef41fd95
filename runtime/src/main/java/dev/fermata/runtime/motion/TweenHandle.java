package dev.fermata.runtime.motion;

import dev.fermata.api.motion.Tween;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A tween as scripts see it. It is done once its entity no longer has a channel with its id. */
public record TweenHandle(World world, String entity, long id) implements Tween, GameObject {
    public static final String KIND = "tween";

    public static Tween resolve(World world, HeapValue.Handle handle) {
        return new TweenHandle(world, handle.entity(), Long.parseLong(handle.detail()));
    }

    @Override
    public HeapValue.Handle handle() {
        return new HeapValue.Handle(KIND, entity, Long.toString(id));
    }

    @Override
    public boolean done() {
        EntityNode node = world.find(entity);
        return node == null || channels(node).noneMatch(channel -> channel.id() == id);
    }

    @Override
    public void cancel() {
        EntityNode node = world.find(entity);
        if (node != null) {
            Tweens.store(
                    world,
                    node,
                    channels(node).filter(channel -> channel.id() != id).toList());
        }
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof TweenHandle other && other.world == world && other.id == id;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id);
    }

    @Override
    public String toString() {
        return "tween " + id;
    }

    private static Stream<Tweens.Channel> channels(EntityNode node) {
        return node.getOrInitial(Tweens.RUNNING).channels().stream();
    }
}
