package dev.fermata.runtime.cli;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.IdeFiles;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code fermata ide}. */
@Command(
        name = "ide",
        description = "Sets a project up for an IDE, or brings that up to date with lib/ and this Fermata.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class IdeCommand implements Runnable {
    @Parameters(paramLabel = "PROJECT")
    Path folder;

    @Override
    public void run() {
        Path scene = Project.sceneFor(folder);
        if (!Files.exists(scene)) {
            throw new BadInput(folder, 0, "there is no such project");
        }
        new IdeFiles(Project.of(scene)).write();
    }
}
