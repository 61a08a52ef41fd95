package dev.fermata.runtime.script;

import dev.fermata.api.GameSystem;
import dev.fermata.api.Phase;
import dev.fermata.api.Script;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.engine.GamePause;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.Scripts;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls the scripts' hooks, oldest entity first. A script that fails is reported, and the others finish the frame. */
public final class ScriptSystem implements EngineSystem {
    private final World world;
    private final ScriptInstances instances;
    private final ScriptFailures failures;
    private final PauseModes pauseModes;
    private final Watchdog watchdog;
    private final ScriptWorld game;
    private FieldAudit audit;

    /** What the world must have for the project's systems, even in frames from before a reload added one. */
    private final List<ScriptEntry> systemEntries = new ArrayList<>();

    /** The scripts of this frame. One that is spawned during it waits for the next. */
    private ScriptInstance[] running = {};

    private long modesRevision;
    private boolean allStarted;
    private boolean failedInPause;
    private @Nullable ScriptInstance current;

    public ScriptSystem(
            World world, ScriptClasses classes, PauseModes pauseModes, Watchdog watchdog, ScriptWorld game) {
        this.watchdog = watchdog;
        this.game = game;
        this.world = world;
        this.pauseModes = pauseModes;
        failures = new ScriptFailures(classes, watchdog, game::report);
        instances = new ScriptInstances(world, classes, game, failures);
        audit = new FieldAudit(game::report);
    }

    @Override
    public String name() {
        return "scripts";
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
        return current != null && current.mode != PauseMode.PAUSABLE;
    }

    /** The entity whose script is running. */
    public Optional<EntityNode> runningEntity() {
        return Optional.ofNullable(current).map(instance -> instance.node);
    }

    public <T extends Script> Optional<T> find(EntityNode node, Class<T> type) {
        for (ScriptInstance instance : instances.of(node)) {
            if (type.isInstance(instance.script)) {
                return Optional.of(type.cast(instance.script));
            }
        }
        return Optional.empty();
    }

    /** Swaps the code. Call it between frames, and then {@link #addProjectSystems}. */
    public void reload(ScriptClasses classes) {
        running = new ScriptInstance[0];
        audit = new FieldAudit(game::report);
        failures.use(classes);
        instances.reload(classes);
        failures.flush();
    }

    /** Gives the world an entry for each of the project's systems that has none. */
    public List<EngineSystem> addProjectSystems(ScriptClasses classes) {
        List<EngineSystem> systems = new ArrayList<>();
        systemEntries.clear();
        for (String name : classes.systems()) {
            ScriptClass type = classes.find(name).orElseThrow();
            Scripts known = world.root().scripts();
            ScriptEntry entry = known.entries().stream()
                    .filter(each -> each.className().equals(name))
                    .findFirst()
                    .map(each -> each.withFields(Fields.EMPTY).withStarted(false))
                    .orElseGet(() -> known.newEntry(name));
            try {
                systems.add(new ProjectSystem(this, entry.key(), (GameSystem) type.create()));
                systemEntries.add(entry);
                enrolSystems();
            } catch (ReflectiveOperationException | RuntimeException | Error fault) {
                failures.add(type, world.root(), fault);
            }
        }
        return systems;
    }

    private void enrolSystems() {
        for (ScriptEntry entry : systemEntries) {
            if (world.root().scripts().indexOf(entry.key()) < 0) {
                world.set(
                        world.root(), Components.SCRIPTS, world.root().scripts().with(entry));
            }
        }
    }

    /** Shows in the world what an entity's script fields hold at this moment of the frame. */
    public void captureFields(EntityNode node) {
        instances.capture(node);
    }

    /** Whether any of the entity's scripts has started and runs in this frame. */
    public boolean anyRuns(EntityNode node) {
        return instances.of(node).stream().anyMatch(this::runs);
    }

    /** Calls a hook of each of those. */
    public void tell(EntityNode node, Consumer<Script> hook) {
        instances.of(node).stream().filter(this::runs).forEach(instance -> call(instance, hook));
    }

    /** Calls a hook of one of the project's systems, if it has started or this call may start it. */
    void callSystem(String key, boolean unscaled, boolean starts, Consumer<Script> hook) {
        system(key).ifPresent(instance -> {
            instance.mode = unscaled ? PauseMode.ALWAYS : PauseMode.PAUSABLE;
            if (starts && !instance.started) {
                instance.started = true;
                call(instance, Script::start);
            }
            if (instance.started) {
                call(instance, hook);
            }
        });
    }

    /** A system's update in an editor pause, which leaves no trace. One that fails isn't called again until a frame has run. */
    void peek(String key, Frame frame) {
        system(key).filter(instance -> instance.started && !failedInPause).ifPresent(instance -> {
            call(instance, Script::update, frame);
            instances.discardChanges(instance);
            failedInPause = failures.flush();
        });
    }

    @Override
    public void beforeFrame() {
        failedInPause = false;
        enrolSystems();
        instances.retryUnmade();
        ScriptInstance[] all = instances.all();
        if (all == running && modesRevision == pauseModes.revision()) {
            return;
        }
        running = all;
        modesRevision = pauseModes.revision();
        allStarted = false;
        for (ScriptInstance instance : Stream.concat(Arrays.stream(all), instances.of(world.root()).stream())
                .toList()) {
            PauseMode own = instance.entry().pauseMode();
            instance.mode = own == PauseMode.INHERIT ? pauseModes.of(instance.node) : own;
            try {
                instance.relink(instances);
            } catch (IllegalAccessException | RuntimeException fault) {
                failures.add(instance.type, instance.node, fault);
            }
        }
    }

    @Override
    public void update(Frame frame) {
        boolean gamePaused = world.global(GamePause.NOW).isPaused();
        if (!allStarted) {
            startScripts(gamePaused);
        }
        Frame unscaled = frame.unscaled();
        for (ScriptInstance instance : running) {
            if (instance.mode.runs(gamePaused)) {
                call(instance, Script::update, instance.mode == PauseMode.PAUSABLE ? frame : unscaled);
                world.journal().flushBatch();
            }
        }
        audit.look(running);
    }

    @Override
    public void onPause() {
        tellPausable(Script::onPause);
    }

    @Override
    public void onResume() {
        tellPausable(Script::onResume);
    }

    @Override
    public void afterFrame() {
        instances.capture();
        failures.flush();
    }

    private boolean runs(ScriptInstance instance) {
        return instance.started
                && instance.mode.runs(world.global(GamePause.NOW).isPaused());
    }

    private Optional<ScriptInstance> system(String key) {
        return instances.of(world.root()).stream()
                .filter(instance -> instance.entry().key().equals(key))
                .findFirst();
    }

    private void startScripts(boolean gamePaused) {
        allStarted = true;
        for (ScriptInstance instance : running) {
            if (!instance.started && instance.mode.runs(gamePaused)) {
                instance.started = true;
                call(instance, Script::start);
            }
            allStarted &= instance.started;
        }
    }

    private void tellPausable(Consumer<Script> hook) {
        for (ScriptInstance instance : running) {
            if (instance.started && instance.mode == PauseMode.PAUSABLE && instance.node.alive()) {
                call(instance, hook);
            }
        }
    }

    private void call(ScriptInstance instance, Consumer<Script> hook) {
        call(instance, (script, each) -> each.accept(script), hook);
    }

    private <T> void call(ScriptInstance instance, BiConsumer<Script, T> hook, T argument) {
        if (failures.ranAway(instance.type)) {
            return;
        }
        current = instance;
        world.writeAs(instance.type.writer());
        try {
            hook.accept(instance.script, argument);
            if (watchdog.isAlarmed()) {
                throw new InterruptedException();
            }
        } catch (Throwable thrown) {
            failures.add(instance.type, instance.node, thrown);
        }
        current = null;
    }
}
