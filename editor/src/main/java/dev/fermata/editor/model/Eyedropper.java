package dev.fermata.editor.model;

import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.world.EntityNode;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A field's wait for the user to point at an entity, in the viewport or the hierarchy. */
public final class Eyedropper {
    private record Request(Object owner, Predicate<EntityNode> fits, Consumer<EntityNode> use) {}

    private final Trigger changed = new Trigger();
    private @Nullable Request request;

    public Trigger changed() {
        return changed;
    }

    /** Waits for an entity, in place of any earlier wait. */
    public void start(Object owner, Predicate<EntityNode> fits, Consumer<EntityNode> use) {
        request = new Request(owner, fits, use);
        changed.emit();
    }

    public boolean isActive() {
        return request != null;
    }

    public boolean isHeldBy(Object owner) {
        return request != null && request.owner() == owner;
    }

    public boolean accepts(EntityNode entity) {
        return request != null && request.fits().test(entity);
    }

    /** Hands the entity to the field and ends the wait. One that doesn't fit changes nothing. */
    public void pick(EntityNode entity) {
        Request waiting = request;
        if (waiting != null && accepts(entity)) {
            cancel();
            waiting.use().accept(entity);
        }
    }

    public void cancel() {
        if (request != null) {
            request = null;
            changed.emit();
        }
    }
}
