package dev.fermata.runtime.cli;

import dev.fermata.runtime.pack.Installation;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.ControlCharacters;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.workbench.Workbench;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The {@code fermata} command. */
@Command(
        name = "fermata",
        description = "A 2D level editor in which a running game can be paused, edited and stepped in both directions.")
public final class Cli implements Callable<Integer> {
    /** Opens the windows, which the editor module implements. Each call returns when its window has closed. */
    public interface Windows {
        /** Called before the game of {@link #play} is read, since that may use AWT, which must start last. */
        default void prepare() {}

        void edit(Optional<Path> scene);

        void play(Workbench workbench);
    }

    private static final List<Class<?>> SUBCOMMANDS = List.of(
            PlayCommand.class,
            RunCommand.class,
            CheckCommand.class,
            RenderCommand.class,
            NewCommand.class,
            IdeCommand.class,
            ReplayCommand.class,
            ExploreCommand.class,
            ImportCommand.class,
            ExportCommand.class,
            PackCommand.class,
            SchemaCommand.class,
            CompletionCommand.class);

    private final Windows windows;

    @Parameters(
            arity = "0..1",
            paramLabel = "SCENE|PROJECT",
            description = "What to open in the editor; also a recording.")
    @Nullable
    Path opened;

    @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Prints a stack trace with an error.")
    boolean verbose;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Prints this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Prints the version.")
    boolean version;

    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Lets a Java debugger on this machine attach.")
    boolean debug;

    @Option(
            names = "--debug-port",
            paramLabel = "N",
            scope = ScopeType.INHERIT,
            description = "The port for --debug. By default, 5005; 0 takes a free one.")
    int debugPort = 5005;

    Cli(Windows windows) {
        this.windows = windows;
    }

    /** Runs a command line, and returns its exit status. */
    public static int run(Windows windows, PrintWriter results, PrintWriter problems, String... arguments) {
        PrintWriter out = ControlCharacters.escaping(results);
        PrintWriter err = ControlCharacters.escaping(problems);
        Cli cli = new Cli(windows);
        CommandLine line = cli.parserFor(arguments)
                .setOut(out)
                .setErr(err)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((wrong, given) -> {
                    String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
                    err.println(command + ": " + wrong.getMessage() + "; see " + command + " --help");
                    return Exit.REFUSED;
                })
                .setExecutionExceptionHandler((failure, where, parsed) -> cli.report(failure, err));
        line.getCommandSpec().version("Fermata " + Installation.version());
        line.setExecutionStrategy(parsed -> cli.debug && !DebugLaunch.isListening()
                ? cli.relaunch(arguments, err)
                : new CommandLine.RunLast().execute(parsed));
        try {
            return line.execute(arguments);
        } catch (OutOfMemoryError full) {
            err.println("fermata: Java's " + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB of memory aren't enough for this; allow more, as with JAVA_OPTS=-Xmx4g");
            return Exit.REFUSED;
        }
    }

    CommandLine parserFor(String... arguments) {
        CommandLine line = new CommandLine(this);
        subcommandsFor(arguments).forEach(line::addSubcommand);
        return line;
    }

    /** Describing them all takes picocli a tenth of a second, and only the help and the completion need that. */
    private static List<Class<?>> subcommandsFor(String... arguments) {
        if (arguments.length > 0
                && (arguments[0].startsWith("-") || arguments[0].equals(nameOf(CompletionCommand.class)))) {
            return SUBCOMMANDS;
        }
        List<Class<?>> named = SUBCOMMANDS.stream()
                .filter(command -> arguments.length > 0 && nameOf(command).equals(arguments[0]))
                .toList();
        return named.isEmpty() && arguments.length > 1 ? SUBCOMMANDS : named;
    }

    private static String nameOf(Class<?> command) {
        return command.getAnnotation(Command.class).name();
    }

    @Override
    public Integer call() {
        if (opened != null && !Files.exists(opened)) {
            throw new BadInput(opened, 0, "there is no such scene, project or command; see fermata --help");
        }
        windows.edit(Optional.ofNullable(opened).map(Project::sceneFor));
        return Exit.OK;
    }

    Windows windows() {
        return windows;
    }

    private int relaunch(String[] arguments, PrintWriter err) {
        try {
            return DebugLaunch.run(debugPort, List.of(arguments));
        } catch (BadInput refused) {
            return report(refused, err);
        }
    }

    private int report(Exception failure, PrintWriter err) {
        err.println(
                failure instanceof BadInput
                        ? failure.getMessage()
                        : "fermata: an internal error occurred: " + failure + "; --verbose shows where");
        if (verbose) {
            failure.printStackTrace(err);
        }
        return Exit.REFUSED;
    }
}
