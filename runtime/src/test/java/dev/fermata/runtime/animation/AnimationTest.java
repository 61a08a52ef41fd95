package dev.fermata.runtime.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Entity;
import dev.fermata.runtime.Rig;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnimationTest {
    private static final String SPRITE = """
            'sprite': {}, 'animation': {'clips': [
              {'name': 'walk', 'rate': 60, 'frames': [{'x': 0, 'width': 8, 'height': 8}, {'x': 8, 'width': 8, 'height': 8}, {'x': 16, 'width': 8, 'height': 8}]},
              {'name': 'fall', 'rate': 30, 'loop': false, 'frames': [{'x': 24, 'width': 8, 'height': 8}, {'x': 32, 'width': 8, 'height': 8}]}]}""";

    @TempDir
    Path project;

    @Test
    void thePictureStandsStillInPauseAndEachStepMovesItOneFrame() {
        Rig rig = Rig.of(project, Rig.entity("A", SPRITE)).run("step 2; expect A.sprite.region.x == 8");
        rig.pulse(1_000_000_000);
        rig.run(
                "expect A.sprite.region.x == 8; step; expect A.sprite.region.x == 16; step; expect A.sprite.region.x == 0");
        rig.run("back; expect A.sprite.region.x == 16");
    }

    @Test
    void inAGamePauseOnlyUnpausableClipsGoOn() {
        Rig.of(project, Rig.entity("A", SPRITE), Rig.entity("Menu", SPRITE + ", 'pauseMode': 'always'"))
                .run("step 1; timescale 0; step 2; expect A.sprite.region.x == 0 and Menu.sprite.region.x == 16")
                .run("timescale 1; step; expect A.sprite.region.x == 8");
    }

    @Test
    void anotherClipStartsAtItsBeginningAndOneThatDoesNotLoopEnds() {
        Rig rig = Rig.of(project, Rig.entity("A", SPRITE)).run("step 5");
        Entity entity = rig.game().find("A").orElseThrow();
        entity.playAnimation("fall");
        rig.run("step 2; expect A.sprite.region.x == 24; step");
        assertThat(entity.isAnimationDone()).isFalse();
        rig.run("step 9; expect A.sprite.region.x == 32");
        assertThat(entity.isAnimationDone()).isTrue();
        assertThatThrownBy(() -> entity.playAnimation("wlak")).hasMessageContaining("did you mean walk?");
    }

    @Test
    void aFinishedClipHoldsItsLastPictureUntilItIsRestarted() {
        Rig.script(project, "Faller", """
                public boolean again;
                public boolean done;
                public void update(FrameInfo frame) {
                    entity().playAnimation("fall");
                    if (again) { entity().restartAnimation("fall"); }
                    again = false;
                    done = entity().isAnimationDone();
                }""");
        Rig rig = Rig.of(project, Rig.entity("A", SPRITE, "Faller"))
                .run("step 20; expect A.sprite.region.x == 32 and A.Faller.done == true")
                .run("set A.Faller.again true; step; expect A.sprite.region.x == 24 and A.Faller.done == false")
                .run("step; expect A.sprite.region.x == 24; step; expect A.sprite.region.x == 32")
                .run("step 2; expect A.Faller.done == true");
        String checksum = rig.ask("checksum");
        assertThat(rig.run("goto 10; retake").ask("checksum")).isEqualTo(checksum);
    }

    @Test
    void restartingAlsoSwitchesClipsAndRewindsOneThatLoops() {
        Rig rig = Rig.of(project, Rig.entity("A", SPRITE)).run("step 2");
        Entity entity = rig.game().find("A").orElseThrow();
        entity.restartAnimation("walk");
        rig.run("step; expect A.sprite.region.x == 0");
        entity.restartAnimation("fall");
        rig.run("step; expect A.sprite.region.x == 24");
        assertThatThrownBy(() -> entity.restartAnimation("wlak")).hasMessageContaining("did you mean walk?");
    }
}
