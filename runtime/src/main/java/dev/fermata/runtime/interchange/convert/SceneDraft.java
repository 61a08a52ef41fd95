package dev.fermata.runtime.interchange.convert;

import dev.fermata.api.Color;
import dev.fermata.api.Parallax;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityInfo;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.SceneSettings;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers the entities of one imported scene, back to front. Their order is that of the file. */
public final class SceneDraft {
    /** The least that a scene allows for a collider's size in pixels, and for a clip's frames a second. */
    public static final double LEAST = 0.01;

    private static final int MOST_PARALLAX = 5;

    private final List<EntityData> entities = new ArrayList<>();
    private final UniqueNames ids = new UniqueNames();
    private final SceneSettings settings;
    private int objects;

    public SceneDraft(Optional<Color> background) {
        SceneSettings usual = Components.SETTINGS.initial();
        settings = new SceneSettings(usual.seed(), usual.gravity(), background.orElse(usual.background()));
    }

    /** Empty tags are left out. */
    public static EntityInfo info(String name, boolean visible, boolean locked, List<String> tags, Fields properties) {
        List<String> given = new ArrayList<>(new LinkedHashSet<>(tags));
        given.remove("");
        return new EntityInfo(name, PauseMode.INHERIT, visible, locked, given, properties);
    }

    /** None for a layer that scrolls like everything else. */
    public static @Nullable Parallax parallax(Vec2 share, Node layer, ConversionReport report) {
        Vec2 held = new Vec2(
                Math.max(-MOST_PARALLAX, Math.min(share.x(), MOST_PARALLAX)),
                Math.max(-MOST_PARALLAX, Math.min(share.y(), MOST_PARALLAX)));
        if (!held.equals(share)) {
            report.add(layer, "a parallax factor is held to " + MOST_PARALLAX + " either way");
        }
        return share.equals(new Vec2(1, 1))
                ? null
                : Parallax.of(ImportProperties.tidy(held.x()), ImportProperties.tidy(held.y()));
    }

    /** An entity that isn't in the scene yet. Its id gets a number if another has it. */
    public EntityData entity(String id, String parent, EntityInfo info) {
        return EntityData.bare(ids.unique(id, ""))
                .with(Components.TREE_POSITION, new TreePosition(parent, 0, 0))
                .with(Components.INFO, info);
    }

    /** Gives its id. */
    public String add(EntityData entity) {
        entities.add(entity);
        Limits.require(entities.size(), Limits.ENTITIES, "entities");
        return entity.id();
    }

    /** Adds an entity that counts as one of the map's objects. */
    public void addObject(EntityData entity) {
        add(entity);
        objects++;
    }

    public boolean hasTileLayer() {
        return entities.stream().anyMatch(entity -> entity.has(Components.TILES));
    }

    int objects() {
        return objects;
    }

    String text() {
        return SceneWriter.write(
                new Snapshot(EntityData.bare(World.ROOT).with(Components.SETTINGS, settings), entities));
    }
}
