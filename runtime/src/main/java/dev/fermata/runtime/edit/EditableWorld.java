package dev.fermata.runtime.edit;

import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** A world that can be shown and edited: the authored scene, or a play. */
public record EditableWorld(World world, TransformSystem transforms, EditLog edits) {
    public static EditableWorld of(Snapshot content) {
        World world = new World(content);
        return new EditableWorld(world, new TransformSystem(world), new EditLog(world));
    }

    /** The entities with these ids that still exist. */
    public List<EntityNode> find(Collection<String> ids) {
        return ids.stream().map(world::find).filter(Objects::nonNull).toList();
    }

    /** The given entities that have no ancestor among the others, in hierarchy order. */
    public List<EntityNode> topmost(Collection<EntityNode> entities) {
        List<EntityNode> listed = List.copyOf(entities);
        if (IntStream.range(1, listed.size()).allMatch(i -> isLaterSibling(listed.get(i), listed.get(i - 1)))) {
            return listed;
        }
        EntityNode parent = listed.get(0).parent();
        if (listed.stream().allMatch(node -> node.parent() == parent)) {
            return listed.stream().sorted(EntityNode.BY_ORDER).distinct().toList();
        }
        Set<EntityNode> chosen = new HashSet<>(entities);
        return world.root().subtree(node -> !chosen.contains(node.parent())).stream()
                .filter(chosen::contains)
                .toList();
    }

    private static boolean isLaterSibling(EntityNode node, EntityNode other) {
        return node.parent() == other.parent() && EntityNode.BY_ORDER.compare(node, other) > 0;
    }
}
