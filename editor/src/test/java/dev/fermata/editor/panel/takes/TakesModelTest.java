package dev.fermata.editor.panel.takes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.play.TakeRuns;
import dev.fermata.runtime.take.TakeComparison;
import dev.fermata.runtime.take.Takes;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TakesModelTest extends ViewModelTest {
    private final BooleanProperty ghosts = new SimpleBooleanProperty();
    private TakesModel model;

    /** The sun stands still after frame 5 of take 1, and turns throughout take 2. */
    @BeforeEach
    void playTwoTakes() {
        model = new TakesModel(playMode, ghosts, updates);
        model.setListShown(true);
        run("step 5; set Sun.Spinner.speed 0; step 15; goto 3; resume; step 9");
    }

    private TakeRuns runs() {
        return playMode.current().orElseThrow().takeRuns();
    }

    @Test
    void theListHasBranchesLengthsAndGoals() {
        run("goal Sun.transform.rotation > 20");
        pulse();
        assertThat(model.rows())
                .extracting(row -> String.join("; ", row.take().title(), row.length(), row.branch(), row.goals()))
                .containsExactly(
                        "Take 2; 12 frames; from take 1 at frame 3; 1 of 1 goal met",
                        "Take 1; 20 frames; ; 0 of 1 goal met");
    }

    @Test
    void ghostsShowOnlyWhenAskedFor() {
        assertThat(runs().ghosts()).isEmpty();
        ghosts.set(true);
        pulse();
        assertThat(runs().ghosts()).extracting(Takes.Entry::number).containsExactly(1);
    }

    @Test
    void aComparisonPlotsBothTakesAndEndsWhenOneReturnsToTheOther() {
        Takes.Entry first = playMode.takes().get(1);
        model.toggleComparison(first);
        pulse();
        pulse();
        TakeComparison found = model.comparison().orElseThrow();
        assertThat(found.frame()).isEqualTo(5);
        model.plot(found.fields().get(0));
        pulse();
        assertThat(runs().comparedCurve(ValuePath.of("Sun.Spinner.speed"))
                        .orElseThrow()
                        .at(9))
                .isZero();

        model.returnTo(first);
        pulse();
        assertThat(model.compared()).isEmpty();
    }

    @Test
    void theLastTakePlaysAgainAfterStopAndAnEmptyPlayIsNotListed() {
        run("stop; play; stop");
        assertThat(model.rows()).hasSize(2);
        model.playLastAgain();
        pulse();
        expect("state == playing and frame == 0");
        run("step 99");
        expect("frame == 12");
    }
}
