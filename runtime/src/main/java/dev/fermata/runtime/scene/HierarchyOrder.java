package dev.fermata.runtime.scene;

import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Sorts the entities of a file as a tree, or says why they form none. */
final class HierarchyOrder {
    private HierarchyOrder() {}

    /**
     * Sorts the entities depth first, with siblings in the list's order. A fault's path starts with the entity's index.
     */
    static List<EntityData> depthFirst(List<EntityData> listed) {
        Map<String, List<EntityData>> children = listed.stream()
                .collect(Collectors.groupingBy(entity -> entity.treePosition().parent()));
        List<EntityData> arranged = new ArrayList<>(listed.size());
        Deque<Iterator<EntityData>> open = new ArrayDeque<>();
        open.push(children.getOrDefault(World.ROOT, List.of()).iterator());
        while (!open.isEmpty()) {
            if (open.element().hasNext()) {
                EntityData next = open.element().next();
                arranged.add(next);
                open.push(children.getOrDefault(next.id(), List.of()).iterator());
            } else {
                open.pop();
            }
        }
        if (arranged.size() < listed.size()) {
            Set<EntityData> reached = new HashSet<>(arranged);
            throw whyUnreached(
                    listed.stream()
                            .filter(entity -> !reached.contains(entity))
                            .findFirst()
                            .orElseThrow(),
                    listed);
        }
        return arranged;
    }

    /** Explains why an entity isn't under a top-level one: an ancestor is missing, or its ancestors form a cycle. */
    private static BadValue whyUnreached(EntityData start, List<EntityData> listed) {
        Map<String, EntityData> byId = listed.stream().collect(Collectors.toMap(EntityData::id, entity -> entity));
        Set<EntityData> walked = new LinkedHashSet<>();
        EntityData entity = start;
        while (walked.add(entity)) {
            EntityData parent = byId.get(entity.treePosition().parent());
            if (parent == null) {
                return at(
                        entity,
                        listed,
                        "there is no entity with the id \""
                                + entity.treePosition().parent() + "\"");
            }
            entity = parent;
        }
        EntityData first = entity;
        String cycle = walked.stream()
                .dropWhile(each -> each != first)
                .limit(8)
                .map(EntityData::label)
                .collect(Collectors.joining(" -> "));
        return at(first, listed, "the parents form a cycle: " + cycle + " -> " + first.label());
    }

    private static BadValue at(EntityData entity, List<EntityData> listed, String reason) {
        return new BadValue(reason).under(SceneReader.PARENT).under(listed.indexOf(entity));
    }
}
