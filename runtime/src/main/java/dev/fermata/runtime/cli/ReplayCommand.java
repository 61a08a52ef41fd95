package dev.fermata.runtime.cli;

import static java.util.Objects.requireNonNull;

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
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "A recording, or a folder of them.")
    List<Path> given;

    @Option(names = "--goals", description = "Checks only the goals, so that frames may differ.")
    boolean goalsOnly;

    @Option(names = "--update", description = "Writes new checksums where the goals are met and no script fails.")
    boolean update;

    @Option(names = "--junit", paramLabel = "OUT.xml", description = "Writes a JUnit XML report too.")
    @Nullable
    Path junit;

    @Override
    public Integer call() {
        List<Path> files =
                given.stream().flatMap(ReplayCommand::recordingsIn).distinct().toList();
        // All are read first, so that a bad file is refused at once.
        Map<Path, Recording> recordings = files.stream().collect(Collectors.toMap(file -> file, RecordingFile::read));
        Map<Project, ScriptBuild> builds = new HashMap<>();
        for (Path file : files) {
            Recording recording = requireNonNull(recordings.get(file));
            if (goalsOnly && recording.goals().isEmpty()) {
                throw new BadInput(file, 0, "it has no goals, so --goals would check nothing");
            }
            builds.computeIfAbsent(Project.of(recording.scene()), project -> Replay.compile(recording.scene()));
        }
        AtomicInteger done = new AtomicInteger();
        List<JUnitReport.Case> cases = files.parallelStream()
                .map(file -> {
                    Recording recording = requireNonNull(recordings.get(file));
                    long began = System.nanoTime();
                    Replay replay = Replay.of(
                            recording, requireNonNull(builds.get(Project.of(recording.scene()))), System::nanoTime);
                    List<String> faults = replay.faults(goalsOnly || update);
                    String outcome = faults.isEmpty() ? pass(file, replay) : "failed\n  " + String.join("\n  ", faults);
                    spec.commandLine()
                            .getOut()
                            .println("[" + done.incrementAndGet() + "/" + files.size() + "] " + file + ": " + outcome);
                    return new JUnitReport.Case(file.toString(), (double) (System.nanoTime() - began) / 1e9, faults);
                })
                .toList();
        if (junit != null) {
            FileKind.TEST_REPORT.checkTarget(junit);
            SafeFile.write(junit, new JUnitReport(cases).toXml());
        }
        return cases.stream().allMatch(each -> each.failures().isEmpty()) ? Exit.OK : Exit.FAILED;
    }

    private String pass(Path file, Replay replay) {
        String frames = replay.recorded().frames() + " frames";
        if (update && replay.differsFromFile()) {
            RecordingFile.update(file, replay.found());
            return "updated, " + frames;
        }
        replay.warning()
                .filter(text -> !goalsOnly)
                .ifPresent(text -> spec.commandLine()
                        .getErr()
                        .println(Message.warning(text)
                                .at(file, 0)
                                .show(Path.of("").toAbsolutePath())));
        return "ok, " + frames;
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
