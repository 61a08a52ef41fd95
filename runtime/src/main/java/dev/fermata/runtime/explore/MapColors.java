package dev.fermata.runtime.explore;

import dev.fermata.api.Color;

/** The colours of a reachability map, in the window and in a picture. */
public final class MapColors {
    public static final Color PASSED = Color.of("#4cc2ff38");
    public static final Color STOOD = Color.of("#2ee06aa0");
    public static final Color DIED = Color.of("#ff3b3b");
    public static final Color UNTOUCHED = Color.of("#ff40e0");
    public static final Color GAINED = Color.of("#ffe14db0");
    public static final Color LOST = Color.of("#ff5a1f90");

    private MapColors() {}
}
