package dev.fermata.runtime.scene;

import dev.fermata.runtime.engine.WindowState;

/**
 * How a project's game looks in a window of its own.
 *
 * @param title empty for the name of the project's folder
 * @param icon an image of the project; empty for Fermata's
 * @param wholeScaling scales the camera's view only by whole numbers
 */
public record WindowSettings(String title, String icon, boolean fullScreen, boolean wholeScaling) {
    static final WindowSettings DEFAULT = new WindowSettings("", "", false, false);

    /** These settings with the changes of a running game. */
    public WindowSettings with(WindowState state) {
        return new WindowSettings(
                state.title().isEmpty() ? title : state.title(),
                icon,
                state.fullScreen().isOn(fullScreen),
                state.wholeScaling().isOn(wholeScaling));
    }
}
