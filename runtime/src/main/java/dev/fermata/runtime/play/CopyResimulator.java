package dev.fermata.runtime.play;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.game.GameCopy;
import dev.fermata.runtime.game.GameServices;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.history.Resimulator;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.heap.Transients;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Simulates frames of a play again in a {@link GameCopy}. The copy is reused, so that its code is already warm. */
final class CopyResimulator implements Resimulator {
    /** What it takes to simulate some frames, as data that any thread may read. */
    record Inputs(
            ScriptBuild build,
            Transients transients,
            NavigableMap<Long, FrameInput> input,
            Map<Long, List<PlannedEdit>> edits) {
        static Inputs of(Play play, FrameRange frames) {
            NavigableMap<Long, FrameInput> changes = play.take().changes();
            return new Inputs(
                    play.schema().classes().build(),
                    play.transients(),
                    new TreeMap<>(changes.subMap(changes.floorKey(frames.first()), true, frames.last(), true)),
                    play.editable().edits().timeline().planned(frames.first() + 1, frames.last()).stream()
                            .collect(Collectors.groupingBy(PlannedEdit::frame)));
        }

        void simulate(GameCopy copy, long frame) {
            copy.frame(input.floorEntry(frame).getValue(), edits.getOrDefault(frame, List.of()));
        }
    }

    private final GameServices services;
    private final Function<FrameRange, Inputs> source;
    private @Nullable GameCopy copy;
    private @Nullable Inputs inputs;

    CopyResimulator(GameServices services, Function<FrameRange, Inputs> source) {
        this.services = services;
        this.source = source;
    }

    @Override
    public World begin(Snapshot state, FrameRange frames) {
        inputs = source.apply(frames);
        // After an endless loop or a failed initialiser, the copy's classes can't be used again.
        if (copy == null
                || copy.classes().build() != inputs.build()
                || copy.failure().isPresent()) {
            copy = GameCopy.overlaid(EditableWorld.of(state), inputs.build(), services);
        }
        copy.restore(state);
        copy.adopt(inputs.transients());
        return copy.editable().world();
    }

    @Override
    public void simulate(long frame) {
        requireNonNull(inputs).simulate(requireNonNull(copy), frame);
    }

    @Override
    public void end() {
        inputs = null;
        if (copy != null) {
            copy.discardWrites();
        }
    }
}
