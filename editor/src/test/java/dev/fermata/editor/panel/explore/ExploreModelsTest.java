package dev.fermata.editor.panel.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.TakeWindows;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.explore.Square;
import dev.fermata.runtime.explore.TimingWindow;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.take.Takes;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Scripts;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExploreModelsTest extends ViewModelTest {
    /** The hero walks along one line, up to the mark. Line 6 fails far to the left. */
    private static final String WALKER = """
            import dev.fermata.api.*;
            public class Walker extends Script {
                public void update(FrameInfo frame) {
                    double x = entity().position().x() + (input().held("right") ? 8 : 0) - (input().held("left") ? 8 : 0);
                    if (x < game().find("Mark").orElseThrow().position().x()) { entity().setPosition(x, 150); }
                    if (x < -400) { throw new IllegalStateException("too far"); }
                }
            }
            """;

    private ExploreModel explorer;
    private FindingsModel findings;

    @BeforeEach
    void letTheHeroWalk() {
        SafeFile.write(spinner.resolveSibling("Walker.java"), WALKER);
        project.scripts().refresh();
        pulse();
        EntityNode hero = entity("hero");
        edits.perform(
                "Add",
                gesture -> gesture.write(hero, Components.SCRIPTS, Scripts.NONE.with(Scripts.NONE.newEntry("Walker"))));
        explorer = new ExploreModel(playMode, () -> 1500, updates);
        findings = new FindingsModel(playMode, explorer, updates);
    }

    @Test
    void anEditMakesTheMapOldAndItsRenewalShowsWhatWasLostAndGained() {
        explore(MapStart.ofScene(playMode), "Hero.transform.x > 200");
        Square far = explorer.map().nearest(new Vec2(200, 150), 0).orElseThrow();
        assertThat(playMode.takes().all()).extracting(Takes.Entry::name).containsExactlyInAnyOrder("goal-1", "fault-2");

        run("set Mark.transform.x 0");
        assertThat(explorer.isOld()).isTrue();
        renew();
        assertThat(explorer.isOld()).isFalse();
        assertThat(explorer.lost()).contains(far);
        assertThat(findings.rows().get(0).text()).contains("not found in");

        run("pause; step 3; set Mark.transform.x 250");
        renew();
        assertThat(explorer.gained()).contains(far);
        assertThat(explorer.lost()).isEmpty();
    }

    @Test
    void aRouteFromThePausedFrameKeepsWhatLedThere() {
        run("press left; step 10; release left");
        explore(MapStart.atPlayhead(playMode), "");
        findings.playTo(explorer.map().nearest(new Vec2(100, 150), 0).orElseThrow());
        pulse();
        pulse();

        Play play = playMode.current().orElseThrow();
        assertThat(play.isRetaking()).isTrue();
        expect("frame == 10 and Hero.transform.x == -330");
        run("step " + (play.take().end() - 10));
        expect("Hero.transform.x >= 96 and Hero.transform.x < 112");
    }

    @Test
    void aMapCanBeginAtAPlaysFrameZero() {
        run("press left; step 10; goto 0");
        explore(MapStart.atPlayhead(playMode), "");
        assertThat(explorer.map().nearest(new Vec2(100, 150), 0)).isPresent();
    }

    @Test
    void aFaultOpensAtItsFrame() {
        explore(MapStart.ofScene(playMode), "");
        FindingsModel.Row fault = findings.rows().get(0);
        assertThat(fault.text()).contains("Walker.java:6");

        findings.open(fault.take().orElseThrow());
        pulse();

        expect("frame == 19 and Hero.transform.x < -400");
        assertThat(playMode.takes()
                        .toSave(playMode.takes().current().orElseThrow())
                        .fault())
                .isPresent();
    }

    @Test
    void timingWindowsLastUntilTheTakeChanges() {
        TakeWindows windows = new TakeWindows();
        TimingModel timing = new TimingModel(playMode, windows, updates);
        run("step 20; press right; step 10; release right; goal Hero.transform.x > -190");

        timing.measure();
        pulse();
        assertThat(windows.all()).extracting(TimingWindow::later).containsExactly(new TimingWindow.Side(2, true));
        run("goto 5");
        assertThat(windows.all()).hasSize(1);
        run("input right 1 2 down");
        assertThat(windows.all()).isEmpty();
    }

    private void explore(MapStart start, String goal) {
        explorer.explore(start, goal, "");
        pulse();
        pulse();
    }

    private void renew() {
        updates.tick(ExploreModel.RENEWAL_DELAY);
        pulse();
    }
}
