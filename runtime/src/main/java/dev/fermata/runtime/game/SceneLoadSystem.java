package dev.fermata.runtime.game;

import dev.fermata.api.Phase;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityCounter;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.LoadedScene;
import dev.fermata.runtime.world.SceneRequest;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;

/** Replaces a running game's entities with another scene's, at a frame's end. Clocks and history go on. */
final class SceneLoadSystem implements EngineSystem {
    private final World world;
    private final GameFiles files;

    SceneLoadSystem(World world, GameFiles files) {
        this.world = world;
        this.files = files;
    }

    /** Reads the scene at once, so that a bad file is reported at the script's line that asked for it. */
    void request(String path) {
        String key = files.keyOf(path);
        files.scene(key);
        world.setGlobal(Components.SCENE_REQUEST, new SceneRequest(true, key));
    }

    /** Returns the running scene's path, relative to the project. */
    String current() {
        return files.pathOf(world.global(Components.LOADED).file());
    }

    @Override
    public String name() {
        return "scenes";
    }

    @Override
    public Phase phase() {
        return Phase.REMOVALS;
    }

    @Override
    public boolean canBeDisabled() {
        return false;
    }

    @Override
    public boolean runsInGamePause() {
        return true;
    }

    @Override
    public void update(Frame frame) {
        SceneRequest wanted = world.global(Components.SCENE_REQUEST);
        if (!wanted.asked()) {
            return;
        }
        Snapshot scene = files.scene(wanted.file());
        world.root().children().forEach(world::destroy);
        long born = world.global(Components.ENTITY_COUNTER).count();
        for (EntityData entity : scene.entities()) {
            world.write(entity.with(
                    Components.TREE_POSITION,
                    new TreePosition(
                            entity.treePosition().parent(),
                            entity.treePosition().order(),
                            born++)));
        }
        world.setGlobal(Components.ENTITY_COUNTER, new EntityCounter(born));
        world.setGlobal(Components.SETTINGS, scene.root().getOrInitial(Components.SETTINGS));
        world.setGlobal(Components.BASES, scene.root().getOrInitial(Components.BASES));
        world.setGlobal(Components.LOADED, new LoadedScene(wanted.file()));
        world.setGlobal(Components.SCENE_REQUEST, Components.SCENE_REQUEST.initial());
    }
}
