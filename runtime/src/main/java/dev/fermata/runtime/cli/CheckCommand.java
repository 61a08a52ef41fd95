package dev.fermata.runtime.cli;

import dev.fermata.runtime.check.Problem;
import dev.fermata.runtime.check.ProjectCheck;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.CacheFolder;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.rules.RuleTiles;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fermata check}. */
@Command(name = "check", description = "Validates scenes with their images, prefabs and scripts. It runs no script.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CheckCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "SCENE",
            arity = "1..*",
            description = "For a project, all its files are checked, as in the editor's Problems.")
    List<Path> scenes;

    @Option(names = "--json", description = "Prints one JSON object a scene.")
    boolean json;

    @Override
    public Integer call() {
        Printer printer = new Printer(spec.commandLine());
        scenes.forEach(scene -> check(scene, printer));
        return printer.status() == Exit.OK ? Exit.OK : Exit.REFUSED;
    }

    private void check(Path scene, Printer printer) {
        List<Message> problems = new ArrayList<>();
        int entities = 0;
        long tiles = 0;
        Optional<Project> whole = Project.named(scene);
        try {
            Workbench workbench = Workbench.open(scene);
            entities = workbench.editable().world().size();
            tiles = workbench.editable().world().with(Components.TILES).stream()
                    .filter(layer -> !layer.info().tags().contains(ImportProperties.DATA))
                    .mapToLong(layer -> shownTiles(layer, workbench))
                    .sum();
            workbench.document().nestingError().ifPresent(problems::add);
            problems.addAll(problemsOf(workbench.document(), whole.isPresent()));
        } catch (BadInput refused) {
            problems.add(whole.flatMap(project -> new ProjectCheck(project, CacheFolder.installed()).missingMainScene())
                    .orElse(refused.problem()));
        }
        boolean ok = !printer.printAndCheckErrors(problems);
        long warnings = problems.stream()
                .filter(problem -> problem.level() == Message.Level.WARNING)
                .count();
        if (json) {
            printer.accept(Message.info(JsonWriter.line(Fields.of("scene", Value.of(scene.toString()))
                    .with("ok", Value.of(ok))
                    .with("entities", Value.of(entities))
                    .with("tiles", Value.of(tiles))
                    .with("errors", Value.of(problems.size() - warnings))
                    .with("warnings", Value.of(warnings)))));
        } else if (ok) {
            printer.accept(Message.info(scene + ": ok, " + entities + (entities == 1 ? " entity" : " entities")));
        }
    }

    /** A rule layer counts the tiles that its rules choose, and not its values. */
    private static long shownTiles(EntityNode entity, Workbench workbench) {
        TileLayer layer = entity.getOrInitial(Components.TILES);
        return RuleTiles.of(
                        entity, workbench.editable().world()::find, workbench.tilesets()::rules, new RuleTiles.Cache())
                .map(chosen ->
                        chosen.count() + chosen.withoutValues(layer).rows().count())
                .orElse(layer.rows().count());
    }

    /** Only what keeps this scene from playing as it was made is an error. */
    private static List<Message> problemsOf(Document document, boolean wholeProject) {
        OpenProject project = document.project();
        ProjectCheck check = new ProjectCheck(project.folder(), CacheFolder.installed());
        ProjectCheck.Input input =
                ProjectCheck.Input.of(project, List.of(ProjectCheck.OpenScene.of(document.parsed())));
        Stream<Message> found = (wholeProject ? check.ofProject(input) : check.ofScene(input, document.file()))
                .stream()
                        .map(Problem::message)
                        .map(problem -> document.file().equals(problem.file())
                                        || input.build().problems().contains(problem)
                                ? problem
                                : problem.asWarning());
        return Stream.concat(document.instances().mergeNotes().stream(), found).toList();
    }
}
