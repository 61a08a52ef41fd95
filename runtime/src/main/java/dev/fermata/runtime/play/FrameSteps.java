package dev.fermata.runtime.play;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.debug.FrameStep;
import dev.fermata.runtime.debug.StepReporter;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.project.BackgroundTasks;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.world.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Steps through the systems and scripts of the playhead's frame. That frame is complete in the play; the world between
 * its steps comes from running it again on a copy, in the background.
 */
public final class FrameSteps {
    private static final String LABEL = "Running the frame again";

    /** The position of the frame's end, which is the play's own world. */
    private static final int END = Integer.MAX_VALUE;

    private record Listed(FrameRerun rerun, List<FrameStep> steps) {}

    private final Play play;
    private final CopyWorker worker;
    private final FrameView view;
    private final BackgroundTasks tasks;
    private final Trigger changed;

    /** The frame that the rest is about, or -1. */
    private long frame = -1;

    private @Nullable Listed listed;
    private Optional<String> obstacle = Optional.empty();
    private int shown = END;

    /** The position that shows once the copy has run. */
    private int wanted = END;

    FrameSteps(Play play, CopyWorker worker, FrameView view, BackgroundTasks tasks, Trigger changed) {
        this.play = play;
        this.worker = worker;
        this.view = view;
        this.tasks = tasks.newGroup();
        this.changed = changed;
        view.edited().connect(this::leave);
        play.editable().edits().changed().connect(this::leave);
        play.history().framesReplaced().connect(first -> {
            if (first <= frame) {
                forget();
            } else {
                leave();
            }
        });
    }

    /** The steps of the playhead's frame in their order, once {@link #list} has found them. */
    public List<FrameStep> all() {
        return listed == null ? List.of() : listed.steps();
    }

    /** Why the playhead's frame has no steps. */
    public Optional<String> obstacle() {
        return obstacle;
    }

    /** The index of the step after which the world shows. It is empty at the frame's end. */
    public OptionalInt position() {
        return shown == END ? OptionalInt.empty() : OptionalInt.of(shown);
    }

    /** Present while the world shows as it was inside the frame. */
    public Optional<FrameView> view() {
        return shown == END ? Optional.empty() : Optional.of(view);
    }

    /** Says where the view is, as in "after timers, before Hero.update on Hero". It is empty at the frame's end. */
    public String describePosition() {
        return shown == END
                ? ""
                : "after " + all().get(shown) + (shown + 1 < all().size() ? ", before " + all().get(shown + 1) : "");
    }

    public boolean isWorking() {
        return tasks.label().isPresent();
    }

    /** Finds the steps of the playhead's frame, unless that has been tried. */
    public void list() {
        if (frame != play.history().playhead()) {
            withSteps(steps -> {}, unlisted -> {});
        }
    }

    /**
     * Hands over the steps of the playhead's frame, at once if they are known.
     *
     * @throws BadInput now or from the task, if the frame can't be run again
     */
    public void withSteps(Consumer<List<FrameStep>> then) {
        withSteps(then, unlisted -> {
            throw unlisted;
        });
    }

    /**
     * Goes to the next or the previous step that the filter accepts. After the last comes the frame's end.
     *
     * @param beyond runs instead, if the move would leave the frame
     */
    public void move(boolean forward, Predicate<FrameStep> stops, Runnable beyond) {
        int from = isWorking() ? wanted : shown;
        if (forward && from == END) {
            beyond.run();
            return;
        }
        withSteps(steps -> {
            IntStream others = forward
                    ? IntStream.range(from + 1, steps.size())
                    : IntStream.iterate(Math.min(from, steps.size()) - 1, i -> i >= 0, i -> i - 1);
            others.filter(i -> stops.test(steps.get(i)))
                    .findFirst()
                    .ifPresentOrElse(this::show, forward ? this::leave : beyond);
        });
    }

    /** Shows the world after the step with this index. */
    public void show(int step) {
        withSteps(steps -> {
            if (step < 0 || step >= steps.size()) {
                throw new BadInput("frame " + frame + " has the steps 1 to " + steps.size());
            }
            Listed known = requireNonNull(listed);
            wanted = step;
            tasks.start(LABEL, () -> momentOf(known, step), moment -> {
                view.show(moment);
                shown = step;
                changed.emit();
            });
        });
    }

    /** Shows the frame's end again. */
    public void leave() {
        if (wanted != END) {
            tasks.cancel();
            view.close();
            wanted = END;
            shown = END;
            changed.emit();
        }
    }

    /** Call this after each pulse. The steps and the view last while the play rests at their frame. */
    void follow(LoopState.Mode mode) {
        if (frame >= 0 && (frame != play.history().playhead() || mode != LoopState.Mode.PAUSED)) {
            forget();
        }
    }

    private void forget() {
        leave();
        tasks.cancel();
        frame = -1;
        listed = null;
        obstacle = Optional.empty();
        changed.emit();
    }

    private void withSteps(Consumer<List<FrameStep>> then, Consumer<BadInput> otherwise) {
        if (listed != null && frame == play.history().playhead()) {
            then.accept(listed.steps());
            return;
        }
        forget();
        Consumer<BadInput> refuse = refused -> {
            obstacle = Optional.of(refused.problem().text());
            changed.emit();
            otherwise.accept(refused);
        };
        frame = play.history().playhead();
        FrameRerun rerun;
        try {
            rerun = FrameRerun.of(play, worker, frame);
        } catch (BadInput refused) {
            refuse.accept(refused);
            return;
        }
        tasks.<Runnable>start(
                LABEL,
                () -> {
                    try {
                        Listed found = new Listed(rerun, stepsOf(rerun));
                        return () -> {
                            listed = found;
                            changed.emit();
                            then.accept(found.steps());
                        };
                    } catch (BadInput refused) {
                        return () -> refuse.accept(refused);
                    }
                },
                Runnable::run);
    }

    private static List<FrameStep> stepsOf(FrameRerun rerun) {
        return List.copyOf(rerun.watchChecked(copy -> {
            List<FrameStep> steps = new ArrayList<>();
            copy.game().observe(new StepReporter(steps::add));
            return steps;
        }));
    }

    /** A system's step covers the scripts that it called, so the world before it is that after the system before. */
    private static FrameView.Moment momentOf(Listed known, int step) {
        int previous = step - 1;
        while (previous >= 0
                && known.steps().get(step).isSystem()
                && !known.steps().get(previous).isSystem()) {
            previous--;
        }
        FrameRerun rerun = known.rerun();
        return new FrameView.Moment(
                previous < 0 ? rerun.before() : stateAfter(rerun, previous), stateAfter(rerun, step));
    }

    /** Taking a state disturbs the rest of the frame, so each one needs a run of its own. */
    private static Snapshot stateAfter(FrameRerun rerun, int step) {
        List<Snapshot> states = rerun.watch(copy -> {
            List<Snapshot> taken = new ArrayList<>();
            AtomicInteger ended = new AtomicInteger();
            copy.game().observe(new StepReporter(each -> {
                if (ended.getAndIncrement() == step) {
                    copy.game().scripts().captureInFrame();
                    taken.add(copy.editable().world().snapshot());
                }
            }));
            return taken;
        });
        return states.stream()
                .findFirst()
                .orElseThrow(() -> new BadInput("frame " + rerun.frame() + " runs differently each time"));
    }
}
