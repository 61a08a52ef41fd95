package dev.fermata.runtime.engine;

import dev.fermata.runtime.world.ComponentType;

/**
 * What scripts and the player have changed about the game's window.
 *
 * @param title empty for the project's
 */
public record WindowState(String title, Choice fullScreen, Choice wholeScaling) {
    public static final ComponentType<WindowState> TYPE =
            ComponentType.state("window", WindowState.class, new WindowState("", Choice.AS_PROJECT, Choice.AS_PROJECT));

    /** A switch that overrides a setting of the project. */
    public enum Choice {
        AS_PROJECT,
        ON,
        OFF;

        static Choice of(boolean on) {
            return on ? ON : OFF;
        }

        public boolean isOn(boolean inProject) {
            return this == AS_PROJECT ? inProject : this == ON;
        }
    }

    public WindowState withTitle(String title) {
        return new WindowState(title, fullScreen, wholeScaling);
    }

    public WindowState withFullScreen(boolean on) {
        return new WindowState(title, Choice.of(on), wholeScaling);
    }

    public WindowState withWholeScaling(boolean on) {
        return new WindowState(title, fullScreen, Choice.of(on));
    }
}
