package dev.fermata.runtime.cli;

import dev.fermata.runtime.interchange.Maps;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fermata export}. */
@Command(name = "export", description = "Writes a scene as a Tiled map. It runs no script.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ExportCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "SCENE")
    Path scene;

    @Parameters(index = "1", paramLabel = "OUT.tmx", description = "Or OUT.tmj, for JSON.")
    Path out;

    @Override
    public void run() {
        Maps.export(Project.sceneFor(scene), out).forEach(spec.commandLine().getErr()::println);
    }
}
