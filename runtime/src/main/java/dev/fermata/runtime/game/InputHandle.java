package dev.fermata.runtime.game;

import dev.fermata.api.Input;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.InputState;
import dev.fermata.runtime.engine.PlayerBindings;
import dev.fermata.runtime.scene.ProjectSettings;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;
import java.util.List;

/** The current frame's input as scripts see it. */
record InputHandle(World world, ProjectSettings settings, InputUse use) implements Input, GameObject {
    static final String KIND = "input";

    @Override
    public HeapValue.Handle handle() {
        return new HeapValue.Handle(KIND, "", "");
    }

    @Override
    public boolean pressed(String action) {
        return state(action).pressed().contains(action);
    }

    @Override
    public boolean held(String action) {
        return state(action).held().contains(action);
    }

    @Override
    public boolean released(String action) {
        return state(action).released().contains(action);
    }

    @Override
    public double strength(String action) {
        return state(action).strength(action);
    }

    @Override
    public List<String> controls(String action) {
        return bindings().of(action, settings.controls(action));
    }

    @Override
    public void bind(String action, List<String> controls) {
        bindings().set(settings.action(action), controls);
    }

    @Override
    public void rebind(String action) {
        bindings().waitFor(action, controls(action));
    }

    @Override
    public boolean isRebinding() {
        return bindings().isWaiting();
    }

    @Override
    public void cancelRebind() {
        bindings().stopWaiting();
    }

    @Override
    public void resetBindings() {
        settings.input().keySet().forEach(bindings()::reset);
    }

    @Override
    public String toString() {
        return KIND;
    }

    private PlayerBindings bindings() {
        return new PlayerBindings(world);
    }

    private InputState state(String action) {
        use.noteAction(settings.action(action));
        return world.global(InputState.TYPE);
    }

    @Override
    public Vec2 pointer() {
        use.notePointer();
        return world.global(FrameInput.POINTER);
    }
}
