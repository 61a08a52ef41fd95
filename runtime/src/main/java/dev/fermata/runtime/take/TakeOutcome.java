package dev.fermata.runtime.take;

import dev.fermata.runtime.debug.Curve;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.game.RecordingRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What comes of a take with the present scene and scripts.
 *
 * @param poses by frame
 */
public record TakeOutcome(int goals, int goalsMet, List<Optional<Pose>> poses, List<Curve> curves) {
    /** Half an hour of poses takes some tens of megabytes. A longer take's ghost ends there. */
    private static final int MOST_POSES = 108_000;

    /** Runs a take to its end. */
    public static TakeOutcome of(RecordingRun run, int goals, long frames, boolean withPoses, List<ValuePath> plots) {
        List<Optional<Pose>> poses = new ArrayList<>();
        List<Curve> curves = plots.stream().map(Curve::new).toList();
        do {
            if (run.frame() <= frames) {
                curves.forEach(curve -> curve.sample(run.frame(), run.scope()));
                if (withPoses && run.frame() < MOST_POSES) {
                    poses.add(Pose.of(run.copy().editable()));
                }
            }
        } while (run.step());
        return new TakeOutcome(goals, goals - run.missedGoals().size(), poses, curves);
    }

    /** After the take's end the player stays where it was. */
    public Optional<Pose> poseAt(long frame) {
        return poses.isEmpty() || frame >= MOST_POSES
                ? Optional.empty()
                : poses.get((int) Math.min(frame, poses.size() - 1));
    }

    /** Such as "1 of 2 goals met". It is empty without goals. */
    public String describeGoals() {
        return goals == 0 ? "" : goalsMet + " of " + goals + (goals == 1 ? " goal met" : " goals met");
    }
}
