package dev.fermata.runtime.cli;

import dev.fermata.runtime.console.Console;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.workbench.Workbench;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fermata run}. */
@Command(
        name = "run",
        description = "Starts a play of a scene, paused at frame 0 and without a window, and runs console commands.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RunCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "SCENE")
    Path scene;

    @Option(
            names = "-c",
            paramLabel = "'CMD; CMD'",
            description = "Commands to run. Without any, standard input is read.")
    List<String> inline = new ArrayList<>();

    @Option(names = "--commands", paramLabel = "FILE", description = "A file of commands, run after those of -c.")
    @Nullable
    Path commands;

    @Option(names = "--test-save", paramLabel = "FILE", description = "A saved game to begin with. It is only read.")
    @Nullable
    Path testSave;

    @Override
    public Integer call() {
        Printer printer = new Printer(spec.commandLine());
        String fromFile = commands == null ? "" : TextFile.read(commands);
        Workbench workbench = Workbench.open(scene);

        if (printer.printAndCheckPlayErrors(workbench)) {
            return Exit.REFUSED;
        }
        workbench.playMode().testSaves().choose(Optional.ofNullable(testSave));
        workbench.messages().connect(printer);
        workbench.playMode().receiveDebuggerCalls();
        Console console = Console.headless(workbench.playMode());
        console.run("play");
        runLines(console, Path.of("-c"), inline.stream().flatMap(String::lines));
        if (commands != null) {
            runLines(console, commands, fromFile.lines());
        } else if (inline.isEmpty()) {
            runLines(
                    console,
                    Path.of("stdin"),
                    new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).lines());
        }
        return printer.status();
    }

    private static void runLines(Console console, Path source, Stream<String> lines) {
        int number = 0;
        for (Iterator<String> each = lines.iterator(); each.hasNext(); ) {
            number++;
            try {
                console.run(each.next().replace("\ufeff", ""));
            } catch (BadInput refused) {
                throw refused.problem().file() == null
                        ? new BadInput(refused.problem().at(source, number))
                        : refused;
            }
        }
    }
}
