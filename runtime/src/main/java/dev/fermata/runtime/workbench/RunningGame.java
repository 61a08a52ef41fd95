package dev.fermata.runtime.workbench;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Entity;
import dev.fermata.api.Game;
import dev.fermata.api.GameTimer;
import dev.fermata.api.Input;
import dev.fermata.api.Vec2;
import dev.fermata.api.host.DebugTarget;
import dev.fermata.api.host.ScriptHost;
import dev.fermata.runtime.edit.Stage;
import dev.fermata.runtime.engine.Dice;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.Pace;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.engine.Removals;
import dev.fermata.runtime.engine.Simulation;
import dev.fermata.runtime.engine.Timers;
import dev.fermata.runtime.prefab.Prefab;
import dev.fermata.runtime.prefab.PrefabLibrary;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.ScriptClasses;
import dev.fermata.runtime.script.ScriptSystem;
import dev.fermata.runtime.script.ScriptWorld;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.Births;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Place;
import dev.fermata.runtime.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** Puts the systems together around a world, and is the {@link Game} that its scripts see. */
final class RunningGame implements Game, ScriptWorld {
    /** How the ids of spawned entities start. A counter follows. */
    static final String SPAWNED = "spawn-";

    private final World world;
    private final TransformSystem transforms;
    private final Timers timers;
    private final Removals removals;
    private final ScriptSystem scripts;
    private final Simulation simulation;
    private final Dice dice = new Dice();
    private final Input input;
    private final Consumer<Message> out;
    private final DebugTarget debug;
    private final PrefabLibrary library;

    /** A play keeps each prefab as it first found it, so that a retake spawns the same. */
    private final Map<String, Prefab> prefabs = new HashMap<>();

    RunningGame(Stage stage, ScriptClasses classes, Workbench bench, Consumer<Message> out) {
        library = bench.prefabs();
        this.out = out;
        world = stage.world();
        transforms = stage.transforms();
        timers = new Timers(world);
        removals = new Removals(world);
        input = new FrameActions(world, bench.settings());
        scripts = new ScriptSystem(world, classes, new PauseModes(world), this);
        simulation = new Simulation(world, List.of(timers, scripts, removals, transforms));
        debug = new DebugTarget() {
            @Override
            public void pause(String reason) {
                Message placed =
                        classes.locate(Message.of(Message.Level.PAUSE, reason), new Throwable().getStackTrace());
                out.accept(scripts.runningEntity()
                        .map(entity -> placed.about(entity.id()))
                        .orElse(placed));
            }

            @Override
            public void log(String message) {
                out.accept(Message.info(message));
            }
        };
    }

    void frame(FrameInput frameInput) {
        dice.load(world);
        debug.during(() -> simulation.frame(frameInput));
        dice.store(world);
    }

    Simulation simulation() {
        return simulation;
    }

    World world() {
        return world;
    }

    TransformSystem transforms() {
        return transforms;
    }

    Removals removals() {
        return removals;
    }

    ScriptSystem scripts() {
        return scripts;
    }

    Entity handle(EntityNode node) {
        return entity(node.id());
    }

    @Override
    public ScriptHost hostFor(EntityNode node) {
        return new ScriptHost(handle(node), this, input);
    }

    @Override
    public Entity entity(String id) {
        return new EntityHandle(this, id);
    }

    @Override
    public Timers timers() {
        return timers;
    }

    @Override
    public void report(Message message) {
        out.accept(message);
    }

    @Override
    public RandomGenerator random() {
        return dice;
    }

    @Override
    public GameTimer timer(double seconds) {
        return timers.start(seconds, scripts.runsUnscaled());
    }

    @Override
    public void pause() {
        world.setGlobal(Pace.WANTED, world.global(Pace.WANTED).paused());
    }

    @Override
    public void resume() {
        world.setGlobal(Pace.WANTED, world.global(Pace.WANTED).resumed());
    }

    @Override
    public boolean isPaused() {
        return world.global(Pace.NOW).isPaused();
    }

    @Override
    public double timeScale() {
        return world.global(Pace.NOW).timeScale();
    }

    @Override
    public void setTimeScale(double scale) {
        world.setGlobal(Pace.WANTED, world.global(Pace.WANTED).scaled(scale));
    }

    @Override
    public Optional<Entity> find(String name) {
        return world.entities().stream()
                .filter(node -> node.info().name().equals(name))
                .findFirst()
                .map(this::handle);
    }

    @Override
    public List<Entity> tagged(String tag) {
        return world.entities().stream()
                .filter(node -> node.info().tags().contains(tag))
                .map(this::handle)
                .toList();
    }

    @Override
    public Entity spawn(String prefab, double x, double y) {
        List<EntityData> members =
                prefabs.computeIfAbsent(prefab, library::read).instanceAt(new Vec2(x, y));
        long born = world.global(Components.BIRTHS).count();
        long number = born;
        Map<String, String> ids = new HashMap<>();
        for (EntityData member : members) {
            while (world.find(spawnedId(number)) != null) {
                number++;
            }
            ids.put(member.id(), spawnedId(number++));
        }
        world.setGlobal(Components.BIRTHS, new Births(number));
        for (EntityData member : members) {
            EntityData copy = member.remap(id -> ids.getOrDefault(id, id));
            double order = member == members.get(0)
                    ? world.root().nextChildOrder()
                    : copy.place().order();
            world.write(copy.with(Components.PLACE, new Place(copy.place().parent(), order, born++)));
        }
        return entity(requireNonNull(ids.get(members.get(0).id())));
    }

    private static String spawnedId(long number) {
        return SPAWNED + number;
    }
}
