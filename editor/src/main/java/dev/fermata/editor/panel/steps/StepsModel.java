package dev.fermata.editor.panel.steps;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.debug.FrameStep;
import dev.fermata.runtime.debug.FrameTimes;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.FrameSteps;
import dev.fermata.runtime.play.PlayMode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** Steps through the systems and scripts of frames. Past a frame's last step lies the next frame's first. */
final class StepsModel {
    /**
     * A place in the frame.
     *
     * @param step the index of the step after which the world shows; empty for the frame's end
     */
    record Row(String text, boolean isScript, OptionalInt step) {}

    /** What a system or a script class cost. */
    record CostRow(String name, boolean isScript, String time) {}

    private static final Row END = new Row("the frame's end", false, OptionalInt.empty());

    private final PlayMode playMode;
    private final Selection selection;
    private final Reporter reporter;
    private final BooleanProperty onlySelected = new SimpleBooleanProperty(true);
    private final Trigger changed = new Trigger();

    /** The frame that has been asked to run, and whose first step is to show then. */
    private OptionalLong entering = OptionalLong.empty();

    private boolean awaitsFirstStep;

    StepsModel(PlayMode playMode, Selection selection, Reporter reporter, Updates updates) {
        this.playMode = playMode;
        this.selection = selection;
        this.reporter = reporter;
        updates.add(changed::emit)
                .on(playMode.events().frameStepsChanged, selection.changed())
                .on(playMode.loop().stateChanged())
                .on(onlySelected);
        updates.eachPulse(now -> enter());
    }

    Trigger changed() {
        return changed;
    }

    /** Whether a selection narrows the scripts down to those of its entities. */
    BooleanProperty onlySelected() {
        return onlySelected;
    }

    boolean canStepBack() {
        return playMode.loop().state().frame() > 0;
    }

    boolean isInside() {
        return playMode.activeWorld().insideFrame().isPresent();
    }

    /** Outside a pause it only pauses, as Step does. */
    void step(boolean forward, boolean bySystem) {
        if (playMode.loop().state().mode() != LoopState.Mode.PAUSED) {
            playMode.signals().pause.emit();
        } else if (entering.isEmpty() && !awaitsFirstStep) {
            steps().ifPresent(steps ->
                    steps.move(forward, bySystem ? FrameStep::isSystem : this::isListed, () -> leaveFrame(forward)));
        }
    }

    void show(Row row) {
        reporter.attempt(() -> steps().ifPresent(steps -> row.step().ifPresentOrElse(steps::show, steps::leave)));
    }

    void finishFrame() {
        show(END);
    }

    /** Has the steps of the playhead's frame found. They are rows once {@link #changed} says so. */
    void list() {
        steps().ifPresent(FrameSteps::list);
    }

    List<Row> rows() {
        List<FrameStep> all = steps().map(FrameSteps::all).orElse(List.of());
        OptionalInt shown = position();
        Deque<Row> rows = new ArrayDeque<>(all.isEmpty() ? List.of() : List.of(END));
        // A script comes before the system that called it. The hooks of a game pause come after all systems.
        String caller = "";
        for (int i = all.size() - 1; i >= 0; i--) {
            FrameStep step = all.get(i);
            if (step.isSystem()) {
                caller = step.name() + ": ";
                rows.addFirst(new Row(step.name(), false, OptionalInt.of(i)));
            } else if (isListed(step) || i == shown.orElse(-1)) {
                rows.addFirst(new Row(caller + step, true, OptionalInt.of(i)));
            }
        }
        return List.copyOf(rows);
    }

    /** The step after which the world shows. It is empty at the frame's end. */
    OptionalInt position() {
        return steps().map(FrameSteps::position).orElse(OptionalInt.empty());
    }

    /** Whether the copy is still running for the last request. */
    boolean isWorking() {
        return steps().filter(FrameSteps::isWorking).isPresent();
    }

    /** Says why there are no rows. */
    String emptyText() {
        return steps().map(steps -> steps.obstacle()
                        .map(text -> "There are no steps: " + text + ".")
                        .orElse(steps.isWorking() ? "" : "Step by script to list the steps."))
                .orElse("Pause a play to see the world between the systems and scripts of a frame.");
    }

    String costTitle() {
        long frame = playMode.loop().state().frame();
        return costs().isEmpty()
                ? ""
                : "Frame " + frame + " took "
                        + FrameTimes.Cost.format(playMode.frameTimes().millisecondsOf(frame));
    }

    /** The systems of a paused frame, slowest first, each with the classes that it called. */
    List<CostRow> costs() {
        return steps().stream()
                .flatMap(paused ->
                        playMode.frameTimes().costsOf(playMode.loop().state().frame()).stream())
                .flatMap(system -> Stream.concat(
                        Stream.of(costRow(system, false)),
                        system.scripts().stream().map(script -> costRow(script, true))))
                .toList();
    }

    private static CostRow costRow(FrameTimes.Cost cost, boolean isScript) {
        return new CostRow(cost.name(), isScript, FrameTimes.Cost.format(cost.milliseconds()));
    }

    private boolean isListed(FrameStep step) {
        return !onlySelected.get()
                || selection.ids().isEmpty()
                || step.entity().map(selection.ids()::contains).orElse(true);
    }

    private void leaveFrame(boolean forward) {
        if (forward) {
            entering = OptionalLong.of(playMode.loop().state().frame() + 1);
            playMode.signals().step.emit();
        } else {
            playMode.signals().back.emit(1L);
        }
    }

    private void enter() {
        awaitsFirstStep &= isWorking();
        if (entering.isPresent() && playMode.loop().isSettled()) {
            awaitsFirstStep = entering.getAsLong() == playMode.loop().state().frame();
            entering = OptionalLong.empty();
            if (awaitsFirstStep) {
                reporter.attempt(() -> steps().ifPresent(steps -> steps.show(0)));
            }
        }
    }

    /** It is empty except in a pause. */
    private Optional<FrameSteps> steps() {
        return playMode.current()
                .filter(play -> playMode.loop().state().mode() == LoopState.Mode.PAUSED
                        && playMode.loop().isSettled())
                .map(play -> play.queries().steps());
    }
}
