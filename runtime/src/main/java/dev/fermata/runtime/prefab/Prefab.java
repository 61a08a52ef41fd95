package dev.fermata.runtime.prefab;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A tree of entities to make instances of. A member that comes from a nested prefab, or from a base, has a link. */
public final class Prefab {
    private final String file;
    private final Snapshot content;
    private final Nesting nesting;
    private final Map<String, EntityData> byId = new HashMap<>();

    /** The ids of the nested instances' members, by their links. */
    private final Map<PrefabLink, String> idsByLink = new HashMap<>();

    Prefab(String file, Snapshot content, Nesting nesting) {
        requireOneTop(file, content.entities());
        this.file = file;
        this.content = content;
        this.nesting = nesting;
        for (EntityData member : content.entities()) {
            byId.put(member.id(), member);
            PrefabLink link = member.get(Components.PREFAB);
            if (link != null) {
                idsByLink.put(link, member.id());
            }
        }
    }

    /** A prefab of which only the members are known, such as a scene's base. */
    Prefab(String file, List<EntityData> members) {
        this(file, new Snapshot(Snapshot.EMPTY.root(), members), Nesting.NONE);
    }

    static void requireOneTop(String file, List<EntityData> members) {
        long tops = members.stream()
                .filter(member -> member.treePosition().parent().equals(World.ROOT))
                .count();
        if (tops != 1) {
            throw new BadInput("a prefab needs exactly one entity without a parent, and " + file + " has " + tops);
        }
    }

    /** The file's path, relative to the project. */
    public String file() {
        return file;
    }

    /** The name by which the user knows the prefab in this file. */
    public static String nameOf(String file) {
        return file.substring(file.lastIndexOf('/') + 1).replace(Project.PREFAB_ENDING, "");
    }

    /** Depth first, so the top one is first. */
    public List<EntityData> members() {
        return content.entities();
    }

    public EntityData root() {
        return members().get(0);
    }

    public Optional<EntityData> member(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** This prefab's file, and those of all the prefabs that it is made from. */
    public Stream<String> files() {
        return Stream.concat(Stream.of(file), nesting.files().stream());
    }

    /** The members, linked as an instance. They still have their own ids, so the caller must give them new ones. */
    public List<EntityData> instanceAt(Vec2 position) {
        return members().stream()
                .map(member -> member == root()
                        ? member.with(Components.TRANSFORM, member.transform().withPosition(position.x(), position.y()))
                        : member)
                .map(member -> member.with(Components.PREFAB, new PrefabLink(file, member.id(), root().id())))
                .toList();
    }

    /** The id of the member that has this link. */
    Optional<String> idOf(PrefabLink link) {
        return Optional.ofNullable(idsByLink.get(link));
    }

    /** The members with the file's settings and the bases of its instances. */
    Snapshot content() {
        return content;
    }

    Nesting nesting() {
        return nesting;
    }

    /** The form in which a scene stores the prefab as a base. */
    public Value toValue() {
        return SceneWriter.entities(members());
    }

    /** The reverse of {@link #toValue}. */
    public static Prefab fromValue(String file, Value members) {
        return new Prefab(file, SceneFile.entities(members));
    }
}
