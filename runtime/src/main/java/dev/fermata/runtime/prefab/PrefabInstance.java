package dev.fermata.runtime.prefab;

import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.World;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The entities of a world that belong to one instance of a prefab.
 *
 * @param id the id of its top entity
 * @param entities the ids of its entities, by the id of their originals in the prefab
 */
record PrefabInstance(String id, Map<String, String> entities) {
    /** Every instance of the prefab, oldest first. */
    static Collection<PrefabInstance> allOf(World world, String file) {
        Map<String, PrefabInstance> instances = new LinkedHashMap<>();
        for (EntityNode node : world.with(Components.PREFAB)) {
            PrefabLink link = node.getOrInitial(Components.PREFAB);
            if (link.file().equals(file)) {
                instances
                        .computeIfAbsent(link.instance(), id -> new PrefabInstance(id, new HashMap<>()))
                        .entities
                        .put(link.member(), node.id());
            }
        }
        return instances.values();
    }

    static PrefabInstance of(World world, PrefabLink link) {
        PrefabInstance instance = new PrefabInstance(link.instance(), new HashMap<>());
        for (EntityNode node : world.with(Components.PREFAB)) {
            PrefabLink other = node.getOrInitial(Components.PREFAB);
            if (other.instance().equals(link.instance()) && other.file().equals(link.file())) {
                instance.entities.put(other.member(), node.id());
            }
        }
        return instance;
    }

    /** The state that a member has in this instance when nothing is overridden. */
    EntityData expected(Prefab prefab, EntityData member) {
        return member.remap(original -> entities.getOrDefault(original, original))
                .with(Components.PREFAB, new PrefabLink(prefab.file(), member.id(), id));
    }

    /** Whether a value comes from the prefab. An instance's position, parent and name are its own. */
    boolean inherits(Address address) {
        if (!(address instanceof Address.OfField field)) {
            return true;
        }
        boolean root = address.entity().equals(id);
        if (field.owner().part().equals(Components.TREE_POSITION.key())) {
            return !root && field.field().equals("parent");
        }
        return !root || !isOwn(address);
    }

    /** Whether an instance's top entity has this value of its own. */
    static boolean isOwn(Address address) {
        return List.of(".transform.x", ".transform.y", ".name").contains(address.suffix());
    }
}
