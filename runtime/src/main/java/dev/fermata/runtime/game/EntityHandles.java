package dev.fermata.runtime.game;

import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.NodeCache;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;

/** Gives each entity one handle, so that scripts may compare entities with {@code ==}, also after a rewind. */
final class EntityHandles {
    private final RunningGame game;
    private final NodeCache<EntityHandle> byNode;

    /** A dead entity's handle lasts as long as a script holds it. */
    private final Map<String, WeakReference<EntityHandle>> byId = new HashMap<>();

    private int sizeAfterPurge;

    EntityHandles(RunningGame game) {
        this.game = game;
        byNode = game.world.newCache();
    }

    EntityHandle of(EntityNode node) {
        EntityHandle handle = byNode.get(node);
        if (handle == null) {
            handle = of(node.id());
            byNode.put(node, handle);
        }
        return handle;
    }

    /** Whether or not the entity exists. */
    EntityHandle of(String id) {
        WeakReference<EntityHandle> known = byId.get(id);
        EntityHandle handle = known == null ? null : known.get();
        if (handle == null) {
            if (byId.size() > 2 * sizeAfterPurge) {
                byId.values().removeIf(reference -> reference.refersTo(null));
                sizeAfterPurge = byId.size();
            }
            handle = new EntityHandle(game, id);
            byId.put(id, new WeakReference<>(handle));
        }
        return handle;
    }
}
