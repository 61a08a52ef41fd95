package dev.fermata.runtime.console;

import java.util.List;
import java.util.stream.Stream;

/** The commands that belong to no single feature of the engine. */
public final class StandardCommands implements CommandProvider {
    @Override
    public List<Command> commands(ConsoleContext context) {
        return Stream.of(
                        new LoopCommands(context).all(),
                        new TakeCommands(context).all(),
                        new WorldCommands(context).all(),
                        new GameCommands(context).all(),
                        new StorageCommands(context).all(),
                        new ScriptCommands(context).all(),
                        new FrameCommands(context).all(),
                        new DebugCommands(context).all())
                .flatMap(List::stream)
                .toList();
    }
}
