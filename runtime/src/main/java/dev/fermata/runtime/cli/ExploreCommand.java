package dev.fermata.runtime.cli;

import dev.fermata.runtime.engine.LaunchState;
import dev.fermata.runtime.explore.Exploration;
import dev.fermata.runtime.explore.ExploreOptions;
import dev.fermata.runtime.explore.Explorer;
import dev.fermata.runtime.explore.Origin;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.game.Replay;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fermata explore}. */
@Command(name = "explore", description = "Plays a scene by itself, to reach a goal or to find faults.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ExploreCommand implements Callable<Integer> {
    private static final String ROUTE_FILE = "goal" + Recording.ENDING;
    private static final Pattern OWN_FILES = Pattern.compile("(goal|fault-\\d+)" + Pattern.quote(Recording.ENDING));

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "SCENE")
    Path scene;

    @Option(
            names = "--goal",
            paramLabel = "CONDITION",
            description = "What to bring about. Without it, it hunts for faults.")
    @Nullable
    String goal;

    @Option(
            names = "--never",
            paramLabel = "CONDITION",
            description = "It is a fault if this holds. It may be repeated.")
    List<String> never = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where to write goal.recording.json and fault-N.recording.json.")
    @Nullable
    Path out;

    @Option(
            names = "--player",
            paramLabel = "ENTITY",
            description =
                    "By default, the one with the tag player, or that the camera follows, or that the input moves.")
    @Nullable
    String player;

    @Option(
            names = "--actions",
            paramLabel = "ACTION",
            split = ",",
            description = "What may be pressed. By default, all that scripts read but pause.")
    List<String> actions = new ArrayList<>();

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "How many frames to search. By default, about half a minute's worth.")
    @Nullable
    Long frames;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same result. By default, 0.")
    long seed;

    @Option(names = "--map", paramLabel = "OUT.png", description = "Draws where the player has been.")
    @Nullable
    Path map;

    @Option(
            names = "--tag",
            paramLabel = "TAG",
            description = "Lists and rings the entities with this tag that were never touched.")
    @Nullable
    String tag;

    @Option(names = "--json", description = "Prints the result as one JSON object.")
    boolean json;

    @Override
    public Integer call() {
        ExploreOptions options = options();
        Printer printer = new Printer(spec.commandLine());
        Workbench workbench = Workbench.open(scene);
        if (printer.printAndCheckPlayErrors(workbench)) {
            return Exit.REFUSED;
        }
        checkTag(workbench.document().editable().world());
        Origin origin = Origin.startOf(workbench.document(), LaunchState.EMPTY);
        SearchProgress progress = new SearchProgress(spec.commandLine().getErr(), System::nanoTime);
        Exploration found = Explorer.explore(origin, options, Exploration.NOT_BEGUN, progress::exploring);
        progress.exploring(found);
        ExploreReport report =
                new ExploreReport(found, Optional.ofNullable(goal), Optional.ofNullable(tag), write(found, origin));
        if (map != null) {
            MapPicture.write(map, workbench, found.map(), report.untouched());
        }
        (json ? List.of(report.toJson()) : report.toLines())
                .forEach(spec.commandLine().getOut()::println);
        return report.isOk() ? Exit.OK : Exit.FAILED;
    }

    private ExploreOptions options() {
        if (frames != null && frames < 1) {
            throw new BadInput("--frames must be 1 or more");
        }
        if (out != null && Files.exists(out) && !Files.isDirectory(out)) {
            throw new BadInput(out, 0, "--out needs a folder, and this is a file");
        }
        if (map != null) {
            FileKind.PICTURE.checkTarget(map);
        }
        return new ExploreOptions(
                Optional.ofNullable(goal),
                never,
                Optional.ofNullable(player),
                actions,
                frames == null ? 0 : frames,
                seed,
                !never.isEmpty() || map != null || tag != null,
                ExploreOptions.defaults().threads());
    }

    private void checkTag(World world) {
        if (tag != null && world.tagged(tag).isEmpty()) {
            List<String> tags = world.entities().stream()
                    .flatMap(entity -> entity.info().tags().stream())
                    .distinct()
                    .toList();
            throw new BadInput("no entity has the tag \"" + tag + "\"" + Suggestions.hint(tag, tags));
        }
    }

    /** Returns the file of each take. Those of an earlier run are left as they are. */
    private IdentityHashMap<Recording, Path> write(Exploration found, Origin origin) {
        IdentityHashMap<Recording, Path> files = new IdentityHashMap<>();
        if (out == null) {
            return files;
        }
        Path folder = out;
        found.route().ifPresent(route -> files.put(route, folder.resolve(ROUTE_FILE)));
        for (int i = 0; i < found.faults().size(); i++) {
            files.put(found.faults().get(i).take(), folder.resolve("fault-" + (i + 1) + Recording.ENDING));
        }
        files.forEach((take, file) -> {
            Replay replay = Replay.of(take, origin.build(), origin.clock());
            RecordingFile.write(file, replay.found());
            if (!replay.missed().isEmpty()) {
                warn(file, "it misses its goal when it is replayed; some of the game's state isn't rewound");
            }
        });
        if (Files.isDirectory(folder)) {
            List<String> written = files.values().stream().map(Folders::name).toList();
            Folders.files(folder).stream()
                    .filter(file ->
                            OWN_FILES.matcher(Folders.name(file)).matches() && !written.contains(Folders.name(file)))
                    .forEach(file -> warn(file, "this is left from an earlier run"));
        }
        return files;
    }

    private void warn(Path file, String text) {
        new Printer(spec.commandLine()).accept(Message.warning(text).at(file, 0));
    }
}
