package dev.fermata.editor.panel.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.history.FrameRange;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PianoRollModelsTest extends ViewModelTest {
    private TimelineModel timeline;
    private PressEditorModel presses;
    private FrameEditorModel frames;

    /** Jump is down in the frames 11 to 15 of 40. */
    @BeforeEach
    void play() {
        timeline = new TimelineModel(playMode, updates);
        presses = new PressEditorModel(playMode, timeline, selection, reporter, updates);
        frames = new FrameEditorModel(playMode, selection);
        run("step 10; press jump; step 5; release jump; step 25");
        timeline.togglePianoRoll();
    }

    private List<String> jumps() {
        pulse();
        return timeline.play().orElseThrow().take().presses("jump", new FrameRange(1, 99)).stream()
                .map(press -> press.first() + "-" + press.last())
                .toList();
    }

    @Test
    void thePianoRollHasALaneForEveryAction() {
        assertThat(timeline.lanes()).contains("left", "jump", "fire");
        timeline.togglePianoRoll();
        assertThat(timeline.lanes()).containsExactly("jump");
    }

    @ParameterizedTest
    @CsvSource({
        "MOVE, 13, 10, 8-12",
        "MOVE_START, 11, 30, 15-15",
        "MOVE_END, 15, 20, 11-20",
        "DRAW, 18, 16, 11-18",
        "ERASE, 13, 30, 11-12"
    })
    void aDragShowsAsItGoesAndEscapeCancelsIt(PressDrag.Kind kind, long from, long to, String expected) {
        presses.select("jump", from);
        presses.beginDrag(kind, "jump", from);
        presses.dragTo(to);
        assertThat(jumps()).containsExactly(expected);
        presses.escape();
        presses.endDrag();
        assertThat(jumps()).containsExactly("11-15");
        expect("frame == 40");
    }

    @Test
    void escapeBetweenTheButtonAndTheFirstMoveLeavesThePressAlone() {
        presses.select("jump", 13);
        presses.escape();
        presses.beginDrag(PressDrag.Kind.MOVE, "jump", 13);
        presses.dragTo(30);
        presses.endDrag();
        assertThat(jumps()).containsExactly("11-15");
    }

    @Test
    void theKeysAloneSelectNudgeDrawAndErase() {
        presses.moveLane(1);
        presses.moveLane(timeline.lanes().indexOf("jump"));
        presses.selectNeighbour(false);
        presses.change("Nudge", press -> press.movedBy(-1));
        presses.draw();
        assertThat(jumps()).containsExactly("10-14", "40-40");
        presses.erase();
        run("undo; undo");
        assertThat(jumps()).containsExactly("10-14");
        assertThat(presses.selected()).isEmpty();
    }

    @Test
    void selectedFramesAreCopiedInsertedAndDeleted() {
        run("goto 10");
        for (int i = 0; i < 6; i++) {
            frames.extendSelection(1);
            pulse();
        }
        assertThat(frames.selected()).contains(new FrameRange(11, 16));
        frames.copy();
        frames.paste(false);
        assertThat(jumps()).containsExactly("11-15", "17-21");
        frames.insert();
        assertThat(jumps()).containsExactly("17-21", "23-27");
        frames.paste(true);
        frames.cut();
        assertThat(jumps()).containsExactly("11-15", "17-21");
        assertThat(timeline.play().orElseThrow().take().end()).isEqualTo(46);
    }

    @Test
    void scrubbingSimulatesTheFramesAfterAnEdit() {
        run("goto 20; input jump 2 3 down");
        timeline.seekBy(15);
        pulse();
        expect("frame == 35 and Sun.Spinner.updates == 35");
    }

    @Test
    void markersAreVisitedInTurn() {
        frames.setMarker(5, Optional.of("early"));
        frames.setMarker(30, Optional.of("late"));
        frames.goToMarker(false);
        pulse();
        assertThat(frames.markerAtPlayhead()).contains("late");
        assertThat(frames.nextMarker(false)).contains(5L);
        assertThat(frames.nextMarker(true)).isEmpty();
    }
}
