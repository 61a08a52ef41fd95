package dev.fermata.runtime.assets;

import dev.fermata.runtime.background.BackgroundJob;
import dev.fermata.runtime.background.Progress;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.game.Replay;
import dev.fermata.runtime.links.ProjectLinks;
import dev.fermata.runtime.links.ScriptLiteral;
import dev.fermata.runtime.project.HostServices;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.compile.ScriptBuild;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Gives a move's recordings new checksums, since paths are in those. Only one that passes before the move gets them. It
 * runs again on a copy of its files as they will be, so the project stays untouched until all is known.
 */
final class RecordingRenewal {
    private final MovePlan plan;
    private final ProjectLinks links;
    private final Project project;
    private final HostServices services;
    private final boolean trusted;
    private final List<Path> renewed = new ArrayList<>();
    private final List<Message> warnings = new ArrayList<>();
    private Optional<ScriptBuild> before;
    private Optional<ScriptBuild> after = Optional.empty();

    /** Without a build, the scripts are compiled when they are first needed. */
    RecordingRenewal(MovePlan plan, Optional<ScriptBuild> build, boolean trusted, HostServices services) {
        this.plan = plan;
        this.trusted = trusted;
        this.services = services;
        before = build;
        links = plan.request().relinker().links();
        project = links.project();
    }

    /** The renewed recordings, at their old places. */
    List<Path> renewed() {
        return renewed;
    }

    /** Why each of the other recordings that the move touches isn't renewed. */
    List<Message> warnings() {
        return warnings;
    }

    /** Adds the new texts to the plan. The known ones are of the opposite move, and spare their recordings the runs. */
    void run(Collection<Rewrite> known, Progress progress) {
        List<Path> files =
                plan.searched().stream().filter(FileKind.RECORDING::names).toList();
        for (int i = 0; i < files.size(); i++) {
            progress.set(i, files.size());
            Path file = files.get(i);
            try {
                String text = TextFile.read(file);
                known.stream()
                        .filter(earlier -> earlier.file().equals(plan.placeOf(file))
                                && earlier.after().equals(text))
                        .findFirst()
                        .ifPresentOrElse(earlier -> add(file, text, earlier.before()), () -> renew(file, text));
            } catch (BadInput refused) {
                warnings.add(Message.warning(
                                "it isn't renewed, because " + refused.problem().show(project.root()))
                        .at(plan.placeOf(file), 0));
            }
        }
    }

    private void add(Path file, String text, String next) {
        plan.put(new Rewrite(file, text, next));
        renewed.add(file);
    }

    private void renew(Path file, String text) {
        Recording recording;
        try {
            recording = RecordingFile.read(file);
        } catch (BadInput broken) {
            return;
        }
        if (!isTouched(recording)) {
            return;
        }
        if (!trusted && plan.searched().stream().anyMatch(each -> ScriptLiteral.isScript(project, each))) {
            throw new BadInput("that would run the project's scripts, which aren't trusted");
        }
        ScriptBuild build = before.filter(known -> !known.failed()).orElseGet(() -> Replay.compile(recording.scene()));
        before = Optional.of(build);
        BackgroundJob<Replay> unmoved = new BackgroundJob<>(services.background());
        unmoved.start(() -> Replay.overlaid(recording, build, services.workClock()));
        try (StagedProject staged = new StagedProject(plan)) {
            // While the recording's own list of files is right, the two runs go side by side.
            boolean listed = recording.rules() == Recording.RULES
                    && recording.changedFiles().isEmpty();
            Recording passed = listed ? recording : requirePassed(unmoved).orElseThrow();
            String next;
            try {
                next = runStaged(staged, file, passed.fingerprints().keySet());
            } finally {
                requirePassed(unmoved);
            }
            add(file, text, next);
        } finally {
            unmoved.cancel();
        }
    }

    /** Waits for the run before the move, unless that has been done. */
    private static Optional<Recording> requirePassed(BackgroundJob<Replay> run) {
        Optional<Replay> replay = run.await();
        replay.flatMap(each -> each.faults(false).stream().findFirst()).ifPresent(fault -> {
            throw new BadInput(
                    "it failed before: " + fault + "; after an edit that you meant, fermata replay --update renews it");
        });
        return replay.map(Replay::found);
    }

    private boolean isTouched(Recording recording) {
        return Stream.concat(
                                Stream.of(recording.scene()),
                                recording.fingerprints().keySet().stream().map(project::resolveExactly))
                        .anyMatch(used -> plan.rewriteOf(used).isPresent()
                                || !plan.placeOf(used).equals(used))
                || !plan.request().relinker().rewrite(recording).edits().equals(recording.edits())
                || (!plan.rewrites().isEmpty() && !recording.changedFiles().isEmpty());
    }

    private String runStaged(StagedProject staged, Path file, Set<String> used) {
        Path copy = staged.add(file);
        used.forEach(path -> staged.add(project.resolveExactly(path)));
        Recording moved = RecordingFile.read(copy);
        boolean scriptsChange = plan.rewrites().stream().anyMatch(each -> ScriptLiteral.isScript(project, each.file()));
        ScriptBuild build =
                after.or(() -> before.filter(same -> !scriptsChange)).orElseGet(() -> Replay.compile(moved.scene()));
        after = Optional.of(build);
        Replay replay = Replay.overlaid(moved, build, services.workClock());
        if (!replay.faults(true).isEmpty()) {
            String cause = replay.failure()
                    .map(Message::text)
                    .orElse(replay.faults(true).get(0));
            throw new BadInput("it now fails (" + staged.withoutFolder(cause)
                    + "); mend the scripts' paths, then choose Renew in its menu");
        }
        Map<String, String> fingerprints = new TreeMap<>();
        for (String path : used) {
            String next = plan.request().relinker().pathOf(path);
            fingerprints.put(next, Recording.fingerprint(staged.project().resolveExactly(next)));
        }
        RecordingFile.update(copy, moved.with(replay.found().checksums(), fingerprints));
        return TextFile.read(copy);
    }
}
