package dev.fermata.runtime.edit;

import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The entities of a play that the game has made and the user has edited or marked. Keeping one adds a copy to the scene. */
final class SpawnedEntities {
    private final String scene;
    private final World authored;
    private final World played;
    private final Supplier<EntityEdits> entities;

    /** Copies of them, in case they are destroyed before Stop. */
    private final Map<String, List<EntityData>> lastSeen = new HashMap<>();

    private final Set<String> markedToKeep = new LinkedHashSet<>();

    SpawnedEntities(String scene, World authored, EditableWorld play, Supplier<EntityEdits> entities) {
        this.scene = scene;
        this.authored = authored;
        this.entities = entities;
        played = play.world();
        play.edits()
                .committed()
                .connect(changes -> changes.stream()
                        .filter(change -> !(change.address() instanceof Address.OfEntity))
                        .map(change -> change.address().entity())
                        .distinct()
                        .filter(id -> authored.find(id) == null)
                        .forEach(this::remember));
    }

    void markToKeep(String id) {
        remember(id);
        markedToKeep.add(id);
    }

    /** The additions of the marked entities, and of those that have these edits. */
    List<KeepableEdit> additions(Map<String, Set<Address>> edits) {
        return Stream.concat(markedToKeep.stream(), edits.keySet().stream())
                .distinct()
                .flatMap(id -> addition(id, edits.getOrDefault(id, Set.of())).stream())
                .toList();
    }

    private Optional<KeepableEdit> addition(String id, Set<Address> edits) {
        remember(id);
        return Optional.ofNullable(lastSeen.get(id))
                .map(tree -> new KeepableEdit(
                        scene,
                        tree.get(0).label(),
                        edits.isEmpty()
                                ? "entity"
                                : edits.stream()
                                        .map(address -> address.suffix().substring(1))
                                        .collect(Collectors.joining(", ")),
                        "",
                        "added",
                        markedToKeep.contains(id) ? KeepableEdit.Caveat.NONE : KeepableEdit.Caveat.SPAWNED,
                        withNewIds(tree).map(KeepableEdit::addition).toList()));
    }

    /** The top entity goes to the end of the scene's top level. */
    private Stream<EntityData> withNewIds(List<EntityData> tree) {
        Map<String, String> newIds = new HashMap<>();
        tree.forEach(entity -> newIds.put(entity.id(), entities.get().newId()));
        EntityData top = tree.get(0);
        TreePosition last = top.treePosition().under(World.ROOT, authored.root().nextChildOrder());
        return tree.stream()
                .map(entity -> entity == top ? top.with(Components.TREE_POSITION, last) : entity)
                .map(entity -> entity.remap(each -> newIds.getOrDefault(each, each)));
    }

    private void remember(String id) {
        EntityNode node = played.find(id);
        if (node != null && played.global(Components.LOADED).file().equals(scene)) {
            lastSeen.put(id, entities.get().copy(List.of(node)).entities());
        }
    }
}
