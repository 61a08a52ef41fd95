package dev.fermata.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.window.GameWindow;
import dev.fermata.runtime.engine.WindowState;
import dev.fermata.runtime.scene.WindowSettings;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;

/** The game's window as scripts see it. */
record WindowHandle(World world, WindowSettings project) implements GameWindow, GameObject {
    static final String KIND = "window";

    @Override
    public void setTitle(String title) {
        world.setGlobal(WindowState.TYPE, state().withTitle(requireNonNull(title, "title")));
    }

    @Override
    public boolean isFullScreen() {
        return project.with(state()).fullScreen();
    }

    @Override
    public void setFullScreen(boolean fullScreen) {
        world.setGlobal(WindowState.TYPE, state().withFullScreen(fullScreen));
    }

    @Override
    public boolean isWholeScaling() {
        return project.with(state()).wholeScaling();
    }

    @Override
    public void setWholeScaling(boolean whole) {
        world.setGlobal(WindowState.TYPE, state().withWholeScaling(whole));
    }

    @Override
    public HeapValue.Handle handle() {
        return new HeapValue.Handle(KIND, "", "");
    }

    @Override
    public String toString() {
        return KIND;
    }

    private WindowState state() {
        return world.global(WindowState.TYPE);
    }
}
