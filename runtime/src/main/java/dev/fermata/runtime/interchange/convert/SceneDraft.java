package dev.fermata.runtime.interchange.convert;

import dev.fermata.api.Color;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Info;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.Place;
import dev.fermata.runtime.world.SceneSettings;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;

/** Gathers the entities of one imported scene, back to front. Their order is that of the file. */
public final class SceneDraft {
    private final List<EntityData> entities = new ArrayList<>();
    private final Names ids = new Names();
    private final SceneSettings settings;
    private int objects;

    public SceneDraft(Optional<Color> background) {
        SceneSettings usual = Components.SETTINGS.initial();
        settings = new SceneSettings(usual.seed(), usual.gravity(), background.orElse(usual.background()));
    }

    /** Empty tags are left out. */
    public static Info info(String name, boolean visible, boolean locked, List<String> tags, Fields properties) {
        List<String> given = new ArrayList<>(new LinkedHashSet<>(tags));
        given.remove("");
        return new Info(name, PauseMode.INHERIT, visible, locked, given, properties);
    }

    /** An entity that isn't in the scene yet. Its id gets a number if another has it. */
    public EntityData entity(String id, String parent, Info info) {
        return EntityData.bare(ids.unique(id, ""))
                .with(Components.PLACE, new Place(parent, 0, 0))
                .with(Components.INFO, info);
    }

    /** Gives its id. */
    public String add(EntityData entity) {
        entities.add(entity);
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
