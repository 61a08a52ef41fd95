package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Animation;
import dev.fermata.api.Body;
import dev.fermata.api.Camera;
import dev.fermata.api.Clip;
import dev.fermata.api.Collider;
import dev.fermata.api.Game;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.player.Player;
import dev.fermata.editor.tool.ToolActions;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.PadControl;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.play.BugReports;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.scene.SpriteSheet;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import java.awt.image.BufferedImage;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.LongStream;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class GameToolsTest extends WindowTest {
    private void set(String id, ComponentType<?> type, Record component) {
        onFx(() -> context()
                .edits()
                .perform("Test", gesture -> gesture.write(new Address.OfPart(id, type), type.toValue(component))));
        pulse(1);
    }

    private ViewTransform view() {
        return fromFx(() -> context().view().transform());
    }

    @Test
    void theViewRidesWithTheCameraIsTheEditorsInPauseAndComesBackOnStop() {
        click(at(-250, 150));
        ViewTransform before = view();
        set("mark", ViewFeature.CAMERA, new Camera(400, 300, 1, "hero", 0, Rect.EMPTY, Vec2.ZERO));
        click("#play");
        robot.press(KeyCode.RIGHT);
        pulse(20);
        robot.release(KeyCode.RIGHT);
        click("#pause");
        assertThat(view().center()).isEqualTo(new Vec2(-210, 150));
        assertThat(colorAt(-220, 160)).isEqualTo("#ff00ff");

        ViewTransform paused = view();
        drag(at(-222, 162), at(-122, 162));
        click("#step");
        // The pointer lands on whole pixels of the screen.
        expect("Mark.world.x > -111 and Mark.world.x < -109");
        assertThat(view()).isEqualTo(paused);
        click("#stop");
        assertThat(view()).isEqualTo(before);
    }

    @Test
    void scrubbingKeepsTheCameraInSight() {
        set("mark", ViewFeature.CAMERA, new Camera(400, 300, 1, "hero", 0, Rect.EMPTY, Vec2.ZERO));
        click("#play");
        robot.press(KeyCode.RIGHT);
        pulse(400);
        robot.release(KeyCode.RIGHT);
        click("#pause");
        onFx(() -> context().playMode().signals().seek.emit(1L));
        pulse(1);
        assertThat(colorAt(-250, 160)).isEqualTo("#ff00ff");
    }

    @Test
    void aBodyThatIsDraggedWhilePlayingStaysUnderThePointerAndGathersNoSpeed() {
        set("hero", PhysicsFeature.BODY, Body.of(Body.Type.DYNAMIC));
        click("#play");
        hold(at(-260, 160), at(-160, 60));
        pulse(120);
        expect("Hero.transform.x == -150 and Hero.transform.y < 52 and Hero.transform.y > 48");
        robot.release(MouseButton.PRIMARY);
        pulse(3);
        expect("Hero.transform.x == -150 and Hero.transform.y < 54 and Hero.body.vy < 50");
    }

    @Test
    void collidersAreReshapedByTheirHandles() {
        set("hero", PhysicsFeature.COLLIDER, Collider.rectangle(40, 40));
        click(at(-260, 160));
        keys(KeyCode.C);
        drag(at(-230, 150), at(-200, 150));
        expect("Hero.collider.width == 70 and Hero.collider.offset.x == 15 and Hero.transform.x == -250");
        shortcut(KeyCode.Z);
        expect("Hero.collider.width == 40");

        set(
                "hero",
                PhysicsFeature.COLLIDER,
                Collider.polygon(List.of(new Vec2(0, -40), new Vec2(40, 40), new Vec2(-40, 40))));
        drag(at(-250, 190), at(-250, 220));
        assertThat(fromFx(() -> context()
                        .selection()
                        .entities()
                        .get(0)
                        .getOrInitial(PhysicsFeature.COLLIDER)
                        .points()))
                .hasSize(4)
                .contains(new Vec2(0, 70));
    }

    @Test
    void theSystemsPanelSwitchesASystem() {
        click("#step");
        command("Systems panel");
        click("#step");
        click("#system-scripts");
        click("#step");
        expect("frame == 2 and Sun.Spinner.updates == 1");
        assertThat(find("#system-transform").isDisabled()).isTrue();
    }

    @Test
    void aPadControlThatIsBoundInTheSettingsGoesToTheGameAndToAStep() {
        command("Project settings");
        onFx(() -> find("#gamepad-right", TextField.class).setText("right bumper"));
        keys(KeyCode.ENTER);
        assertThat(project.resolve("fermata.json")).content().contains("\"right\": [\"Right Bumper\"]");
        click("#step");
        pulse(1);
        pad.put(PadControl.RIGHT_BUMPER, 1.0);
        padPolls.remove().run();
        click("#step");
        expect("frame == 1 and Hero.transform.x == -248");
        click("#play");
        pulse(4);
        expect("Hero.transform.x >= -240");
    }

    @Test
    void aMouseButtonThatIsBoundInTheSettingsGoesToTheGameWithThePointer() {
        command("Project settings");
        click("#listen-right");
        click("#listen-right");
        keys(KeyCode.ENTER);
        assertThat(project.resolve("fermata.json")).content().contains("\"right\": [\"Right\", \"D\", \"Mouse Left\"]");
        click("#play");
        hold(at(0, 0), at(100, 100));
        pulse(4);
        expect("Hero.transform.x == -240 and Sun.transform.x == 0");
        assertThat(fromFx(() -> context().world().editable().world().global(FrameInput.POINTER))
                        .distanceTo(new Vec2(100, 100)))
                .isLessThan(2);
    }

    @Test
    void aClipIsBuiltFromASheetsCells() {
        ImageFile.write(project.resolve("sheet.png"), new BufferedImage(32, 16, BufferedImage.TYPE_INT_ARGB));
        new SpriteSheet(16, 16, 0, 0).save(project.resolve("sheet.png"));
        onFx(context().assets()::rescan);
        set("mark", Components.SPRITE, Sprite.of("sheet.png"));
        set("mark", AnimationFeature.ANIMATION, Animation.of(List.of()));
        click(row("Mark"));
        click("#field-animation-clips");
        for (int cell : new int[] {0, 1, 0}) {
            click(middle(shown("#clip-cells .sheet-cell", Node.class).get(cell)));
        }
        List<Node> frames = shown("#frame-strip .list-cell", Node.class);
        drag(middle(frames.get(1)), middle(frames.get(0)));
        keys(KeyCode.RIGHT);
        click("#frame-duration");
        keys(KeyCode.DIGIT7);
        click(middle(shown("#frame-strip .list-cell", Node.class).get(2)));
        keys(KeyCode.DELETE);
        assertThat(fromFx(() -> context()
                        .world()
                        .clips()
                        .playing(context().selection().entities().get(0))))
                .contains(Clip.of("clip", List.of(new Rect(16, 0, 16, 16), new Rect(0, 0, 16, 16)))
                        .withDurations(List.of(0.0, 0.007)));
        click("#step");
        click("#step");
        expect("Mark.sprite.region.x == 16");
    }

    @Test
    void theGamePlaysAloneInAWindowEvenPastAPause() {
        Workbench bench = Workbench.open(project.resolve("test.scene.json"));
        Player player = fromFx(() -> {
            javafx.stage.Stage alone = new javafx.stage.Stage();
            Player opened = Player.open(alone, bench.playMode());
            opened.offer(new BugReports(
                    bench.playMode(), home.resolve("reports"), () -> LocalDateTime.of(2030, 1, 1, 0, 0)));
            alone.requestFocus();
            return opened;
        });
        robot.targetWindow(player).press(KeyCode.D);
        onFx(() -> LongStream.range(0, 40).forEach(pulse -> {
            if (pulse == 10) {
                bench.signals().pause.emit();
            }
            player.pulse(pulse * 16_666_667);
        }));
        assertThat(bench.editable().world().find("hero").transform().x()).isGreaterThan(-210);
        assertThat(FxImages.color(fromFx(() -> player.snapshot(null, null))
                        .getPixelReader()
                        .getColor(480, 270)))
                .hasToString("#ffcc00");

        robot.type(KeyCode.F8);
        assertThat(Folders.files(home.resolve("reports"))).hasSize(1);
        assertThat(fromFx(() -> player.lookup("#player-notice").isVisible())).isTrue();
    }

    @Test
    void theGamesOwnWindowFollowsTheSettingsAndTheGame() {
        command("Project settings");
        onFx(() -> ((TextField) find("#window-title")).setText("Quest"));
        click("#window-whole-scaling");
        keys(KeyCode.ENTER);
        Workbench bench = Workbench.open(project.resolve("test.scene.json"));
        onFx(() -> {
            javafx.stage.Stage alone = new javafx.stage.Stage();
            Player player = Player.open(alone, bench.playMode());
            assertThat(alone.getTitle()).isEqualTo("Quest");
            player.pulse(0);
            Game game = bench.playMode().current().orElseThrow().game();
            game.window().setTitle("Level 2");
            player.resize(1200, 675);
            player.layout();
            player.pulse(1);
            assertThat(alone.getTitle()).isEqualTo("Level 2");
            // The view of 960 by 540 keeps its size, so its left edge is at 120.
            PixelReader pixels = player.snapshot(null, null).getPixelReader();
            assertThat(pixels.getArgb(119, 100)).isEqualTo(0xff000000).isNotEqualTo(pixels.getArgb(120, 100));
            game.quit();
            assertThat(player.hasQuit()).isTrue();
            alone.close();
        });
    }

    @Test
    void aPathIsDrawnAndItsPointsTakeTheArrowsAndDelete() {
        click(at(-250, 150));
        runAction(ToolActions.MOVE_ALONG_PATH);
        click(at(-250, 50));
        click(at(-150, -50));
        keys(KeyCode.ESCAPE);
        expect("Hero.path.points.size == 3");
        click(at(-250, 50));
        keys(KeyCode.RIGHT);
        expect("Hero.transform.x == -250 and Hero.path.points.size == 3");
        keys(KeyCode.DELETE);
        expect("Hero.path.points.size == 2");
        keys(KeyCode.ESCAPE);
        keys(KeyCode.U);
        click(at(150, -100));
        assertThat(selected()).hasSize(1).doesNotContain("hero");
        expect("Path.path.points.size == 1");
    }
}
