package dev.fermata.runtime.check;

import dev.fermata.runtime.background.BackgroundJob;
import dev.fermata.runtime.engine.Subscriptions;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.CacheFolder;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.SceneFile;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** An open project's problems, kept up to date in the background. It belongs to the project's thread. */
public final class ProblemList implements AutoCloseable {
    /** Nanoseconds without a change before a check starts, so that none runs during a drag or a launch. */
    private static final long QUIET = 500_000_000;

    private record Taken(SceneFile source, long changes, ProjectCheck.OpenScene scene) {}

    private final OpenProject project;
    private final ProjectCheck check;
    private final BackgroundJob<List<Problem>> job;
    private final Trigger changed = new Trigger();
    private final Subscriptions subscriptions = new Subscriptions();
    private Map<Path, Taken> taken = Map.of();
    private List<?> sceneVersions = List.of();
    private Optional<List<Problem>> problems = Optional.empty();
    private Relocation movedOutside = new Relocation(Map.of());
    private boolean offered;
    private boolean requested = true;
    private OptionalLong dueSince = OptionalLong.empty();

    public ProblemList(OpenProject project, Optional<CacheFolder> cache) {
        this.project = project;
        check = new ProjectCheck(project.folder(), cache);
        job = new BackgroundJob<>(project.services().background());
        subscriptions.add(project.scripts().changed().subscribe(this::recheck));
        subscriptions.add(project.filesChanged().subscribe(this::recheck));
        subscriptions.add(project.settingsChanged().subscribe(this::recheck));
        subscriptions.add(project.closed().subscribe(this::close));
    }

    /** Errors come first. It is empty until the first check has ended. */
    public Optional<List<Problem>> all() {
        return problems;
    }

    public Trigger changed() {
        return changed;
    }

    /** The files that another program has moved, as their contents show. */
    public Relocation movedOutside() {
        return movedOutside;
    }

    /** Gives {@link #movedOutside} once, if there are any, so that the user is asked in only one document. */
    public Optional<Relocation> takeOffer() {
        Optional<Relocation> offer = Optional.of(movedOutside)
                .filter(moved -> !offered && !moved.moves().isEmpty());
        offered = true;
        return offer;
    }

    /** Asks for a check, because files may have changed. */
    public void recheck() {
        requested = true;
    }

    /** Call this in every pulse, with the wall time in nanoseconds. */
    public void pulse(long now) {
        List<?> versions = project.openScenes().stream()
                .map(scene -> List.of(scene.source(), changesOf(scene)))
                .toList();
        if (requested || !versions.equals(sceneVersions)) {
            requested = false;
            sceneVersions = versions;
            dueSince = OptionalLong.of(now);
        }
        if (dueSince.isPresent()
                && Math.abs(now - dueSince.getAsLong()) >= QUIET
                && !job.isPending()
                && !project.scripts().isCompiling()) {
            dueSince = OptionalLong.empty();
            ProjectCheck.Input input = ProjectCheck.Input.of(project, takeScenes());
            job.start(() -> check.ofProject(input).stream()
                    .sorted(Comparator.comparing(problem -> problem.message().level() != Message.Level.ERROR))
                    .toList());
        }
        // A result is dropped if a file may have changed while it was found, since its mends could be wrong.
        job.poll().filter(found -> dueSince.isEmpty() || problems.isEmpty()).ifPresent(found -> {
            if (!problems.equals(Optional.of(found))) {
                problems = Optional.of(found);
                Relocation moved = movesIn(found);
                offered &= moved.equals(movedOutside);
                movedOutside = moved;
                changed.emit();
            }
        });
    }

    @Override
    public void close() {
        subscriptions.close();
        job.cancel();
    }

    private List<ProjectCheck.OpenScene> takeScenes() {
        Map<Path, Taken> next = new LinkedHashMap<>();
        for (ParsedScene scene : project.openScenes()) {
            Taken last = taken.get(scene.file());
            if (last == null || !last.source().equals(scene.source()) || last.changes() != changesOf(scene)) {
                last = new Taken(scene.source(), changesOf(scene), ProjectCheck.OpenScene.of(scene));
            }
            next.put(scene.file(), last);
        }
        taken = next;
        return next.values().stream().map(Taken::scene).toList();
    }

    private static long changesOf(ParsedScene scene) {
        return scene.editable().world().journal().changeCount();
    }

    /** Two files of one content can't both have become the same file, so only the first counts. */
    private static Relocation movesIn(List<Problem> found) {
        Map<String, String> moves = new HashMap<>();
        for (Problem problem : found) {
            if (problem.mend().orElse(null) instanceof Mend.Relink relink
                    && relink.sameContent()
                    && !moves.containsValue(relink.to())) {
                moves.put(relink.from(), relink.to());
            }
        }
        return new Relocation(moves);
    }
}
