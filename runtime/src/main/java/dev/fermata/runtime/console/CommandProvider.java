package dev.fermata.runtime.console;

import dev.fermata.runtime.world.EngineFeature;
import java.util.List;

/** A feature that has console commands. */
public interface CommandProvider extends EngineFeature {
    /** Creates the feature's commands for one console, in the order of the help. */
    List<Command> commands(ConsoleContext context);
}
