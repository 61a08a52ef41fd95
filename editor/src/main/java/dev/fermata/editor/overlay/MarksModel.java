package dev.fermata.editor.overlay;

import dev.fermata.api.Vec2;
import dev.fermata.api.host.DebugMark;
import dev.fermata.editor.model.Selection;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.marks.FoundPaths;
import dev.fermata.runtime.marks.MarksFeature;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.render.YSortFeature;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses the marks and the paths that go with the frame that shows. */
record MarksModel(ActiveWorld active, Selection selection) {
    /** A path shows for this many frames after its search, and fades in the last third of them. */
    static final int PATH_FRAMES = 180;

    /** A search, as a {@link FoundPaths} has it, and how opaque to draw it. */
    record Search(DebugMark mark, double opacity) {}

    /** There are none inside a frame, since the world then still has those of the frame before. */
    List<DebugMark> marks() {
        return active.insideFrame().isPresent()
                ? List.of()
                : world().global(MarksFeature.MARKS).list();
    }

    /** Each entity's latest paths. Those of a selected entity stay, however old they are. */
    List<Search> paths() {
        long frame = world().global(Clock.TYPE).frame();
        return Stream.concat(Stream.of(world().root()), world().with(MarksFeature.FOUND_PATHS).stream())
                .flatMap(entity -> {
                    FoundPaths found = entity.getOrInitial(MarksFeature.FOUND_PATHS);
                    double left = 1 - (double) (frame - found.frame()) / PATH_FRAMES;
                    double opacity = selection.contains(entity) ? 1 : Math.min(1, 3 * left);
                    return opacity <= 0 ? Stream.empty() : found.list().stream().map(mark -> new Search(mark, opacity));
                })
                .toList();
    }

    /** The point by whose y the selected entity is sorted, if it has a {@code YSort} for itself. */
    Optional<Vec2> sortingPoint() {
        TransformSystem transforms = active.editable().transforms();
        return selection
                .single()
                .filter(entity -> entity.has(YSortFeature.Y_SORT)
                        && !entity.getOrInitial(YSortFeature.Y_SORT).children())
                .map(entity -> new Vec2(transforms.shown(entity).x(), YSortFeature.depthOf(entity, transforms)));
    }

    private World world() {
        return active.editable().world();
    }
}
