package dev.fermata.runtime.menu;

import dev.fermata.api.image.NineSlice;
import dev.fermata.api.menu.Button;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.systems.SystemContext;
import dev.fermata.runtime.systems.SystemProvider;
import dev.fermata.runtime.world.ComponentType;
import java.util.List;

/** Buttons and nine-slice panels. */
public final class MenuFeature implements SystemProvider {
    public static final ComponentType<NineSlice> NINE_SLICE =
            ComponentType.addable("nineSlice", NineSlice.class, NineSlice.of(96, 64, 4));
    public static final ComponentType<Button> BUTTON = ComponentType.addable("button", Button.class, Button.create());

    @Override
    public List<ComponentType<?>> components() {
        return List.of(NINE_SLICE, BUTTON, ButtonState.TYPE);
    }

    @Override
    public List<EngineSystem> systems(SystemContext context) {
        return List.of(new ButtonSystem(context.world(), context.transforms(), context.pauseModes()));
    }
}
