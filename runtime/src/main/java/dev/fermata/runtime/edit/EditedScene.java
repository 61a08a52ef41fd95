package dev.fermata.runtime.edit;

import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The authored scene as it would be with a play's hand edits, and without anything that the game did. */
final class EditedScene {
    private final World authored;

    /** The edited entities in their new state. A deleted entity maps to an empty value. */
    private final Map<String, Optional<EntityData>> touched = new LinkedHashMap<>();

    /** Addresses where an edit's old value differs from this scene's, which means that the game wrote there too. */
    private final Set<Address> changedByGame = new HashSet<>();

    /** The edits of entities that the game spawned, by id. */
    private final Map<String, Set<Address>> spawned = new LinkedHashMap<>();

    /** The last link to a prefab that each edited entity has had, also if it is deleted. */
    private final Map<String, PrefabLink> links = new HashMap<>();

    EditedScene(World authored, List<Change> changes) {
        this.authored = authored;
        for (Change change : changes) {
            try {
                EditValidator.check(change.address(), change.after());
                apply(change);
                String id = change.address().entity();
                find(id).map(entity -> entity.get(Components.PREFAB)).ifPresent(link -> links.put(id, link));
            } catch (BadValue inapplicable) {
                // The change doesn't apply to the authored scene. It may paint a layer that only the game added.
            }
        }
    }

    Map<String, Optional<EntityData>> touched() {
        return touched;
    }

    Map<String, Set<Address>> spawned() {
        return spawned;
    }

    boolean wasChangedByGame(Address address) {
        return changedByGame.contains(address);
    }

    Optional<EntityData> find(String id) {
        Optional<EntityData> edited = touched.get(id);
        return edited != null ? edited : Optional.ofNullable(authored.find(id)).map(EntityNode::data);
    }

    /** Whether the entity is, or was, in an instance that the edits have made. */
    boolean isInNewInstance(String id) {
        PrefabLink link = links.get(id);
        if (link == null || !touched.containsKey(link.instance())) {
            return false;
        }
        EntityNode top = authored.find(link.instance());
        return top == null || !top.getOrInitial(Components.PREFAB).file().equals(link.file());
    }

    /** The entity's depth in the edited hierarchy. */
    int depth(String id) {
        Set<String> visited = new HashSet<>();
        Optional<EntityData> entity = find(id);
        while (entity.isPresent() && visited.add(entity.get().id())) {
            entity = find(entity.get().treePosition().parent());
        }
        return visited.size();
    }

    private void apply(Change change) {
        Address address = change.address();
        String id = address.entity();
        Optional<EntityData> entity = find(id);
        if (address instanceof Address.OfEntity) {
            if (change.after() != null) {
                touched.put(id, Optional.of(EntityData.fromValue(id, change.after())));
            } else if (entity.isPresent()) {
                touched.put(id, Optional.empty());
            } else {
                spawned.remove(id);
            }
        } else if (entity.isEmpty()) {
            spawned.computeIfAbsent(id, unused -> new LinkedHashSet<>()).add(address);
        } else {
            if (address instanceof Address.OfField && !Objects.equals(address.read(entity.get()), change.before())) {
                changedByGame.add(address);
            }
            touched.put(id, Optional.of(applied(entity.get(), change)));
        }
    }

    /** Applies a change. Editing a field of a component that only the game added also adds the component. */
    private static EntityData applied(EntityData entity, Change change) {
        if (change.address() instanceof Address.OfField field && field.owner().read(entity) == null) {
            return field.owner()
                    .component()
                    .map(type -> field.applyTo(entity.with(type, type.initial()), change.after()))
                    .orElse(entity);
        }
        return change.address().applyTo(entity, change.after());
    }
}
