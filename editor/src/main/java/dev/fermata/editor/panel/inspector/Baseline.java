package dev.fermata.editor.panel.inspector;

import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.heap.HeapView;
import java.util.Map;
import java.util.Optional;

/**
 * What the inspector compares values with.
 *
 * @param prefabOriginals for each entity that belongs to an instance, its state in the prefab
 * @param previousFrame in a pause, the state of a single inspected entity one frame earlier, or inside a frame one step
 * @param previousObjects likewise, the scripts' objects
 */
record Baseline(
        Map<EntityNode, EntityData> prefabOriginals,
        Optional<EntityData> previousFrame,
        Optional<HeapView> previousObjects) {
    static final Baseline NONE = new Baseline(Map.of(), Optional.empty(), Optional.empty());
}
