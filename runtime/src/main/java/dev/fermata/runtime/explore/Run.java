package dev.fermata.runtime.explore;

import dev.fermata.runtime.engine.FrameInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Inputs that have been played from the origin until they met a target.
 *
 * @param checkpoints the state before every {@link #INTERVAL}th input
 * @param poses the player before each input, and after the last
 */
record Run(List<FrameInput> inputs, List<Simulator.State> checkpoints, List<PlayerPose> poses) {
    static final int INTERVAL = 10;

    /** What a run is to bring about. It is asked after each frame, on any thread. */
    interface Target {
        enum Verdict {
            OPEN,
            MET,
            FAILED
        }

        Verdict judge(Simulator game);

        /** It is met when the test holds, and fails at a fault. */
        static Target of(Predicate<Simulator> test, FaultDetector detector) {
            return game -> {
                if (detector.find(game, List.of()).stream().anyMatch(Fault::endsRoute)) {
                    return Verdict.FAILED;
                }
                return test.test(game) ? Verdict.MET : Verdict.OPEN;
            };
        }
    }

    /** The run before its first frame. */
    static Run start(Simulator game) {
        game.restore(game.start());
        return new Run(List.of(), List.of(game.start()), List.of(game.pose()));
    }

    /**
     * Plays other inputs, which are as this run's before an index. It is empty unless they meet the target.
     *
     * @param extra how many frames the last input may be held on for
     */
    Optional<Run> vary(Simulator game, List<FrameInput> others, int index, int extra, Target target) {
        int first = restoreBefore(game, index);
        List<FrameInput> played = new ArrayList<>(others.subList(0, first));
        List<Simulator.State> states = new ArrayList<>(checkpoints.subList(0, first / INTERVAL + 1));
        List<PlayerPose> path = new ArrayList<>(poses.subList(0, first + 1));
        Target.Verdict verdict = Target.Verdict.OPEN;
        while (verdict == Target.Verdict.OPEN && played.size() < others.size() + extra) {
            played.add(inputAt(others, played.size(), game));
            game.step(played.get(played.size() - 1));
            verdict = target.judge(game);
            path.add(game.pose());
            if (played.size() % INTERVAL == 0 && verdict == Target.Verdict.OPEN) {
                states.add(game.save());
            }
        }
        return verdict == Target.Verdict.MET ? Optional.of(new Run(played, states, path)) : Optional.empty();
    }

    /** Puts the game at the last checkpoint up to an index, and returns that checkpoint's index. */
    int restoreBefore(Simulator game, int index) {
        int checkpoint = Math.min(index / INTERVAL, checkpoints.size() - 1);
        game.restore(checkpoints.get(checkpoint));
        return checkpoint * INTERVAL;
    }

    /** After the last input, what is down stays down. */
    static FrameInput inputAt(List<FrameInput> inputs, int index, Simulator game) {
        if (index < inputs.size()) {
            return inputs.get(index);
        }
        return inputs.isEmpty()
                ? game.origin().heldInput()
                : inputs.get(inputs.size() - 1).held();
    }
}
