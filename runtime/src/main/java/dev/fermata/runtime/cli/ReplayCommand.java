package dev.fermata.runtime.cli;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.explore.ExploreOptions;
import dev.fermata.runtime.explore.FaultReplay;
import dev.fermata.runtime.explore.Mender;
import dev.fermata.runtime.explore.Origin;
import dev.fermata.runtime.explore.TimingWindow;
import dev.fermata.runtime.explore.TimingWindows;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.game.Replay;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.compile.ScriptBuild;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fermata replay}. */
@Command(name = "replay", description = "Runs recordings again, side by side, and names the first frame that differs.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ReplayCommand implements Callable<Integer> {
    private record Outcome(String text, List<String> faults) {
        static Outcome failed(List<String> faults) {
            return new Outcome("failed\n  " + String.join("\n  ", faults), faults);
        }
    }

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "A recording, or a folder of them.")
    List<Path> given;

    @Option(names = "--goals", description = "Checks only the goals, so that frames may differ.")
    boolean goalsOnly;

    @Option(names = "--update", description = "Writes new checksums where the goals are met and no script fails.")
    boolean update;

    @Option(names = "--mend", description = "Searches for new input where a goal is missed, and then updates.")
    boolean mend;

    @Option(names = "--windows", description = "Prints how much earlier or later each press could come.")
    boolean windows;

    @Option(names = "--frames", paramLabel = "N", description = "How many frames --mend searches for each goal.")
    @Nullable
    Long frames;

    @Option(names = "--junit", paramLabel = "OUT.xml", description = "Writes a JUnit XML report too.")
    @Nullable
    Path junit;

    @Override
    public Integer call() {
        if (frames != null && (!mend || frames < 1)) {
            throw new BadInput("--frames goes with --mend, and must be 1 or more");
        }
        List<Path> files =
                given.stream().flatMap(ReplayCommand::recordingsIn).distinct().toList();
        // All are read first, so that a bad file is refused at once.
        Map<Path, Recording> recordings = files.stream().collect(Collectors.toMap(file -> file, RecordingFile::read));
        Map<Project, ScriptBuild> builds = new HashMap<>();
        for (Path file : files) {
            Recording recording = requireNonNull(recordings.get(file));
            if (goalsOnly && !recording.hasGoalsOrFault()) {
                throw new BadInput(file, 0, "it has no goals, so --goals would check nothing");
            }
            if ((mend || windows) && recording.goals().isEmpty()) {
                throw new BadInput(file, 0, "it has no goals, which " + (mend ? "--mend needs" : "--windows needs"));
            }
            builds.computeIfAbsent(Project.of(recording.scene()), project -> Replay.compile(recording.scene()));
        }
        AtomicInteger done = new AtomicInteger();
        // Mending and measuring use every core for one recording.
        List<JUnitReport.Case> cases = (mend || windows ? files.stream() : files.parallelStream())
                .map(file -> {
                    Recording recording = requireNonNull(recordings.get(file));
                    long began = System.nanoTime();
                    Outcome outcome =
                            replay(file, recording, requireNonNull(builds.get(Project.of(recording.scene()))));
                    spec.commandLine()
                            .getOut()
                            .println("[" + done.incrementAndGet() + "/" + files.size() + "] " + file + ": "
                                    + outcome.text());
                    return new JUnitReport.Case(
                            file.toString(), (double) (System.nanoTime() - began) / 1e9, outcome.faults());
                })
                .toList();
        if (junit != null) {
            FileKind.TEST_REPORT.checkTarget(junit);
            SafeFile.write(junit, new JUnitReport(cases).toXml());
        }
        return cases.stream().allMatch(each -> each.failures().isEmpty()) ? Exit.OK : Exit.FAILED;
    }

    private Outcome replay(Path file, Recording recording, ScriptBuild build) {
        Replay replay = Replay.of(recording, build, System::nanoTime);
        List<String> faults = FaultReplay.faultsOf(replay, goalsOnly || update || mend, build);
        if (faults.isEmpty()) {
            return new Outcome(pass(file, replay) + windowsOf(recording, build), List.of());
        }
        return mend && !replay.missed().isEmpty() ? mend(file, recording, build, faults) : Outcome.failed(faults);
    }

    private Outcome mend(Path file, Recording old, ScriptBuild build, List<String> faults) {
        SearchProgress progress = new SearchProgress(spec.commandLine().getErr(), System::nanoTime);
        Mender.Result result = Mender.mend(
                Origin.startOf(old, build, System::nanoTime),
                ExploreOptions.defaults().withFrames(frames == null ? 0 : frames),
                now -> progress.mending(file, now));
        if (!(result instanceof Mender.Mended mended)) {
            return Outcome.failed(
                    Stream.concat(faults.stream(), Stream.of(result.describe())).toList());
        }
        Replay replay = Replay.of(mended.take(), build, System::nanoTime);
        if (!replay.faults(true).isEmpty()) {
            return Outcome.failed(Stream.concat(
                            faults.stream(),
                            Stream.of("the input that was found fails when it is replayed: "
                                    + replay.faults(true).get(0)))
                    .toList());
        }
        RecordingFile.rewrite(file, replay.found());
        return new Outcome(result.describe() + windowsOf(mended.take(), build), List.of());
    }

    private String windowsOf(Recording recording, ScriptBuild build) {
        if (!windows) {
            return "";
        }
        List<TimingWindow> measured = TimingWindows.measure(
                Origin.startOf(recording, build, System::nanoTime), ExploreOptions.defaults(), (soFar, presses) -> {});
        return measured.isEmpty()
                ? "\n  no press comes before its goals are met"
                : measured.stream().map(window -> "\n  " + window).collect(Collectors.joining());
    }

    private String pass(Path file, Replay replay) {
        String length = replay.recorded().frames() + " frames";
        if ((update || mend) && replay.differsFromFile()) {
            RecordingFile.update(file, replay.found());
            return "updated, " + length;
        }
        replay.warning()
                .filter(text -> !goalsOnly)
                .map(text -> Message.warning(text).at(file, 0))
                .ifPresent(new Printer(spec.commandLine()));
        return "ok, " + length;
    }

    private static Stream<Path> recordingsIn(Path fileOrFolder) {
        List<Path> files = Files.isDirectory(fileOrFolder)
                ? Folders.files(fileOrFolder).stream()
                        .filter(file -> Folders.name(file).endsWith(Recording.ENDING))
                        .toList()
                : List.of(fileOrFolder);
        if (files.isEmpty()) {
            throw new BadInput(fileOrFolder, 0, "there is no NAME" + Recording.ENDING + " in this folder");
        }
        return files.stream();
    }
}
