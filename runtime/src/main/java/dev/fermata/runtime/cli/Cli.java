package dev.fermata.runtime.cli;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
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
        description = "A 2D level editor in which a running game can be paused, edited and stepped in both directions.",
        subcommands = {RunCommand.class, CheckCommand.class, RenderCommand.class, NewCommand.class})
public final class Cli implements Callable<Integer> {
    /** Opens the editor, which this module doesn't have, and returns when it has closed. */
    public interface Editor {
        void open(Optional<Path> scene);
    }

    private final Editor editor;

    @Parameters(arity = "0..1", paramLabel = "SCENE|PROJECT", description = "What to open in the editor.")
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

    private Cli(Editor editor) {
        this.editor = editor;
    }

    /** Runs a command line, and gives its exit status. */
    public static int run(Editor editor, PrintWriter out, PrintWriter err, String... arguments) {
        Cli cli = new Cli(editor);
        CommandLine line = new CommandLine(cli)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((wrong, given) -> {
                    String command = wrong.getCommandLine().getCommandSpec().qualifiedName();
                    err.println(command + ": " + wrong.getMessage() + "; see " + command + " --help");
                    return Exit.REFUSED;
                })
                .setExecutionExceptionHandler((failure, where, parsed) -> cli.report(failure, err));
        line.getCommandSpec()
                .version("Fermata "
                        + Objects.requireNonNullElse(
                                Cli.class.getPackage().getImplementationVersion(), "(from source)"));
        return line.execute(arguments);
    }

    @Override
    public Integer call() {
        if (opened != null && !Files.exists(opened)) {
            throw new BadInput(opened, 0, "there is no such scene, project or command; see fermata --help");
        }
        editor.open(Optional.ofNullable(opened).map(Project::sceneFor));
        return Exit.OK;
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
