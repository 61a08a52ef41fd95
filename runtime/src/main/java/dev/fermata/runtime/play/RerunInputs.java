package dev.fermata.runtime.play;

import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.game.GameCopy;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.heap.Transients;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What it takes to simulate some frames of a play again, as data that any thread may read. */
record RerunInputs(
        ScriptBuild build,
        Transients transients,
        NavigableMap<Long, FrameInput> input,
        Map<Long, List<PlannedEdit>> edits) {
    /** The range begins with the frame whose state the simulation starts from. */
    static RerunInputs of(Play play, FrameRange frames) {
        NavigableMap<Long, FrameInput> changes = play.take().changes();
        return new RerunInputs(
                play.build(),
                play.transients(),
                new TreeMap<>(changes.subMap(changes.floorKey(frames.first()), true, frames.last(), true)),
                play.editable().edits().timeline().planned(frames.first() + 1, frames.last()).stream()
                        .collect(Collectors.groupingBy(PlannedEdit::frame)));
    }

    void simulate(GameCopy copy, long frame) {
        copy.frame(input.floorEntry(frame).getValue(), edits.getOrDefault(frame, List.of()));
    }
}
