package dev.fermata.runtime.prefab;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Optional;

/**
 * A tree of entities to make instances of.
 *
 * @param file relative to the project
 * @param members depth first, so the top one is first
 */
public record Prefab(String file, List<EntityData> members) {
    public Prefab {
        members = List.copyOf(members);
        long roots = members.stream()
                .filter(member -> member.treePosition().parent().equals(World.ROOT))
                .count();
        if (roots != 1) {
            throw new BadInput("a prefab needs exactly one entity without a parent, and " + file + " has " + roots);
        }
    }

    public EntityData root() {
        return members.get(0);
    }

    public Optional<EntityData> member(String id) {
        return members.stream().filter(member -> member.id().equals(id)).findFirst();
    }

    /** The members, linked as an instance. They still have their own ids, so the caller must give them new ones. */
    public List<EntityData> instanceAt(Vec2 position) {
        return members.stream()
                .map(member -> member == root()
                        ? member.with(Components.TRANSFORM, member.transform().withPosition(position.x(), position.y()))
                        : member)
                .map(member -> member.with(Components.PREFAB, new PrefabLink(file, member.id(), root().id())))
                .toList();
    }

    /** The form in which a scene stores the prefab as a base. */
    Value toValue() {
        return SceneWriter.entities(members);
    }

    String toText() {
        return SceneWriter.write(new Snapshot(Snapshot.EMPTY.root(), members));
    }
}
