package dev.fermata.runtime.cli;

import dev.fermata.runtime.workbench.Workbench;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code fermata play}. */
@Command(name = "play", description = "Runs the game alone in a window.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PlayCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @ParentCommand
    Cli cli;

    @Parameters(paramLabel = "SCENE")
    Path scene;

    @Override
    public Integer call() {
        Printer printer = new Printer(spec.commandLine());
        cli.windows().prepare();
        Workbench bench = Workbench.open(scene);
        if (printer.refusesToPlay(bench)) {
            return Exit.REFUSED;
        }
        // The game plays on past a failing script, which would say the same sixty times a second.
        Set<String> places = new HashSet<>();
        bench.messages().connect(message -> {
            if (message.file() == null || places.add(message.file() + ":" + message.line())) {
                printer.accept(message);
            }
        });
        cli.windows().play(bench);
        return printer.status();
    }
}
