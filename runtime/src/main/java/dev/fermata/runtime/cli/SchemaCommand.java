package dev.fermata.runtime.cli;

import dev.fermata.runtime.scene.SceneSchema;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code fermata schema}. */
@Command(name = "schema", description = "Prints a JSON Schema of scenes and prefabs, for a text editor.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SchemaCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Override
    public void run() {
        spec.commandLine().getOut().append(SceneSchema.text()).flush();
    }
}
