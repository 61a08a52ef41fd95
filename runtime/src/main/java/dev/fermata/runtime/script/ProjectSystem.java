package dev.fermata.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.GameSystem;
import dev.fermata.api.Phase;
import dev.fermata.api.Priority;
import dev.fermata.api.Script;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;

/** One of the project's own systems, as the engine sees it. Its state is a script entry on the world's root. */
final class ProjectSystem implements EngineSystem {
    private final ProjectSystems systems;
    private final String key;
    private final Phase phase;
    private final Priority priority;
    private final boolean unscaled;

    ProjectSystem(ProjectSystems systems, String key, GameSystem prototype) {
        this.systems = systems;
        this.key = key;
        phase = requireNonNull(prototype.phase(), "phase()");
        priority = requireNonNull(prototype.priority(), "priority()");
        unscaled = prototype.runsInGamePause();
    }

    @Override
    public String name() {
        return key;
    }

    @Override
    public Phase phase() {
        return phase;
    }

    @Override
    public Priority priority() {
        return priority;
    }

    @Override
    public boolean runsInGamePause() {
        return unscaled;
    }

    @Override
    public void update(Frame frame) {
        if (frame.enginePaused()) {
            systems.updateInPause(key, frame);
        } else {
            systems.call(key, true, system -> system.update(unscaled ? frame.unscaled() : frame));
        }
    }

    @Override
    public void onPause() {
        if (!unscaled) {
            systems.call(key, false, Script::onPause);
        }
    }

    @Override
    public void onResume() {
        if (!unscaled) {
            systems.call(key, false, Script::onResume);
        }
    }
}
