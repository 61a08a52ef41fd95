package dev.fermata.runtime.take;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.history.FrameRange;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class InputEditTest {
    private static final List<String> ACTIONS = List.of("jump", "left");

    /** A letter a frame: J is a new press of jump, j holds it, and a dot is nothing. */
    private static InputTrack track(String frames) {
        Map<Long, FrameInput> inputs = new TreeMap<>();
        for (int i = 0; i < frames.length(); i++) {
            List<String> down = frames.charAt(i) == '.' ? List.of() : List.of("jump");
            inputs.put(i + 1L, new FrameInput(down, frames.charAt(i) == 'J' ? down : List.of(), Vec2.ZERO, List.of()));
        }
        return new InputTrack(inputs, frames.length());
    }

    private static Take takeOf(InputTrack track) {
        Take take = new Take();
        take.replace(track, 0);
        return take;
    }

    /** Writes each press as J and then j, whichever way the track holds it. */
    private static String after(String frames, Function<InputTrack, InputEdit> edit) {
        InputTrack edited = edit.apply(track(frames)).applyTo(track(frames));
        StringBuilder text = new StringBuilder(".".repeat((int) edited.frames()));
        for (Press press : takeOf(edited).presses("jump", new FrameRange(1, edited.frames()))) {
            text.replace(
                    (int) press.first() - 1,
                    (int) press.last(),
                    "J" + "j".repeat((int) (press.last() - press.first())));
        }
        return text.toString();
    }

    private static Press jump(long first, long last) {
        return new Press("jump", first, last);
    }

    @Test
    void aDrawnPressJoinsThoseThatItTouches() {
        assertThat(after("Jj..Jj..", track -> InputEdit.press(track, jump(3, 4))))
                .isEqualTo("Jjjjjj..");
        assertThat(after("JjJj....", track -> InputEdit.press(track, jump(7, 7))))
                .isEqualTo("JjJj..J.");
    }

    @Test
    void erasingSplitsAPress() {
        assertThat(after(".Jjjjj.", track -> InputEdit.erase(track, jump(4, 4))))
                .isEqualTo(".Jj.Jj.");
    }

    @Test
    void aPressMovesAndStretchesAlsoBeyondTheEnd() {
        assertThat(after(
                        "...Jj.",
                        track -> InputEdit.replace(track, jump(4, 5), jump(4, 5).movedBy(-9))))
                .isEqualTo("Jj....");
        assertThat(after("...Jj.", track -> InputEdit.replace(track, jump(4, 5), jump(3, 8))))
                .isEqualTo("..Jjjjjj");
        assertThat(after("...", track -> InputEdit.press(track, jump(6, 7)))).isEqualTo(".....Jj");
    }

    @Test
    void insertedFramesHoldWhatIsHeldAcrossThem() {
        assertThat(after(".JjJj", track -> InputEdit.insert(track, 3, 2))).isEqualTo(".JjjjJj");
        assertThat(after(".JjJj", track -> InputEdit.insert(track, 4, 2))).isEqualTo(".Jj..Jj");
    }

    @Test
    void framesAreDeletedCopiedAndPasted() {
        InputTrack copied = InputEdit.copy(track(".Jj.."), new FrameRange(2, 4));
        assertThat(after("J...J", track -> InputEdit.delete(track, new FrameRange(2, 3))))
                .isEqualTo("J.J");
        assertThat(after("J...J", track -> InputEdit.paste(track, 3, copied))).isEqualTo("J.Jj...J");
        assertThat(after("J...J", track -> InputEdit.pasteOver(track, 4, copied)))
                .isEqualTo("J..Jj.");
    }

    @Test
    void aPressIsFoundWholeFromAnyOfItsFrames() {
        Take take = takeOf(
                InputEdit.press(track(".JjjjJj"), new Press("left", 3, 3)).applyTo(track(".JjjjJj")));
        assertThat(LongStream.rangeClosed(1, 8)
                        .mapToObj(frame ->
                                take.pressAt("jump", frame).map(Press::first).orElse(0L)))
                .containsExactly(0L, 2L, 2L, 2L, 2L, 6L, 6L, 0L);
    }

    @Test
    void everyEditIsUndoneByItsInverse() {
        RandomGenerator random = new SplittableRandom(1);
        InputTrack track = track("..Jjj.JJj...");
        for (int i = 0; i < 2000; i++) {
            long first = random.nextLong(1, 40);
            FrameRange frames = new FrameRange(first, first + random.nextLong(8));
            Press press = new Press(ACTIONS.get(random.nextInt(2)), first, frames.last());
            InputEdit edit = switch (random.nextInt(8)) {
                case 0 -> InputEdit.press(track, press);
                case 1 -> InputEdit.erase(track, press);
                case 2 -> InputEdit.replace(track, press, press.movedBy(random.nextLong(-5, 5)));
                case 3 -> InputEdit.insert(track, first, 2);
                case 4 -> InputEdit.paste(track, random.nextLong(1, 40), InputEdit.copy(track, frames));
                case 5 -> InputEdit.pasteOver(track, random.nextLong(1, 40), InputEdit.copy(track, frames));
                default -> InputEdit.delete(track, frames);
            };
            InputTrack edited = edit.applyTo(track);
            assertThat(edited.frames()).as("%s", edit).isEqualTo(track.frames() + edit.growth());
            assertThat(edit.inverseFor(track).applyTo(edited).firstDifference(track))
                    .as("%s", edit)
                    .isEmpty();
            track = edited;
        }
    }

    @Test
    void strengthsGoWithTheirFrames() {
        InputTrack half = InputEdit.press(track("......"), jump(2, 4), 0.5).applyTo(track("......"));
        InputTrack ramp = InputEdit.press(half, jump(4, 4), 0.75).applyTo(half);
        Function<InputEdit, List<Double>> after = edit -> LongStream.rangeClosed(1, 6)
                .mapToObj(frame -> edit.applyTo(ramp).at(frame).strength("jump"))
                .toList();

        assertThat(after.apply(InputEdit.replace(ramp, jump(2, 4), jump(3, 5))))
                .containsExactly(0.0, 0.0, 0.5, 0.5, 0.75, 0.0);
        assertThat(after.apply(InputEdit.replace(ramp, jump(2, 4), jump(1, 5))))
                .containsExactly(0.5, 0.5, 0.5, 0.75, 0.75, 0.0);
        assertThat(after.apply(InputEdit.replace(ramp, jump(2, 4), jump(4, 4))))
                .containsExactly(0.0, 0.0, 0.0, 0.75, 0.0, 0.0);
        assertThat(after.apply(InputEdit.insert(ramp, 4, 1))).containsExactly(0.0, 0.5, 0.5, 0.5, 0.75, 0.0);
        assertThat(after.apply(InputEdit.pasteOver(ramp, 5, InputEdit.copy(ramp, new FrameRange(3, 4)))))
                .containsExactly(0.0, 0.5, 0.5, 0.75, 0.5, 0.75);
        assertThat(takeOf(ramp).strengths("jump", 3, 4)).isEqualTo(Map.of(3L, 0.5, 4L, 0.75));
    }
}
