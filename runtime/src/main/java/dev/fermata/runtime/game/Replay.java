package dev.fermata.runtime.game;

import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.project.HostServices;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.recording.Checksums;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.compile.ScriptBuild;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.LongSupplier;

/**
 * The result of running a recording again.
 *
 * @param found the recording with this run's checksums and files
 * @param last the full 64-bit checksum of the last recorded frame
 */
public record Replay(
        Recording recorded,
        Recording found,
        long last,
        OptionalLong firstDifference,
        List<Goal> missed,
        Optional<Message> failure) {
    /**
     * Runs a recording, and on past its last frame while a goal is still open. Any thread may call this, and an
     * interrupt cancels it.
     */
    public static Replay of(Recording recording, ScriptBuild build, LongSupplier clock) {
        GameServices services = servicesFor(recording, build, clock);
        RecordingRun run = new RecordingRun(
                recording,
                recording.goals(),
                services.files(),
                editable -> GameCopy.unconfined(editable, build, services));
        return of(recording, build, services.files(), run);
    }

    /** Like {@link #of}, but the scripts can't change real files. */
    public static Replay overlaid(Recording recording, ScriptBuild build, LongSupplier clock) {
        GameServices services = servicesFor(recording, build, clock);
        try (RecordingRun run = RecordingRun.overlaid(recording, recording.goals(), build, services)) {
            return of(recording, build, services.files(), run);
        }
    }

    private static GameServices servicesFor(Recording recording, ScriptBuild build, LongSupplier clock) {
        Project project = Project.of(recording.scene());
        return GameServices.forOwnThread(GameFiles.of(recording.scene(), build), project.settings(), clock);
    }

    private static Replay of(Recording recording, ScriptBuild build, GameFiles files, RecordingRun run) {
        Checksums checksums = new Checksums();
        OptionalLong firstDifference = OptionalLong.empty();
        long last = 0;
        do {
            if (run.frame() <= recording.frames()) {
                last = run.copy().checksum();
                checksums.add(last);
                firstDifference =
                        firstDifference.isPresent() || recording.checksums().matches(run.frame(), last)
                                ? firstDifference
                                : OptionalLong.of(run.frame());
            }
        } while (run.step());
        return new Replay(
                recording,
                recording.with(checksums, files.fingerprints(build)),
                last,
                firstDifference,
                run.missedGoals(),
                run.copy().failure());
    }

    /** Compiles the scripts of a scene's project, and throws {@link BadInput} if they have an error. */
    public static ScriptBuild compile(Path scene) {
        ScriptBuild build = new OpenProject(Project.of(scene), HostServices.blocking())
                .scripts()
                .latest();
        build.problems().stream()
                .filter(problem -> problem.level() == Message.Level.ERROR)
                .findFirst()
                .ifPresent(error -> {
                    throw new BadInput(error);
                });
        return build;
    }

    /** Returns a warning if frames differ and Fermata's simulation has been corrected since the recording was made. */
    public Optional<String> warning() {
        return firstDifference.stream()
                .boxed()
                .findFirst()
                .filter(frame -> recorded.isOutdated())
                .map(frame -> "frame " + frame
                        + " is the first that differs, because Fermata has been corrected since this was recorded (rules "
                        + recorded.rules() + ", now " + Recording.RULES
                        + "), so only goals and script errors count; fermata replay --update renews it");
    }

    /** Whether the recording's file has other checksums, fingerprints or rules than this run. */
    public boolean differsFromFile() {
        return firstDifference.isPresent()
                || recorded.rules() != found.rules()
                || !recorded.fingerprints().equals(found.fingerprints());
    }

    /**
     * Returns the reasons why the replay failed, if any. With {@code goalsOnly}, or after a {@link #warning}, frames
     * may differ.
     */
    public List<String> faults(boolean goalsOnly) {
        List<String> faults = new ArrayList<>();
        if (!goalsOnly && warning().isEmpty()) {
            firstDifference.ifPresent(frame -> faults.add("frame " + frame + " is the first that differs"));
        }
        missed.forEach(goal -> faults.add("goal missed: by frame " + goal.byFrame() + ", " + goal.condition()));
        failure.ifPresent(
                error -> faults.add(error.show(Project.of(recorded.scene()).root())));
        if (!faults.isEmpty()) {
            List<String> changed = recorded.changedFiles();
            faults.add(
                    changed.isEmpty()
                            ? "the scene and the scripts are as they were recorded"
                            : "changed since it was recorded: " + String.join(", ", changed));
            if (recorded.rules() > Recording.RULES) {
                faults.add("it was recorded by a newer Fermata, which may compute other frames");
            }
        }
        return faults;
    }
}
