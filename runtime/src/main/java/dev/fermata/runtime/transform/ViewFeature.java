package dev.fermata.runtime.transform;

import dev.fermata.api.Camera;
import dev.fermata.api.Parallax;
import dev.fermata.api.ScreenSpace;
import dev.fermata.api.image.Repeat;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EngineFeature;
import java.util.List;

/** The components that define the game's view or tie an entity to it: its world transform, or how far its sprite reaches. */
public final class ViewFeature implements EngineFeature {
    public static final ComponentType<Camera> CAMERA =
            ComponentType.addable("camera", Camera.class, Camera.of(960, 540));
    public static final ComponentType<Parallax> PARALLAX =
            ComponentType.addable("parallax", Parallax.class, Parallax.of(0.5, 0.5));
    public static final ComponentType<ScreenSpace> SCREEN_SPACE =
            ComponentType.addable("screenSpace", ScreenSpace.class, ScreenSpace.at(ScreenSpace.Anchor.CENTER));
    public static final ComponentType<Repeat> REPEAT =
            ComponentType.addable("repeat", Repeat.class, Repeat.along(true, true));

    @Override
    public List<ComponentType<?>> components() {
        return List.of(CAMERA, PARALLAX, SCREEN_SPACE, REPEAT);
    }
}
