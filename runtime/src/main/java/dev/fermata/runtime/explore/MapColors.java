package dev.fermata.runtime.explore;

import dev.fermata.api.Color;

/** The colours of a reachability map, in the window and in a picture. */
public final class MapColors {
    public static final Color PASSED = Color.of("#7a3cff55");
    public static final Color STOOD = Color.of("#19e86a80");
    public static final Color DIED = Color.of("#ff3b3b");
    public static final Color UNTOUCHED = Color.of("#ff40e0");
    public static final Color GAINED = Color.of("#ffe14d90");
    public static final Color LOST = Color.of("#ff5a1f90");

    private MapColors() {}
}
