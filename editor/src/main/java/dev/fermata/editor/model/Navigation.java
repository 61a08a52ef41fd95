package dev.fermata.editor.model;

import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Trigger;
import java.nio.file.Path;

/** Requests from one part of the window to show something in another. */
public final class Navigation {
    /** Brings the console to the front. */
    public final Trigger showConsole = new Trigger();

    /** Gives the viewport the focus, so that keys reach the game. */
    public final Trigger focusViewport = new Trigger();

    /** Brings the editor of clips to the front. */
    public final Trigger showAnimation = new Trigger();

    /** Shows the next answer to "who changed this" beside the code. */
    public final Trigger showWhy = new Trigger();

    /** Opens the timeline's search bar with a condition. */
    public final Signal<String> searchHistory = new Signal<>();

    /** Shows a tileset in the palette, or makes one from an image. */
    public final Signal<Asset> showTiles = new Signal<>();

    /** One asset has been selected in the panel, and the prefab brush takes it up. */
    public final Signal<Asset> assetSelected = new Signal<>();

    /** Chooses the prefab brush, with this asset in it. */
    public final Signal<Asset> paintWith = new Signal<>();

    /** Shows a file of rules, by way of a layer of the scene that uses it. */
    public final Signal<Asset> showRules = new Signal<>();

    /** Shows the project's levels in place of the viewport. */
    public final Trigger showWorld = new Trigger();

    /** Opens a scene, a prefab or a recording in a tab, or another project in place of this one. */
    public final Signal<Path> open = new Signal<>();

    /** Asks for the name of a new variant of the prefab at this path in the project, and opens that variant. */
    public final Signal<String> makeVariant = new Signal<>();

    /** Opens the scene of the tour, and begins the tour there. */
    public final Trigger takeTour = new Trigger();

    /** Begins the tour in this document. */
    public final Trigger beginTour = new Trigger();

    /** Closes this document's tab, after asking about unsaved work. */
    public final Trigger closeTab = new Trigger();

    /** Closes the window, after asking about unsaved work. */
    public final Trigger quit = new Trigger();
}
