package dev.fermata.runtime.script;

import static java.util.Objects.requireNonNullElse;

import dev.fermata.api.Script;
import dev.fermata.runtime.engine.GamePause;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.script.routine.RoutineScheduler;
import dev.fermata.runtime.script.routine.RoutineState;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.Roots;
import dev.fermata.runtime.world.heap.WaitSite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Connects the routines' scheduler to the scripts of a world. */
record RoutineOwners(
        World world, ScriptHeap heap, ScriptInstances instances, ScriptCaller caller, Consumer<Message> out)
        implements RoutineScheduler.Owners {
    @Override
    @SuppressWarnings("unchecked") // Only this puts a list under that name.
    public List<RoutineState> waiting(boolean create) {
        if (create && heap.live().root(Roots.ROUTINES) == null) {
            heap.live().addRoots(Map.of(Roots.ROUTINES, new ArrayList<RoutineState>()), Hashes::of);
        }
        return requireNonNullElse((List<RoutineState>) heap.live().root(Roots.ROUTINES), List.of());
    }

    @Override
    public boolean runs(Script script) {
        return instances
                .of(script)
                .filter(instance ->
                        instance.mode.runs(world.global(GamePause.NOW).isPaused()))
                .isPresent();
    }

    @Override
    public boolean isGone(Script script) {
        return heap.live()
                .idOf(script)
                .map(world.heap()::find)
                .map(HeapObject::root)
                .isEmpty();
    }

    @Override
    public void call(Script script, Runnable work) {
        caller.call(instances.of(script).orElseThrow(), "routine", (unused, each) -> each.run(), work);
    }

    @Override
    public void callNested(Script script, Runnable work) {
        caller.callNested(instances.of(script).orElseThrow(), work);
    }

    @Override
    public long frame() {
        return heap.frame();
    }

    @Override
    public void warn(WaitSite place, String text) {
        Path file = heap.classes().lineOf(place).map(SourceLine::file).orElse(null);
        out.accept(Message.warning(text).at(file, place.line()));
    }
}
