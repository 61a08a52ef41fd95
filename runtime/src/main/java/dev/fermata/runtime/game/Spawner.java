package dev.fermata.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.prefab.Prefab;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityCounter;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Adds entities and instances of prefabs to a running game. Their ids come from a counter, so they are the same in every run. */
public final class Spawner {
    /** The id of every spawned entity starts with this. */
    public static final String PREFIX = "spawn-";

    /** These limits stop a script that spawns endlessly, while the editor can still show the result. */
    private static final int MAX_PER_FRAME = 20_000;

    private static final int MAX_ENTITIES = 250_000;

    private final World world;
    private final GameContents<Prefab> prefabs;
    private int spawned;

    Spawner(World world, GameFiles files) {
        this.world = world;
        prefabs = new GameContents<>(world, files::prefab, Prefab::fromValue);
    }

    void beginFrame() {
        spawned = 0;
    }

    /** Adds an instance, and returns the id of its top entity. */
    String spawn(String prefab, Vec2 position, ScriptClasses classes) {
        return add(prefabs.get(prefab).instanceAt(position), classes::withExplicitReferences);
    }

    /** Adds an entity without components, and returns its id. */
    String create(String name, Vec2 position) {
        EntityData entity = EntityData.named(PREFIX, requireNonNull(name, "an entity needs a name"))
                .with(Components.TRANSFORM, Transform.at(position.x(), position.y()));
        return add(List.of(entity), UnaryOperator.identity());
    }

    private String add(List<EntityData> members, UnaryOperator<EntityData> withExplicitReferences) {
        spawned += members.size();
        if (spawned > MAX_PER_FRAME || world.size() + members.size() > MAX_ENTITIES) {
            throw new BadInput(String.format(
                    Locale.ROOT,
                    "scripts may spawn %,d entities in a frame, and a game may hold %,d",
                    MAX_PER_FRAME,
                    MAX_ENTITIES));
        }
        long born = world.global(Components.ENTITY_COUNTER).count();
        long number = born;
        Map<String, String> ids = new HashMap<>();
        for (EntityData member : members) {
            while (world.find(PREFIX + number) != null) {
                number++;
            }
            ids.put(member.id(), PREFIX + number++);
        }
        world.setGlobal(Components.ENTITY_COUNTER, new EntityCounter(number));
        for (EntityData member : members) {
            EntityData copy = withExplicitReferences.apply(member).remap(id -> ids.getOrDefault(id, id));
            double order = member == members.get(0)
                    ? world.root().nextChildOrder()
                    : copy.treePosition().order();
            world.write(copy.with(
                    Components.TREE_POSITION,
                    new TreePosition(copy.treePosition().parent(), order, born++)));
        }
        return requireNonNull(ids.get(members.get(0).id()));
    }
}
