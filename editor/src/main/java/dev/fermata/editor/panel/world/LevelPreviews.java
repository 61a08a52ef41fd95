package dev.fermata.editor.panel.world;

import dev.fermata.api.Rect;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.OpenDocuments;
import dev.fermata.runtime.background.BackgroundJob;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.compile.ScriptClasses;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The previews of a project's levels, which all its tabs share. They are made in the background, and only on request. */
public final class LevelPreviews {
    /** All pictures together have about this many pixels, which take 64 MB. */
    private static final double PIXELS = 16e6;

    private static final int LARGEST_SIDE = 1024;
    private static final int SMALLEST_SIDE = 32;

    /** Levels in one background job. The view fills in after each job. */
    private static final int BATCH = 6;

    private record Made(Object version, LevelPreview preview) {}

    private final OpenProject project;
    private final LevelSources sources;
    private final Map<String, Made> made = new HashMap<>();
    private final BackgroundJob<Map<String, Made>> job;
    private final Trigger changed = new Trigger();
    private @Nullable PreviewMaker maker;
    private long makerRevision;

    public LevelPreviews(OpenProject project, OpenDocuments documents, AssetIndex assets) {
        this.project = project;
        sources = new LevelSources(project, documents, assets);
        job = new BackgroundJob<>(project.services().background());
        project.closed().connect(job::cancel);
    }

    LevelSources sources() {
        return sources;
    }

    Trigger changed() {
        return changed;
    }

    /** The latest, which may be outdated. */
    Optional<LevelPreview> of(String scene) {
        return Optional.ofNullable(made.get(scene)).map(Made::preview);
    }

    /** Takes over the previews that are ready, and returns whether more work may be started. */
    boolean collect() {
        job.poll().ifPresent(ready -> {
            made.putAll(ready);
            changed.emit();
        });
        return !job.isPending();
    }

    /**
     * Starts on the first of these levels whose previews are missing or outdated.
     *
     * @param wanted the part of each scene to draw; empty for its content
     */
    void request(Map<String, Optional<Rect>> wanted) {
        made.keySet()
                .removeIf(
                        scene -> !wanted.containsKey(scene) && !sources.scenes().contains(scene));
        double share = Math.sqrt(PIXELS / Math.max(1, sources.scenes().size()));
        int side = (int) Math.max(SMALLEST_SIDE, Math.min(share, LARGEST_SIDE));
        Map<String, Supplier<Made>> work = new LinkedHashMap<>();
        wanted.forEach((scene, bounds) -> {
            if (work.size() < BATCH) {
                LevelSources.Source source = sources.of(scene);
                Object version = List.of(source.version(), bounds);
                if (!made.containsKey(scene) || !made.get(scene).version().equals(version)) {
                    work.put(scene, task(source, version, bounds, side));
                }
            }
        });
        if (!work.isEmpty()) {
            job.start(() -> work.entrySet().stream()
                    .collect(Collectors.toMap(
                            Map.Entry::getKey, each -> each.getValue().get())));
        }
    }

    private Supplier<Made> task(LevelSources.Source source, Object version, Optional<Rect> bounds, int side) {
        if (maker == null || makerRevision != sources.revision()) {
            maker = new PreviewMaker(new Project(project.folder().root()));
            makerRevision = sources.revision();
        }
        PreviewMaker own = maker;
        Supplier<EditableWorld> level = source.load().get();
        ScriptClasses classes = project.scripts().classes();
        return () -> {
            try {
                return new Made(version, own.make(level.get(), bounds, side, classes));
            } catch (BadInput unreadable) {
                return new Made(
                        version, LevelPreview.broken(unreadable.problem().text()));
            }
        };
    }
}
