package dev.fermata.runtime.explore;

import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.game.InputUse;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** Presses actions at random for one rollout, at about a person's pace. It presses only those that scripts read. */
final class RandomPlayer {
    /** The built-in actions that are opposites. At most one of each pair is down. */
    private static final List<List<String>> OPPOSITES = List.of(List.of("left", "right"), List.of("up", "down"));

    /** No press and no gap is shorter than this many frames. */
    static final int SHORTEST = 4;

    /** A rollout draws the mean frames between two changes of each control from these. */
    private static final int[] DIRECTION_PACES = {14, 40, 120, 400};

    private static final int[] BUTTON_PACES = {8, 16, 30, 150};

    /** A button, or a pair of opposites. */
    private final class Control {
        final List<String> actions;
        final int pace;
        String down;
        int framesLeft;

        Control(List<String> actions) {
            this.actions = actions;
            int[] paces = actions.size() > 1 ? DIRECTION_PACES : BUTTON_PACES;
            pace = paces[random.nextInt(paces.length)];
            down = actions.stream().filter(input.down()::contains).findFirst().orElse("");
            // A player who is getting somewhere mostly does well to keep heading that way.
            boolean keepsHeading = actions.size() > 1 && !down.isEmpty() && random.nextInt(5) < 3;
            if (keepsHeading) {
                framesLeft = pace + random.nextInt(2 * pace);
            } else {
                framesLeft = random.nextInt(3) == 0 ? 0 : random.nextInt(Math.min(pace, 30));
            }
        }

        boolean advance() {
            if (framesLeft-- > 0) {
                return false;
            }
            if (actions.size() == 1) {
                down = down.isEmpty() ? actions.get(0) : "";
            } else {
                down = random.nextInt(5) == 0 ? "" : actions.get(random.nextInt(actions.size()));
            }
            boolean tap = actions.size() == 1 && !down.isEmpty() && random.nextBoolean();
            framesLeft = SHORTEST - 1 + random.nextInt(2 * (tap ? Math.min(pace, 16) : pace));
            return true;
        }
    }

    private final SplittableRandom random;
    private final List<Control> controls = new ArrayList<>();
    private final List<List<String>> unread = new ArrayList<>();
    private final Set<String> known;
    private FrameInput input;

    /**
     * Goes on from what is held.
     *
     * @param known the actions that scripts have read in earlier rollouts
     */
    RandomPlayer(long seed, List<String> actions, Set<String> known, FrameInput held) {
        random = new SplittableRandom(seed);
        this.known = known;
        input = new FrameInput(
                held.down().stream().filter(actions::contains).toList(), List.of(), held.pointer(), List.of());
        OPPOSITES.stream().filter(actions::containsAll).forEach(unread::add);
        List<String> paired = unread.stream().flatMap(List::stream).toList();
        actions.stream()
                .filter(action -> !paired.contains(action))
                .map(List::of)
                .forEach(unread::add);
    }

    FrameInput next(InputUse use) {
        for (Iterator<List<String>> each = unread.iterator(); each.hasNext(); ) {
            List<String> actions = each.next();
            if (actions.stream().anyMatch(action -> known.contains(action) || use.hasRead(action))) {
                controls.add(new Control(actions));
                each.remove();
            }
        }
        boolean changed = false;
        for (Control control : controls) {
            changed |= control.advance();
        }
        if (changed) {
            List<String> down = controls.stream()
                    .map(control -> control.down)
                    .filter(action -> !action.isEmpty())
                    .sorted()
                    .toList();
            input = new FrameInput(down, List.of(), input.pointer(), List.of());
        }
        return input;
    }
}
