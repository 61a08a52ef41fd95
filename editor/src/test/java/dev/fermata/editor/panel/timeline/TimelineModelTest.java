package dev.fermata.editor.panel.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.panel.ViewModelTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TimelineModelTest extends ViewModelTest {
    private TimelineModel model;

    @BeforeEach
    void createModel() {
        model = new TimelineModel(playMode, updates);
    }

    @Test
    void scrubbingStartsNoPlayAndGoingBackAllowsARetake() {
        model.seekTo(0.5);
        pulse();
        assertThat(model.play()).isEmpty();
        run("step 100");
        assertThat(model.canRetake()).isFalse();
        model.seekTo(model.range().fractionOf(25));
        pulse();
        expect("frame == 25");
        assertThat(model.canRetake()).isTrue();
    }

    @Test
    void aZoomedRangeFollowsThePlayheadAndEndsWithThePlay() {
        run("step 100");
        VisibleRange whole = model.range();
        model.zoom(0, 20);
        pulse();
        assertThat(model.range().fractionOf(100)).isGreaterThan(1);
        run("step");
        assertThat(model.range().fractionOf(101)).isBetween(0.0, 1.0);
        run("stop");
        assertThat(model.range()).isEqualTo(whole);
    }

    @Test
    void theLastLaneCountsTheActionsThatDoNotFit() {
        run("press right; step 2; press jump; step 2; press fire; step 2");
        assertThat(model.laneLabels(3)).containsExactly("right", "jump", "fire");
        assertThat(model.laneLabels(2)).containsExactly("right", "jump  +1");
        assertThat(model.laneLabels(0)).isEmpty();
    }

    @Test
    void aLaneNamesAPartialStrengthAtThePlayhead() {
        run("press right 0.25; step 2; press right; step 2");
        assertThat(model.laneLabels(1)).containsExactly("right");
        run("goto 2");
        assertThat(model.laneLabels(1)).containsExactly("right  0.25");
    }

    @Test
    void aCurveShowsItsValueAndAHandEditItsFrame() {
        run("plot Sun.transform.rotation; step 10; set Hero.transform.x 1");
        assertThat(model.curves()).extracting(model::labelOf).containsExactly("Sun.transform.rotation  30");
        assertThat(model.describe(0, 0.1)).isEqualTo("Frame 10: edited by hand");
        model.removeCurve(model.curves().get(0).path());
        pulse();
        assertThat(model.curves()).isEmpty();
    }

    @Test
    void aSearchFromTheConsoleOpensTheBarUntilItIsClosed() {
        FrameSearchModel search = new FrameSearchModel(playMode, updates);
        run("step 20; find Sun.Spinner.updates == 5 or Sun.Spinner.updates == 15");
        assertThat(search.isOpen()).isTrue();
        assertThat(search.position()).isEqualTo("1 of 2");
        search.findAgain(true);
        pulse();
        expect("frame == 15");
        assertThat(search.position()).isEqualTo("2 of 2");
        search.close();
        run("step");
        assertThat(search.isOpen()).isFalse();
    }

    @Test
    void framesGrowToTheRightEvenInATimelineThatIsNarrowerThanItsInsets() {
        FrameAxis narrow = new FrameAxis(VisibleRange.whole(0), 20);
        assertThat(narrow.frameAt(1)).isGreaterThan(narrow.frameAt(0));
        FrameAxis usual = new FrameAxis(VisibleRange.whole(0), 636);
        assertThat(usual.xOf(150)).isEqualTo(168);
        assertThat(usual.frameAt(168)).isEqualTo(150);
    }
}
