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

/** Collects the entities of one imported scene, back to front, which is also their order in the file. */
public final class SceneBuilder {
    /** The smallest collider size in pixels that a scene allows. It is also the lowest frame rate of a clip. */
    public static final double MIN_SIZE = 0.01;

    private static final int MAX_PARALLAX = 5;

    /** Most objects of a large map share this. */
    private static final EntityInfo UNNAMED = EntityInfo.named("");

    private final List<EntityData> entities = new ArrayList<>();
    private final UniqueNames ids = new UniqueNames();
    private final SceneSettings settings;
    private int objects;

    public SceneBuilder(Optional<Color> background) {
        SceneSettings defaults = Components.SETTINGS.initial();
        settings = new SceneSettings(defaults.seed(), defaults.gravity(), background.orElse(defaults.background()));
    }

    /** Empty tags are left out. */
    public static EntityInfo info(String name, boolean visible, boolean locked, List<String> tags, Fields properties) {
        List<String> given = new ArrayList<>(tags.size() > 1 ? new LinkedHashSet<>(tags) : tags);
        given.remove("");
        if (name.isEmpty() && visible && !locked && given.isEmpty() && properties.isEmpty()) {
            return UNNAMED;
        }
        return new EntityInfo(name, PauseMode.INHERIT, visible, locked, given, properties);
    }

    /** Returns null for a layer that scrolls like everything else. */
    public static @Nullable Parallax parallax(Vec2 factor, MapNode layer, ConversionReport report) {
        Vec2 clamped = new Vec2(
                Math.max(-MAX_PARALLAX, Math.min(factor.x(), MAX_PARALLAX)),
                Math.max(-MAX_PARALLAX, Math.min(factor.y(), MAX_PARALLAX)));
        if (!clamped.equals(factor)) {
            report.add(layer, "a parallax factor is held to " + MAX_PARALLAX + " either way");
        }
        return factor.equals(new Vec2(1, 1))
                ? null
                : Parallax.of(Coordinates.denoise(clamped.x()), Coordinates.denoise(clamped.y()));
    }

    /** An entity that isn't in the scene yet. Its id gets a number if another has it. */
    public EntityData entity(String id, String parent, EntityInfo info) {
        return EntityData.bare(ids.unique(id, ""))
                .with(Components.TREE_POSITION, new TreePosition(parent, 0, 0))
                .with(Components.INFO, info);
    }

    /** Adds an entity and returns its id. */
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

    byte[] bytes() {
        return SceneWriter.bytes(
                new Snapshot(EntityData.bare(World.ROOT).with(Components.SETTINGS, settings), entities));
    }
}
