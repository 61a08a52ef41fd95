package dev.fermata.runtime.cli;

import dev.fermata.runtime.interchange.ImportPlan;
import dev.fermata.runtime.interchange.Maps;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fermata import}. */
@Command(
        name = "import",
        description = "Makes a scene of a Tiled map, or of each level of a Tiled world or an LDtk project.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ImportCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "MAP", description = "A .tmx, .tmj, .json, .world or .ldtk file.")
    Path map;

    @Parameters(index = "1", paramLabel = "DIR", description = "It becomes a project, unless it is in one.")
    Path folder;

    @Option(names = "--json", description = "Prints one JSON object a scene.")
    boolean json;

    @Option(names = "--force", description = "Replaces files that are there with other content.")
    boolean force;

    @Override
    public Integer call() {
        Printer printer = new Printer(spec.commandLine());
        ImportPlan plan = Maps.plan(map, folder);
        List<Message> conflicts = plan.conflicts().stream()
                .map(file -> Message.error("it is there already, with other content; --force replaces it")
                        .at(file, 0))
                .toList();
        if (!force && printer.printAndCheckErrors(conflicts)) {
            return Exit.REFUSED;
        }
        plan.write();
        plan.report().forEach(spec.commandLine().getErr()::println);
        for (Path scene : plan.scenes()) {
            int objects = plan.objects(scene);
            Path shown = folder.resolve(folder.toAbsolutePath().normalize().relativize(scene));
            Fields result = Fields.of("scene", Value.of(shown.toString()))
                    .with("objects", Value.of(objects))
                    .with("report", Value.Items.of(plan.report().stream().map(Value::of)));
            printer.accept(Message.info(
                    json ? JsonWriter.line(result) : shown + ": " + objects + (objects == 1 ? " object" : " objects")));
        }
        return Exit.OK;
    }
}
