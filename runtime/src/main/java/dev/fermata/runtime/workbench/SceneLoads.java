package dev.fermata.runtime.workbench;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Phase;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.world.Births;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.LoadedScene;
import dev.fermata.runtime.world.Place;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.util.HashMap;
import java.util.Map;

/** Replaces a running game's entities with another scene's, at a frame's end. Clocks and history go on. */
final class SceneLoads implements EngineSystem {
    /** The scene that has been asked for, if any. */
    record Wanted(boolean asked, String file) {}

    private static final ComponentType<Wanted> WANTED =
            ComponentType.register("wantedScene", Wanted.class, new Wanted(false, ""));

    private final World world;
    private final Workbench bench;
    private final String first;

    /** A play keeps each scene as it first found it, so that a retake loads the same. The first has unsaved edits too. */
    private final Map<String, Snapshot> scenes = new HashMap<>();

    SceneLoads(World world, Workbench bench) {
        this.world = world;
        this.bench = bench;
        first = bench.project().relative(bench.document().file());
        scenes.put("", bench.document().stage().world().snapshot());
    }

    /** Reads the scene at once, so that a bad file is the fault of the script's line. */
    void request(String path) {
        String relative = bench.project().relative(bench.project().resolve(path));
        String file = relative.equals(first) ? "" : relative;
        scenes.computeIfAbsent(
                file, unused -> bench.readScene(file).stage().world().snapshot());
        world.setGlobal(WANTED, new Wanted(true, file));
    }

    /** Relative to the project. */
    String current() {
        String file = world.global(Components.LOADED).file();
        return file.isEmpty() ? first : file;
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
        Wanted wanted = world.global(WANTED);
        if (!wanted.asked()) {
            return;
        }
        Snapshot scene = requireNonNull(scenes.get(wanted.file()));
        world.root().children().forEach(world::destroy);
        long born = world.global(Components.BIRTHS).count();
        for (EntityData entity : scene.entities()) {
            world.write(entity.with(
                    Components.PLACE,
                    new Place(entity.place().parent(), entity.place().order(), born++)));
        }
        world.setGlobal(Components.BIRTHS, new Births(born));
        world.setGlobal(Components.SETTINGS, scene.root().getOrInitial(Components.SETTINGS));
        world.setGlobal(Components.BASES, scene.root().getOrInitial(Components.BASES));
        world.setGlobal(Components.LOADED, new LoadedScene(wanted.file()));
        world.setGlobal(WANTED, WANTED.initial());
    }
}
