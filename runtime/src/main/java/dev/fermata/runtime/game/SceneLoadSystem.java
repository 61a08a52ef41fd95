package dev.fermata.runtime.game;

import dev.fermata.api.Phase;
import dev.fermata.api.entity.RemovalListener;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.levels.LevelsFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.LoadedScene;
import dev.fermata.runtime.world.SceneRequest;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Replaces a running game's entities with another scene's, at a frame's end. Clocks and history go on. */
final class SceneLoadSystem implements EngineSystem {
    private final RunningGame game;
    private final World world;
    private final GameFiles files;
    private final Doors doors;

    SceneLoadSystem(RunningGame game, GameFiles files, Doors doors) {
        this.game = game;
        this.doors = doors;
        world = game.world;
        this.files = files;
    }

    /** Reads the scene at once, so that a bad file is reported at the script's line that asked for it. */
    Snapshot request(String path) {
        String key = files.keyOf(path);
        Snapshot scene = files.scene(key);
        world.setGlobal(Components.SCENE_REQUEST, new SceneRequest(true, key));
        return scene;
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
        if (world.global(Components.SCENE_REQUEST).asked()) {
            load(Set.of());
            return;
        }
        doors.open(frame)
                .ifPresent(
                        passage -> doors.arrive(passage, load(passage.along()).positionOfTwin(passage.player())));
    }

    /** The entities that are given are kept like persistent ones. */
    private SceneSwap load(Set<EntityNode> along) {
        Predicate<EntityNode> isKept = entity -> entity.has(LevelsFeature.PERSISTENT) || along.contains(entity);
        new RemovalNotices(game)
                .send(() -> leaving(isKept), node -> !node.selfOrAncestor(isKept), RemovalListener.Cause.SCENE_LOADED);
        // A listener may have asked for another scene.
        SceneRequest wanted = world.global(Components.SCENE_REQUEST);
        Snapshot scene = files.scene(wanted.file());
        SceneSwap swap = new SceneSwap(game, isKept);
        swap.replaceEntities(scene.entities());
        world.setGlobal(Components.SETTINGS, scene.root().getOrInitial(Components.SETTINGS));
        world.setGlobal(Components.BASES, scene.root().getOrInitial(Components.BASES));
        world.setGlobal(Components.LOADED, new LoadedScene(wanted.file()));
        world.setGlobal(Components.SCENE_REQUEST, Components.SCENE_REQUEST.initial());
        return swap;
    }

    private List<EntityNode> leaving(Predicate<EntityNode> isKept) {
        List<EntityNode> all = world.root().subtree(isKept.negate());
        return all.subList(1, all.size());
    }
}
