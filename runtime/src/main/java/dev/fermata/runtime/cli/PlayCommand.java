package dev.fermata.runtime.cli;

import dev.fermata.runtime.engine.Quit;
import dev.fermata.runtime.report.Message;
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
        Workbench workbench = Workbench.open(scene);
        if (printer.printAndCheckPlayErrors(workbench)) {
            return Exit.REFUSED;
        }
        // A failing script would repeat its error sixty times a second, so each line is reported only once.
        Set<String> reportedLines = new HashSet<>();
        workbench.messages().connect(message -> {
            if (message.level() == Message.Level.PAUSE && message.text().endsWith(Quit.REASON)) {
                return;
            }
            if (message.file() == null || reportedLines.add(message.file() + ":" + message.line())) {
                printer.accept(message);
            }
        });
        cli.windows().play(workbench);
        return printer.status();
    }
}
