package dev.fermata.runtime.cli;

import dev.fermata.runtime.check.ProjectCheck;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fermata pack}. */
@Command(name = "pack", description = "Exports the game: a folder that plays without the editor or a compiler.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PackCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(
            index = "0",
            paramLabel = "SCENE",
            description = "Where the game starts; a project gives its main scene.")
    Path scene;

    @Parameters(index = "1", paramLabel = "DIR", description = "A new or empty folder outside the project.")
    Path folder;

    @Override
    public void run() {
        Path first = Project.sceneFor(scene);
        Path launcher = new GameExport(Installation.running(), first, folder).write();
        ProjectCheck.warnings(first).forEach(new Printer(spec.commandLine()));
        spec.commandLine().getOut().println(launcher);
    }
}
