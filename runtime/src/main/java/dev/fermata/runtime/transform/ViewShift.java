package dev.fermata.runtime.transform;

import dev.fermata.runtime.world.ComponentType;

/** How far a shake has moved the game's view, in pixels. */
public record ViewShift(double x, double y) {
    public static final ComponentType<ViewShift> TYPE =
            ComponentType.state("viewShift", ViewShift.class, new ViewShift(0, 0));
}
