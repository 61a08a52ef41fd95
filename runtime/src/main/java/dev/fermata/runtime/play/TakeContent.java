package dev.fermata.runtime.play;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.edit.EditTimeline;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.engine.LaunchState;
import dev.fermata.runtime.recording.Checksums;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.take.InputTrack;
import dev.fermata.runtime.take.Take;
import dev.fermata.runtime.world.Components;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers a play's take into a recording without checksums, and gives the same one until the take changes. */
final class TakeContent implements Supplier<Recording> {
    private final Document document;
    private final EditTimeline edits;
    private final Take take;
    private final List<Goal> goals;
    private final long seed;
    private final LaunchState launch;
    private final Optional<Vec2> start;
    private @Nullable Recording latest;
    private long latestRevision;

    /** The world must be at frame 0. The start is where Play from here began. */
    TakeContent(
            Document document,
            EditableWorld editable,
            Take take,
            List<Goal> goals,
            LaunchState launch,
            Optional<Vec2> start) {
        this.document = document;
        this.take = take;
        this.goals = goals;
        this.launch = launch;
        this.start = start;
        edits = editable.edits().timeline();
        seed = editable.world().global(Components.SETTINGS).seed();
    }

    @Override
    public Recording get() {
        List<PlannedEdit> planned = edits.planned(0, take.end());
        if (latest == null
                || latestRevision != take.revision()
                || !latest.edits().equals(planned)
                || !latest.goals().equals(goals)) {
            InputTrack input = take.track();
            latestRevision = take.revision();
            latest = new Recording(
                    document.file(),
                    Recording.RULES,
                    seed,
                    launch,
                    start,
                    input.frames(),
                    input.changes(),
                    planned,
                    List.copyOf(goals),
                    take.markers(),
                    new Checksums(),
                    Map.of(),
                    Optional.empty());
        }
        return latest;
    }
}
