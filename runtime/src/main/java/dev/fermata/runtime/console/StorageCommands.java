package dev.fermata.runtime.console;

import dev.fermata.runtime.play.TestSaves;
import dev.fermata.runtime.scene.Project;
import java.util.List;
import java.util.Optional;

/** The commands for test saves. */
record StorageCommands(ConsoleContext context) {
    private static final String NONE = "none";

    List<Command> all() {
        return List.of(
                new Command(
                        "testsave",
                        "[FILE | none]",
                        "Chooses the saved game that later plays begin with, or names it.",
                        this::choose),
                new Command(
                        "savestorage",
                        "FILE",
                        "Writes this frame's storage as a test save.",
                        rest -> saves().write(context.play(), context.file(rest))));
    }

    private void choose(String rest) {
        if (rest.isEmpty()) {
            context.print(saves().chosen()
                    .map(new Project(context.folder())::relative)
                    .orElse(NONE));
        } else {
            saves().choose(rest.equals(NONE) ? Optional.empty() : Optional.of(context.file(rest)));
        }
    }

    private TestSaves saves() {
        return context.playMode().testSaves();
    }
}
