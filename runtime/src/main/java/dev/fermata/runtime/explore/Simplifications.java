package dev.fermata.runtime.explore;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.engine.FrameInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Proposes ways to make a run shorter or easier. Any of them may spoil it. */
final class Simplifications {
    /** Two presses of one action may be joined across a gap of up to this many frames. */
    private static final int LONGEST_GAP = 30;

    /** Two positions within this many pixels are taken for the same. */
    private static final double SAME_POSITION = 3;

    private static final int SHORTCUT_INTERVAL = 3 * Run.INTERVAL;
    private static final int LONGEST_SHORTCUT = 150;

    /** A run is cut into halves, quarters and so on, down to this many parts. */
    private static final int MOST_PARTS = 16;

    /** A shortcut holds one input from an index on. */
    record Start(int index, FrameInput input) {}

    private Simplifications() {}

    /** Leaves out the stretches after which the player is where it was before. */
    static List<Splice> loops(Run run) {
        List<Splice> cuts = new ArrayList<>();
        List<PlayerPose> poses = run.poses();
        for (int from = 0; from < run.inputs().size(); from += RandomPlayer.SHORTEST) {
            int last = from + RandomPlayer.SHORTEST;
            for (int to = run.inputs().size() - 1; to > last; to--) {
                if (isSame(poses.get(from), poses.get(to))
                        && stepAt(poses, from).distanceTo(stepAt(poses, to)) < SAME_POSITION / 2) {
                    cuts.add(new Splice(from, to, List.of()));
                    // The next one from here is at most half as long.
                    to = (from + to) / 2;
                }
            }
        }
        return cuts;
    }

    /** Leaves out halves, quarters and so on, for a target that doesn't depend on where the player is. */
    static List<Splice> parts(Run run) {
        int length = run.inputs().size();
        List<Splice> cuts = new ArrayList<>();
        for (int parts = 2; parts <= Math.min(length, MOST_PARTS); parts *= 2) {
            for (int part = 0; part < parts; part++) {
                cuts.add(new Splice(part * length / parts, (part + 1) * length / parts, List.of()));
            }
        }
        return cuts;
    }

    /** Leaves out a press, joins two, or lengthens one that is too short for a finger. */
    static List<Splice> presses(Run run) {
        List<FrameInput> inputs = run.inputs();
        List<Splice> splices = new ArrayList<>();
        Map<String, PressSpan> earlier = new HashMap<>();
        for (PressSpan press : PressSpan.allIn(inputs)) {
            splices.add(Splice.setting(press, false, press.from(), press.to(), inputs));
            PressSpan before = earlier.put(press.action(), press);
            if (before != null && press.from() - before.to() <= LONGEST_GAP) {
                splices.add(Splice.setting(press, true, before.to(), press.from() + 1, inputs));
            }
            if (isHurried(press, inputs)) {
                int to = Math.min(inputs.size(), press.from() + RandomPlayer.SHORTEST);
                splices.add(Splice.setting(press, true, press.to(), to, inputs));
            }
        }
        return splices;
    }

    /** Leaves out each stretch of one input, or gives it the input before or after it. */
    static List<Splice> stretches(Run run) {
        List<FrameInput> inputs = run.inputs();
        List<Splice> splices = new ArrayList<>();
        int from = 0;
        for (int to = 1; to < inputs.size(); to++) {
            if (!inputs.get(to).equals(inputs.get(from))) {
                splices.add(new Splice(from, to, List.of()));
                splices.add(new Splice(from, to, Collections.nCopies(to - from, inputs.get(to))));
                if (from > 0) {
                    splices.add(new Splice(
                            from,
                            to,
                            Collections.nCopies(to - from, inputs.get(from - 1).held())));
                }
                from = to;
            }
        }
        return splices;
    }

    static boolean isHurried(PressSpan press, List<FrameInput> inputs) {
        return press.length() < RandomPlayer.SHORTEST && press.to() < inputs.size();
    }

    /** Where to look for shortcuts, each with an input that the run soon uses. */
    static List<Start> shortcutStarts(Run run) {
        List<FrameInput> inputs = run.inputs();
        return IntStream.iterate(0, index -> index < inputs.size(), index -> index + SHORTCUT_INTERVAL)
                .boxed()
                .flatMap(index -> inputs.subList(index, Math.min(inputs.size(), index + LONGEST_SHORTCUT)).stream()
                        .map(FrameInput::held)
                        .filter(input -> !input.down().isEmpty())
                        .distinct()
                        .limit(4)
                        .map(input -> new Start(index, input)))
                .toList();
    }

    /** Holds one input, and returns the splice that saves the most by joining the run again further on. */
    static Optional<Splice> shortcut(Simulator game, Run run, Start start) {
        run.restoreBefore(game, start.index());
        // The number of changes of the input before each index.
        int[] changes = new int[run.inputs().size() + 1];
        for (int i = 1; i < run.inputs().size(); i++) {
            changes[i + 1] =
                    changes[i] + (run.inputs().get(i).equals(run.inputs().get(i - 1)) ? 0 : 1);
        }
        Optional<Splice> best = Optional.empty();
        int bestGain = RandomPlayer.SHORTEST;
        for (int held = 1; held <= LONGEST_SHORTCUT; held++) {
            game.step(start.input());
            PlayerPose pose = game.pose();
            if (game.failure().isPresent()
                    || !pose.continues(game.poseBefore())
                    || (held > Run.INTERVAL
                            && pose.position().equals(game.poseBefore().position()))) {
                break;
            }
            for (int to = start.index() + held; to < run.inputs().size(); to++) {
                int gain =
                        to - start.index() - held + Shrinker.PRESS_EFFORT * (changes[to] - changes[start.index() + 1]);
                if (gain > bestGain && isSame(pose, run.poses().get(to))) {
                    bestGain = gain;
                    best = Optional.of(new Splice(start.index(), to, Collections.nCopies(held, start.input())));
                }
            }
        }
        return best;
    }

    private static boolean isSame(PlayerPose a, PlayerPose b) {
        return a.footing() == b.footing()
                && a.position().distanceTo(b.position()) < SAME_POSITION
                && a.scene().equals(b.scene());
    }

    private static Vec2 stepAt(List<PlayerPose> poses, int index) {
        return poses.get(index)
                .position()
                .minus(poses.get(Math.max(0, index - 1)).position());
    }
}
