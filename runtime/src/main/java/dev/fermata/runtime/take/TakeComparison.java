package dev.fermata.runtime.take;

import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.InputState;
import dev.fermata.runtime.game.RecordingRun;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.HeapDiff;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Where two takes part.
 *
 * @param frame the first at which anything but the input differs, or else the last that both have
 * @param fields what differs there; empty if nothing ever does
 */
public record TakeComparison(long frame, List<Difference> fields) {
    /** A comparison lists this many fields at most. */
    private static final int MOST_FIELDS = 100;

    private static final Set<String> INPUT_PARTS = Set.of(InputState.TYPE.key(), FrameInput.POINTER.key());

    /** One value in the first take and in the second. */
    public record Difference(String entity, String what, String first, String second) {}

    /** The first frame that two takes would enter with other input, edits or starting conditions, or that only one has. */
    public static OptionalLong firstDifference(Recording one, Recording other) {
        if (one.seed() != other.seed()
                || !one.launch().equals(other.launch())
                || !one.start().equals(other.start())) {
            return OptionalLong.of(0);
        }
        int shared = Arrays.mismatch(one.edits().toArray(), other.edits().toArray());
        LongStream edits = Stream.of(one.edits(), other.edits())
                .filter(each -> shared >= 0 && shared < each.size())
                .mapToLong(each -> each.get(shared).frame());
        return LongStream.concat(edits, InputTrack.of(one).firstDifference(InputTrack.of(other)).stream())
                .min();
    }

    /** Runs two takes side by side from their starts. */
    public static TakeComparison of(RecordingRun one, RecordingRun other) {
        long frame;
        do {
            frame = one.frame();
            List<Difference> fields =
                    one.copy().checksum() == other.copy().checksum() ? List.of() : differences(one, other);
            if (!fields.isEmpty()) {
                return new TakeComparison(frame, fields);
            }
        } while (one.step() && other.step());
        return new TakeComparison(frame, List.of());
    }

    public String describe() {
        return fields.isEmpty()
                ? "the game is the same in both, up to frame " + frame
                : "frame " + frame + " is the first that differs";
    }

    private static List<Difference> differences(RecordingRun one, RecordingRun other) {
        World first = one.copy().editable().world();
        World second = other.copy().editable().world();
        HeapDiff heaps = new HeapDiff(first.heap(), second.heap());
        Stream<Change> objects = second.heap()
                .objects()
                .filter(object -> Optional.ofNullable(first.heap().find(object.id()))
                        .filter(counterpart ->
                                counterpart.type().name().equals(object.type().name())
                                        && !counterpart.hasStateOf(object))
                        .isPresent())
                .flatMap(object -> heaps.of(object.id().number(), root -> true))
                .map(Change::of);
        return Stream.concat(objects, first.snapshot().changesTo(second.snapshot()))
                .filter(change -> !isInput(change.address()))
                .limit(MOST_FIELDS)
                .map(change -> new Difference(
                        change.address().entity(),
                        change.address().describe(second.find(change.address().entity()) != null ? second : first),
                        change.describeBefore(),
                        change.describeAfter()))
                .distinct()
                .toList();
    }

    private static boolean isInput(Address address) {
        Address owner = address instanceof Address.OfField field ? field.owner() : address;
        return owner instanceof Address.OfPart part
                && part.entity().equals(World.ROOT)
                && INPUT_PARTS.contains(part.part());
    }
}
