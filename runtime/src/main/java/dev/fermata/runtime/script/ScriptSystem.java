package dev.fermata.runtime.script;

import dev.fermata.api.Script;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.engine.Pace;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.engine.Phase;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.World;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Calls the scripts' hooks, oldest entity first. A script that fails is reported, and the others finish the frame. */
public final class ScriptSystem implements EngineSystem {
    private final World world;
    private final ScriptInstances instances;
    private final ScriptFailures failures;
    private final PauseModes pauseModes;
    private final FieldAudit audit;

    /** The scripts of this frame. One that is spawned during it waits for the next. */
    private ScriptInstance[] running = {};

    private long modesRevision;
    private boolean allStarted;
    private @Nullable ScriptInstance current;

    public ScriptSystem(World world, ScriptClasses classes, PauseModes pauseModes, ScriptWorld game) {
        this.world = world;
        this.pauseModes = pauseModes;
        failures = new ScriptFailures(classes, game::report);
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
        return instances.of(node).stream()
                .map(each -> each.script)
                .filter(type::isInstance)
                .findFirst()
                .map(type::cast);
    }

    @Override
    public void beforeFrame() {
        instances.retryUnmade();
        ScriptInstance[] all = instances.all();
        if (all == running && modesRevision == pauseModes.revision()) {
            return;
        }
        running = all;
        modesRevision = pauseModes.revision();
        allStarted = false;
        for (ScriptInstance instance : all) {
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
        boolean gamePaused = world.global(Pace.NOW).isPaused();
        if (!allStarted) {
            startScripts(gamePaused);
        }
        Frame unscaled = frame.unscaled();
        for (ScriptInstance instance : running) {
            if (instance.mode.runs(gamePaused)) {
                call(instance, Script::update, instance.mode == PauseMode.PAUSABLE ? frame : unscaled);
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
        current = instance;
        world.writeAs(instance.type.writer());
        try {
            hook.accept(instance.script, argument);
        } catch (Throwable thrown) {
            failures.add(instance.type, instance.node, thrown);
        }
        current = null;
    }
}
