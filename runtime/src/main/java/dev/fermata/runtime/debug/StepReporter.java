package dev.fermata.runtime.debug;

import dev.fermata.runtime.engine.FrameObserver;
import dev.fermata.runtime.world.EntityNode;
import java.util.Optional;
import java.util.function.Consumer;

/** Turns what an observer hears of a frame into its steps. A script's step comes before that of the system that called it. */
public record StepReporter(Consumer<FrameStep> out) implements FrameObserver {
    @Override
    public void systemEnded(String name) {
        out.accept(new FrameStep(name, Optional.empty(), ""));
    }

    @Override
    public boolean scriptBegins(int classNumber) {
        return true;
    }

    /** A project's system is a step already. */
    @Override
    public void scriptEnded(EntityNode entity, String className, String hook) {
        if (!entity.isRoot()) {
            out.accept(new FrameStep(className + "." + hook, Optional.of(entity.id()), entity.label()));
        }
    }
}
