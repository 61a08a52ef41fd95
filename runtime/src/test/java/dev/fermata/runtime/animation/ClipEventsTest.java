package dev.fermata.runtime.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.aseprite.SpriteWriter;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.render.Images;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClipEventsTest {
    /** The pictures last one, three and two frames. */
    private static final String WALKER = """
            'sprite': {}, 'animation': {'clips': [
              {'name': 'walk', 'rate': 60, 'durations': [0, 0.05, 0.0333333333], 'frames': [{'x': 0}, {'x': 8}, {'x': 16}],
               'events': [{'name': 'a'}, {'frame': 2, 'name': 'c'}, {'frame': 9, 'name': 'never'}]},
              {'name': 'hit', 'rate': 600, 'loop': false, 'frames': [{'x': 24}, {'x': 32}], 'events': [{'frame': 1, 'name': 'end'}]}]}""";

    @TempDir
    Path project;

    @Test
    void eachPictureHasItsTimeAndItsEventIsHeardOnceWhenItFirstShows() {
        Rig rig = listening(WALKER);
        rig.run("step; expect A.sprite.region.x == 0; step; expect A.sprite.region.x == 8");
        rig.run("step 2; expect A.sprite.region.x == 8 and A.Listener.heard == \"a1 \"");
        rig.run("step; expect A.sprite.region.x == 16; step 2; expect A.sprite.region.x == 0");
        rig.run("expect A.Listener.heard == \"a1 c5 a7 \"; back 3; expect A.Listener.heard == \"a1 \"");
        rig.run("set A.animation.speed 0; step 5; expect A.Listener.heard == \"a1 c5 \"");
    }

    @Test
    void aSkippedPictureIsHeardAndARestartedClipIsHeardAgain() {
        Rig rig = listening(WALKER).run("set A.animation.playing hit; step 3; expect A.Listener.heard == \"end1 \"");
        rig.game().find("A").orElseThrow().restartAnimation("hit");
        rig.run("step 3; expect A.Listener.heard == \"end1 end4 \"");
    }

    @Test
    void tagsAreClipsAndSavingTheFileChangesTheGameFromThatFrameOn() {
        Path file = SpriteWriter.hero(50).save(project.resolve("hero.aseprite"));
        Rig rig = listening("'sprite': {'image': 'hero.aseprite'}, 'animation': {'playing': 'run'}");
        assertThat(rig.bench.sceneProblems()).isEmpty();
        rig.run("step 4; expect A.sprite.region.x == 4 and A.Listener.heard == \"step4 \"; step");
        Images images = rig.bench.openProject().assets().images();
        assertThat(images.whole("hero.aseprite").getRGB(4, 0)).isEqualTo(0xff0000ff);

        SpriteWriter.hero(1000).dot(0, 0xffffffff).save(file);
        rig.bench.openProject().refresh();
        rig.pulse(Rig.PULSE);
        assertThat(images.whole("hero.aseprite").getRGB(4, 0)).isEqualTo(0xffffffff);
        String later = rig.run("step 5; expect A.sprite.region.x == 2").ask("checksum");
        assertThat(rig.run("goto 0; retake").ask("checksum")).isEqualTo(later);
        assertThatThrownBy(() -> rig.game().find("A").orElseThrow().playAnimation("idel"))
                .hasMessageContaining("did you mean idle?");
    }

    private Rig listening(String components) {
        SafeFile.write(project.resolve("scripts/Listener.java"), """
                import dev.fermata.api.*;
                public class Listener extends Script implements dev.fermata.api.animation.AnimationListener {
                    String heard = "";
                    long number;
                    public void update(FrameInfo frame) { number = frame.number(); }
                    public void onAnimationEvent(String clip, String event) { heard += event + number + " "; }
                }""");
        return Rig.of(project, Rig.entity("A", components, "Listener")).run("play");
    }
}
