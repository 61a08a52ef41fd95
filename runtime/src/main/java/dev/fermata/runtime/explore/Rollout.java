package dev.fermata.runtime.explore;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.Quit;
import dev.fermata.runtime.game.InputUse;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;

/** Plays on from a node for a short while, and notes all that happens. It runs on a worker, and reads no archive. */
final class Rollout {
    /** What every rollout of a search looks for. */
    record Watch(
            Optional<UserCondition> goal, FaultDetector detector, List<String> actions, List<TaggedEntity> things) {}

    /** Gives the input of one frame after another. */
    interface Input {
        FrameInput next(int frame, InputUse use);
    }

    /**
     * A state that may be worth going on from.
     *
     * @param frames since the rollout began
     * @param place empty if only the changes are of use
     * @param newScene whether the changes of earlier stops no longer apply
     */
    record Stop(
            int frames,
            Vec2 position,
            Optional<Place> place,
            List<Facts.Change> changes,
            boolean newScene,
            Optional<Simulator.State> state) {}

    record FaultAt(int frames, Fault fault) {}

    /** Facts are read at each new place, and at least this often. */
    private static final int STOP_INTERVAL = 16;

    final Node from;
    final List<FrameInput> inputs = new ArrayList<>();
    final List<Stop> stops = new ArrayList<>();
    final List<FaultAt> faults = new ArrayList<>();
    final Set<String> actionsRead = new TreeSet<>();
    final MapUpdate mapUpdate;
    boolean pointerRead;

    /** The frames after which the goal first held, if it did. */
    OptionalInt goalMet = OptionalInt.empty();

    private final Watch watch;
    private final boolean givesUp;
    private final Place.Finder places = new Place.Finder();
    private final List<ValuePath> goalPaths;

    /** A rollout that gives up ends when the player is knocked out or put elsewhere, which mostly leads nowhere new. */
    Rollout(Node from, Watch watch, boolean givesUp) {
        this.givesUp = givesUp;
        this.from = from;
        this.watch = watch;
        mapUpdate = new MapUpdate(watch.things());
        goalPaths = watch.goal().map(UserCondition::paths).orElse(List.of());
    }

    /**
     * Plays, and ends early at a fault.
     *
     * @param known the faults that have been found already
     * @param stopsAt the frames after which there must be a stop with a state
     */
    Rollout play(Simulator game, int length, Input input, List<Fault> known, Set<Integer> stopsAt) {
        from.restoreIn(game);
        game.inputUse().clear();
        mapUpdate.begin(game);
        Facts facts = new Facts(game, goalPaths);
        Optional<Place> last = places.find(game);
        for (int frames = 1; frames <= length; frames++) {
            FrameInput next = input.next(frames - 1, game.inputUse());
            inputs.add(next);
            game.step(next);
            if (noteFaults(game, frames, known)) {
                break;
            }
            mapUpdate.note(game, frames);
            if (goalMet.isEmpty()
                    && watch.goal().filter(goal -> goal.holds(game)).isPresent()) {
                goalMet = OptionalInt.of(frames);
            }
            if (Quit.isDone(game.world())) {
                break;
            }
            Optional<Place> place = places.find(game);
            boolean wanted = stopsAt.contains(frames);
            boolean moved = place.isPresent() && !place.equals(last);
            if (moved || wanted || frames % STOP_INTERVAL == 0 || game.frame() == 1) {
                Facts now = new Facts(game, goalPaths);
                boolean newScene = !now.isOfSceneOf(facts);
                List<Facts.Change> changes = newScene ? List.of() : now.changesSince(facts);
                boolean saved = wanted || (place.isPresent() && (moved || !changes.isEmpty()));
                stops.add(new Stop(
                        frames,
                        game.pose().position(),
                        place,
                        changes,
                        newScene,
                        saved ? Optional.of(game.save()) : Optional.empty()));
                facts = now;
                last = place;
            }
            if (givesUp && (!mapUpdate.losses.isEmpty() || place.isEmpty())) {
                break;
            }
        }
        watch.actions().stream().filter(game.inputUse()::hasRead).forEach(actionsRead::add);
        pointerRead = game.inputUse().hasReadPointer();
        return this;
    }

    /** Says whether the route ends here. */
    private boolean noteFaults(Simulator game, int frames, List<Fault> known) {
        boolean ends = false;
        for (Fault fault : watch.detector().find(game, known)) {
            if (faults.stream().noneMatch(earlier -> earlier.fault().isSameAs(fault))) {
                faults.add(new FaultAt(frames, fault));
            }
            ends |= fault.endsRoute();
        }
        return ends;
    }
}
