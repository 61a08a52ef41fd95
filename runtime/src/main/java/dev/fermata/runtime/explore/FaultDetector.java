package dev.fermata.runtime.explore;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.recording.RecordedFault;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Looks at a game after each frame for the faults of some kinds. It keeps no state of a game, so threads may share it. */
final class FaultDetector {
    /** A player who is back within three seconds, or no longer moving away, hasn't left the level. */
    private static final int OUTSIDE_FRAMES = 180;

    /** Physics pushes a body out of a wall well within half a second, if it can. */
    private static final int IN_WALL_FRAMES = 30;

    private final Set<RecordedFault.Kind> kinds;
    private final List<UserCondition> never;
    private final NanFinder nans;

    FaultDetector(Set<RecordedFault.Kind> kinds, List<UserCondition> never, ScriptBuild build) {
        this.kinds = kinds;
        this.never = never;
        nans = new NanFinder(build);
    }

    static FaultDetector ofScriptErrors(ScriptBuild build) {
        return new FaultDetector(Set.of(), List.of(), build);
    }

    /** The faults of the last frame. Those that are known aren't confirmed again. */
    List<Fault> find(Simulator game, List<Fault> known) {
        if (game.failure().isPresent()) {
            Message error = game.failure().get();
            String place = error.file() == null ? String.valueOf(error.entity()) : error.file() + ":" + error.line();
            return List.of(new Fault(
                    RecordedFault.Kind.SCRIPT_ERROR,
                    place,
                    game.pose().scene(),
                    game.pose().position(),
                    error));
        }
        List<Fault> found = new ArrayList<>(0);
        for (UserCondition condition : never) {
            if (condition.holds(game)) {
                found.add(fault(
                        RecordedFault.Kind.NEVER,
                        condition.text(),
                        condition.text() + " holds, and never should",
                        game));
            }
        }
        if (kinds.contains(RecordedFault.Kind.NOT_A_NUMBER)) {
            nans.find(game.world().heap())
                    .forEach(
                            field -> found.add(fault(RecordedFault.Kind.NOT_A_NUMBER, field, field + " is NaN", game)));
        }
        if (kinds.contains(RecordedFault.Kind.OUT_OF_BOUNDS)) {
            findExit(game, known).ifPresent(found::add);
        }
        if (kinds.contains(RecordedFault.Kind.IN_WALL)) {
            findWall(game, known).ifPresent(found::add);
        }
        return found;
    }

    /** Plays inputs from the origin, up to the first fault that is wanted. */
    Optional<Fault> findFirst(Simulator game, List<FrameInput> inputs, Predicate<Fault> wanted) {
        game.restore(game.start());
        for (FrameInput input : inputs) {
            game.step(input);
            Optional<Fault> fault =
                    find(game, List.of()).stream().filter(wanted).findFirst();
            if (fault.isPresent()) {
                return fault;
            }
        }
        return Optional.empty();
    }

    private static Optional<Fault> findExit(Simulator game, List<Fault> known) {
        PlayerPose pose = game.pose();
        if (!pose.exists()
                || pose.born() != game.poseBefore().born()
                || !game.level().isOutside(pose.position(), game)
                || game.level().isOutside(game.poseBefore().position(), game)
                || game.isPlayerKnockedOut()) {
            return Optional.empty();
        }
        Fault fault =
                fault(RecordedFault.Kind.OUT_OF_BOUNDS, "", nameOfPlayer(game) + " leaves the level" + at(game), game);
        long last = game.frame() + OUTSIDE_FRAMES;
        Rect bounds = game.level().bounds().orElseThrow();
        boolean mayFallBack =
                pose.footing() == PlayerPose.Footing.AIRBORNE && pose.position().y() < bounds.y();
        boolean confirmed = (!mayFallBack && known.stream().anyMatch(fault::isSameAs))
                || game.keepsHolding(
                        OUTSIDE_FRAMES,
                        later -> later.pose().born() == pose.born()
                                && later.level().isOutside(later.pose().position(), later)
                                && (later.frame() < last || isMovingAway(later, bounds)));
        return confirmed ? Optional.of(fault) : Optional.empty();
    }

    private static boolean isMovingAway(Simulator game, Rect bounds) {
        return Boxes.distance(bounds, game.pose().position())
                > Boxes.distance(bounds, game.poseBefore().position());
    }

    private static Optional<Fault> findWall(Simulator game, List<Fault> known) {
        return wallAroundPlayer(game)
                .map(wall -> fault(
                        RecordedFault.Kind.IN_WALL,
                        wall.id(),
                        nameOfPlayer(game) + " is inside " + wall.label() + at(game),
                        game))
                .filter(fault -> known.stream().anyMatch(fault::isSameAs)
                        || game.keepsHolding(
                                IN_WALL_FRAMES, later -> wallAroundPlayer(later).isPresent()));
    }

    private static Optional<EntityNode> wallAroundPlayer(Simulator game) {
        return game.player().flatMap(game.physics()::wallAround);
    }

    private static Fault fault(RecordedFault.Kind kind, String subject, String text, Simulator game) {
        Message message = Message.error("frame " + game.frame() + ": " + text);
        return new Fault(kind, subject, game.pose().scene(), game.pose().position(), message);
    }

    private static String nameOfPlayer(Simulator game) {
        return game.player().orElseThrow().label();
    }

    private static String at(Simulator game) {
        Vec2 position = game.pose().position();
        return " at " + Math.round(position.x()) + ", " + Math.round(position.y());
    }
}
