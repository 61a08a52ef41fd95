package dev.fermata.runtime.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.api.image.NineSlice;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.render.Figure;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The zoo's menu has Resume, a disabled button, Full beside Whole, and Back. */
class ButtonsTest {
    private static Rig rig;

    @BeforeAll
    static void open(@TempDir Path project) {
        rig = new Rig(Rig.zooScene(project, "menus"));
    }

    @BeforeEach
    void openTheMenu() {
        rig.run("stop; play; point 0 0; step");
        tap("confirm");
    }

    private static void tap(String... actions) {
        for (String action : actions) {
            rig.run("press " + action + "; step; release " + action + "; step");
        }
    }

    private static String heard() {
        assertThat(rig.said(Message.Level.ERROR)).isEmpty();
        return rig.ask("get Menu.Options.heard").replace("\"", "").strip();
    }

    private static Color fillOf(String id) {
        List<Drawing> drawn = rig.bench
                .openProject()
                .assets()
                .newDrawListBuilder()
                .of(rig.node(id), rig.bench.editable().transforms());
        return ((Figure.Primitive) drawn.get(0).figure()).shape().fill();
    }

    @Test
    void theFocusMovesByPlaceSkipsWhatItCannotReachAndWrapsAround() {
        assertThat(rig.game().isPaused()).isTrue();
        tap("right", "down", "right", "right", "down", "down", "up");
        assertThat(heard()).isEqualTo("Resume Full Whole Full Back Resume Back");
    }

    @Test
    void confirmClicksTheFocusedButtonAndARoutineSeesIt() {
        tap("down", "confirm");
        assertThat(rig.game().window().isFullScreen()).isTrue();
        assertThat(List.of(fillOf("full"), fillOf("corner"))).containsExactly(Color.WHITE, Color.of("#999999"));
        tap("down", "confirm", "confirm");
        assertThat(heard()).isEqualTo("Resume Full Full! Back Back! Resume Resume!");
        rig.run("expect Menu.Options.awaited == \"Full\"");
        assertThat(rig.game().isPaused()).isFalse();
        assertThat(rig.game().buttons().focused()).isEmpty();
    }

    @Test
    void onlyAButtonThatKeysCannotReachCountsAsAUseOfThePointer() {
        assertThat(rig.play().inputUse().hasReadPointer()).isTrue();
        rig.play().inputUse().clear();
        rig.run("destroy Corner; destroy Hud; step 2");
        assertThat(rig.play().inputUse().hasReadPointer()).isFalse();
    }

    @Test
    void thePressThatShowsAButtonDoesNotClickIt() {
        rig.run("set Menu.visible false; press confirm; step");
        assertThat(heard()).isEqualTo("Resume");
    }

    @Test
    void thePointerFocusesWhenItMovesAndClicksWhenReleasedOnTheSameButton() {
        rig.run("point 40 0; step");
        tap("up");
        rig.run("point 41 0; step; press click; step; point -40 0; step; release click; step");
        assertThat(heard()).isEqualTo("Resume Whole Resume Whole Full");
        rig.run("point 55 -40; step");
        tap("click");
        assertThat(heard()).endsWith("Full Resume Resume!");
    }

    @Test
    void aButtonThatIsNotFocusableLightsUnderThePointerAndAPausedOneIsDead() {
        rig.run("point -200 0; step");
        tap("click");
        assertThat(rig.game().buttons().clicked()).isEmpty();
        rig.run("point 200 -40; step");
        assertThat(fillOf("corner")).isEqualTo(Color.WHITE);
        tap("click");
        assertThat(heard()).isEqualTo("Resume Corner!");
    }

    @Test
    void thePointerHitsASpriteOrAPanelWhereItsPivotPutsIt() {
        Sprite sprite = Sprite.of("a.png").withRegion(new Rect(8, 8, 20, 10)).withPivot(new Vec2(0, 1));
        EntityData button = EntityData.named("a", "A").with(Components.SPRITE, sprite);
        assertThat(ButtonArea.of(button, text -> Rect.EMPTY)).contains(new Rect(0, -10, 20, 10));
        EntityData panel = button.with(Components.SPRITE, sprite.withFlip(true, false))
                .with(MenuFeature.NINE_SLICE, NineSlice.of(100, 30, 2));
        assertThat(ButtonArea.of(panel, text -> Rect.EMPTY)).contains(new Rect(-100, -30, 100, 30));
    }

    @Test
    void focusAndTheWindowRewind() {
        long opened = rig.frame();
        tap("down", "confirm");
        rig.run("goto " + opened);
        assertThat(rig.game().buttons().focused().orElseThrow().name()).isEqualTo("Resume");
        assertThat(rig.game().window().isFullScreen()).isFalse();
    }
}
