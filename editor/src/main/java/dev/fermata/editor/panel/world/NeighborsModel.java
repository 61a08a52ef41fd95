package dev.fermata.editor.panel.world;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.api.level.Neighbor;
import dev.fermata.runtime.background.BackgroundJob;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.levels.PlacedLevel;
import dev.fermata.runtime.levels.WorldFile;
import dev.fermata.runtime.levels.WorldMap;
import dev.fermata.runtime.report.BadInput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** The levels around the one that the viewport shows. Their scenes are read in the background. */
final class NeighborsModel {
    /** A level that touches more than this many shows only the first. */
    private static final int MAX_SHOWN = 32;

    private record Loaded(Object version, Optional<EditableWorld> level) {}

    private final WorldFile file;
    private final LevelSources sources;
    private final BackgroundJob<Map<String, Loaded>> job;
    private final Map<String, Loaded> loaded = new HashMap<>();
    private final Trigger changed = new Trigger();
    private String scene = "";
    private WorldMap map = WorldMap.EMPTY;
    private Optional<Rect> bounds = Optional.empty();
    private List<Neighbor> neighbors = List.of();

    NeighborsModel(WorldFile file, LevelSources sources, Executor background) {
        this.file = file;
        this.sources = sources;
        job = new BackgroundJob<>(background);
    }

    Trigger changed() {
        return changed;
    }

    /** The level's own rectangle in its scene, if it has a place in the world. */
    Optional<Rect> bounds() {
        return bounds;
    }

    List<Neighbor> neighbors() {
        return neighbors;
    }

    /** Empty until it has been read, and if it can't be. */
    Optional<EditableWorld> contentOf(Neighbor neighbor) {
        return Optional.ofNullable(loaded.get(neighbor.scene())).flatMap(Loaded::level);
    }

    /** The neighbour at a point that is outside the level itself. */
    Optional<Neighbor> at(Vec2 point) {
        return neighbors.stream()
                .filter(each -> each.bounds().contains(point)
                        && bounds.filter(own -> own.contains(point)).isEmpty())
                .findFirst();
    }

    /** Follows the scene with this path, and reads the neighbours that are new or have changed. */
    @SuppressWarnings("ReferenceEquality") // The file's content is the same object until it changes.
    void update(String shown) {
        WorldMap present = file.get().orElse(WorldMap.EMPTY);
        if (present != map || !shown.equals(scene)) {
            map = present;
            scene = shown;
            Optional<PlacedLevel> own = Optional.ofNullable(map.byScene().get(scene));
            bounds = own.map(PlacedLevel::localBounds);
            neighbors = own.map(map::neighborsOf).orElse(List.of()).stream()
                    .limit(MAX_SHOWN)
                    .toList();
            loaded.keySet().retainAll(neighbors.stream().map(Neighbor::scene).toList());
            changed.emit();
        }
        job.poll().ifPresent(ready -> {
            loaded.putAll(ready);
            changed.emit();
        });
        for (int i = 0; i < neighbors.size() && !job.isPending(); i++) {
            loadIfOutdated(neighbors.get(i).scene());
        }
    }

    private void loadIfOutdated(String path) {
        LevelSources.Source source = sources.of(path);
        if (!loaded.containsKey(path) || !loaded.get(path).version().equals(source.version())) {
            Supplier<EditableWorld> level = source.load().get();
            job.start(() -> Map.of(path, new Loaded(source.version(), read(level))));
        }
    }

    private static Optional<EditableWorld> read(Supplier<EditableWorld> level) {
        try {
            return Optional.of(level.get());
        } catch (BadInput unreadable) {
            // The world view and the project's problems say why.
            return Optional.empty();
        }
    }
}
