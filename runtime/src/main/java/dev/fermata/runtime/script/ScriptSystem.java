package dev.fermata.runtime.script;

import dev.fermata.api.GameSystem;
import dev.fermata.api.Phase;
import dev.fermata.api.Script;
import dev.fermata.api.routine.Routine;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.engine.FrameObserver;
import dev.fermata.runtime.engine.GamePause;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.script.heap.Transients;
import dev.fermata.runtime.script.routine.RoutineScheduler;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapPaths;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Calls the scripts' hooks, oldest entity first. A script that fails is reported, and the others finish the frame. */
public final class ScriptSystem implements EngineSystem {
    /** The writer of what a reload changes. */
    public static final String RELOAD = "reload";

    private final World world;
    private final PauseModes pauseModes;
    private final ScriptHeap heap;
    private final ScriptFailures failures;
    private final ScriptInstances instances;
    private final ScriptCaller caller;
    private final ScriptObjects objects;
    private final RoutineOwners routineOwners;
    private final ScriptLookup lookup;
    private final ProjectSystems projectSystems;
    private RoutineScheduler routines;

    /** The scripts of this frame. One that is spawned during it waits for the next. */
    private ScriptInstance[] running = {};

    private List<ScriptInstance> unstarted = List.of();
    private long modesRevision;

    public ScriptSystem(
            World world, ScriptClasses classes, PauseModes pauseModes, Watchdog watchdog, ScriptEnvironment game) {
        this.world = world;
        this.pauseModes = pauseModes;
        heap = new ScriptHeap(world, classes, game);
        failures = new ScriptFailures(classes, watchdog, game::report);
        instances = new ScriptInstances(world, heap, game, failures, pauseModes);
        caller = new ScriptCaller(world, heap, failures, watchdog);
        lookup = new ScriptLookup(instances, heap, caller);
        projectSystems = new ProjectSystems(world, heap, instances, caller, failures, this::start);
        objects = new ScriptObjects(world, instances, heap, game);
        routineOwners = new RoutineOwners(world, heap, instances, caller, game::report);
        routines = new RoutineScheduler(routineOwners, classes.waitSites());
        heap.afterMigration(() -> routines.fitToCode());
        world.setScriptState(objects);
    }

    @Override
    public String name() {
        return Heap.ANY_SCRIPT;
    }

    @Override
    public Phase phase() {
        return Phase.SCRIPTS;
    }

    @Override
    public boolean runsInGamePause() {
        return true;
    }

    /** Whether the script that is running goes by the unscaled clock. */
    public boolean runsUnscaled() {
        ScriptInstance current = caller.current();
        return current != null && current.mode != PauseMode.PAUSABLE;
    }

    /** The entity whose script is running. */
    public Optional<EntityNode> runningEntity() {
        return Optional.ofNullable(caller.current()).map(instance -> instance.node);
    }

    public ScriptLookup lookup() {
        return lookup;
    }

    /** Gives an entity a new script, which starts in the next frame. */
    public <T extends Script> T add(EntityNode node, Class<T> type) {
        String name = Objects.requireNonNullElse(type.getCanonicalName(), type.getName());
        if (GameSystem.class.isAssignableFrom(type) || heap.classes().find(name).isEmpty()) {
            throw new IllegalArgumentException(
                    name + " can't be put on an entity: it must be a named class, and neither abstract nor a system");
        }
        ScriptEntry entry = node.scripts().newEntry(name);
        world.set(node, Components.SCRIPTS, node.scripts().with(entry));
        instances.refresh();
        Optional<ScriptInstance> made = instances.of(node.id(), entry.key());
        if (made.isEmpty()) {
            world.set(node, Components.SCRIPTS, node.scripts().without(entry.key()));
            throw new IllegalStateException(name + " wasn't added, since it couldn't be constructed");
        }
        return type.cast(made.get().script);
    }

    /** The routine belongs to the named script or, if that is gone, to the one that is running. */
    public Routine startRoutine(String entity, String key, Runnable body) {
        ScriptInstance owner = instances
                .of(entity, key)
                .or(() -> Optional.ofNullable(caller.current()))
                .orElseThrow(() -> new IllegalStateException("only a script can start a routine"));
        return routines.start(owner.script, body);
    }

    /** Swaps the code. Call it between frames, and then {@link #addProjectSystems}. */
    public void reload(ScriptClasses classes) {
        running = new ScriptInstance[0];
        unstarted = List.of();
        failures.use(classes);
        instances.forgetTypes();
        routines = new RoutineScheduler(routineOwners, classes.waitSites());
        heap.reload(classes);
        failures.flush();
    }

    /** A deep copy of the transient fields, for a copy of the game. */
    public Transients transients() {
        return heap.live().transients();
    }

    /** Gives the scripts these transient fields before they next run. */
    public void adopt(Transients transients) {
        heap.adopt(transients);
    }

    /** The classes of the objects that can't be rewound, for which a copy of the game has got null. */
    public Set<String> withheld() {
        return heap.live().withheld();
    }

    /** Null ends the observing. */
    public void observe(@Nullable FrameObserver observer) {
        caller.observe(observer);
    }

    /** Makes the live objects as the heap says, which the next frame would otherwise begin with. */
    public void prepare() {
        heap.prepare();
    }

    /**
     * Copies the scripts' changes into the heap between two calls of a frame. That may change the identities of new
     * objects, so it is only for a copy of the game whose frame is thrown away.
     */
    public void captureInFrame() {
        heap.capture();
    }

    /** How the heap's roots led to a live object when the frame began. It walks the whole heap. */
    public Optional<HeapPaths.Route> routeTo(Object live) {
        return heap.live().idOf(live).flatMap(id -> new HeapPaths(world.heap()).to(id.number()));
    }

    /** Says that the game can go back to this frame, and no further. */
    public void keepObjectsSince(long frame) {
        heap.live().keepRetiredSince(frame);
    }

    /** Gives the world an entry for each of the project's systems that has none. */
    public List<EngineSystem> addProjectSystems(ScriptClasses classes) {
        return projectSystems.load(classes);
    }

    /** Whether any of the entity's scripts has started and runs in this frame. */
    public boolean anyRuns(EntityNode node) {
        return instances.of(node).stream().anyMatch(this::runs);
    }

    /** Calls a hook of each of the entity's scripts that is of the type, has started and runs in this frame. */
    public <T> void tell(EntityNode node, String name, Class<T> type, Consumer<T> hook) {
        instances.of(node).stream()
                .filter(instance -> runs(instance) && type.isInstance(instance.script))
                .forEach(instance -> caller.call(instance, name, script -> hook.accept(type.cast(script))));
    }

    /** Like {@link #tell}, but also for paused scripts. On the root it calls the systems that are switched on. */
    public <T> void tellStarted(
            EntityNode node, Predicate<String> isSystemEnabled, String name, Class<T> type, Consumer<T> hook) {
        for (ScriptInstance instance : ScriptInstances.only(instances.known(node), type)) {
            if (instance.started && isSystemEnabled.test(node.isRoot() ? instance.key : name())) {
                caller.call(instance, name, script -> hook.accept(type.cast(script)));
            }
        }
    }

    @Override
    public void beforeFrame() {
        projectSystems.beforeFrame();
        instances.retryUnmade();
        running = instances.all();
        unstarted = instances.unstarted();
        objects.inFrame = true;
        if (modesRevision != pauseModes.revision()) {
            modesRevision = pauseModes.revision();
            Arrays.stream(running).forEach(instances::resolveMode);
        }
    }

    @Override
    public void update(Frame frame) {
        boolean gamePaused = world.global(GamePause.NOW).isPaused();
        startScripts(gamePaused);
        caller.updateAll(running, frame, gamePaused);
    }

    /** Lets the routines that are due go on. It comes after all updates of this phase, the project's systems' too. */
    @Override
    public void afterPhase() {
        if (!routineOwners.waiting(false).isEmpty()) {
            routines.resumeDue();
            caller.ended(FrameObserver.ROUTINES);
        }
    }

    @Override
    public void onPause() {
        tellPausable("onPause", Script::onPause);
    }

    @Override
    public void onResume() {
        tellPausable("onResume", Script::onResume);
    }

    @Override
    public void afterFrame() {
        instances.refresh();
        routines.removeEnded();
        objects.inFrame = false;
        heap.capture();
        failures.flush();
    }

    private boolean runs(ScriptInstance instance) {
        return instance.started
                && instance.mode.runs(world.global(GamePause.NOW).isPaused());
    }

    private void startScripts(boolean gamePaused) {
        for (ScriptInstance instance : unstarted) {
            if (!instance.started && instance.mode.runs(gamePaused)) {
                start(instance);
            }
        }
    }

    private void start(ScriptInstance instance) {
        world.writeAs(instance.type.writer());
        instances.markStarted(instance);
        caller.call(instance, "start", Script::start);
    }

    private void tellPausable(String name, Consumer<Script> hook) {
        for (ScriptInstance instance : running) {
            if (instance.started && instance.mode == PauseMode.PAUSABLE && instance.node.alive()) {
                caller.call(instance, name, hook);
            }
        }
    }
}
