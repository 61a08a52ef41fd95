package dev.fermata.runtime.feature.wind;

import dev.fermata.runtime.console.Command;
import dev.fermata.runtime.console.CommandProvider;
import dev.fermata.runtime.console.ConsoleContext;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.systems.SystemContext;
import dev.fermata.runtime.systems.SystemProvider;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;

/** The example of the architecture page. Only {@code EngineFeatureTest} lists it. */
public final class WindFeature implements SystemProvider, CommandProvider {
    public static final ComponentType<Wind> WIND = ComponentType.addable("wind", Wind.class, new Wind(0));

    @Override
    public List<ComponentType<?>> components() {
        return List.of(WIND);
    }

    @Override
    public List<EngineSystem> systems(SystemContext context) {
        return List.of(new WindSystem(context.world()));
    }

    @Override
    public List<Command> commands(ConsoleContext context) {
        Command calm = new Command("calm", "ENTITY", "Stops an entity's wind.", argument -> {
            EntityNode entity = context.entity(argument);
            context.edits().perform("Calm", gesture -> gesture.write(entity, WIND, new Wind(0)));
        });
        return List.of(calm.completing(context::completeEntity));
    }
}
