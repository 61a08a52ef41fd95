package dev.fermata.runtime.transform;

import dev.fermata.api.Color;
import dev.fermata.runtime.world.ComponentType;

/** The colour that lies over the whole of the game's view. */
public record ScreenFade(Color color) {
    public static final ComponentType<ScreenFade> TYPE =
            ComponentType.state("screenFade", ScreenFade.class, new ScreenFade(Color.CLEAR));
}
