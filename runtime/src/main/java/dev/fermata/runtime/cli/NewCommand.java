package dev.fermata.runtime.cli;

import dev.fermata.runtime.scene.NewProject;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fermata new}. */
@Command(name = "new", description = "Makes a project that plays at once.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class NewCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
    Path folder;

    @Option(
            names = "--template",
            paramLabel = "NAME",
            description = "empty, which is the default; platformer; top-down; or a sample to copy, such as meadow.")
    String template = NewProject.EMPTY;

    @Override
    public void run() {
        spec.commandLine().getOut().println(new NewProject(NewProject.installedSamples()).create(folder, template));
    }
}
