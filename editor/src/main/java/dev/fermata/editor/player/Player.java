package dev.fermata.editor.player;

import dev.fermata.api.Camera;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.gamepad.Gamepads;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.CanvasPane;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.viewport.GameControls;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.editor.viewport.ScenePainter;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Quit;
import dev.fermata.runtime.play.BugReports;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.play.SoundOutput;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.world.Components;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** Shows a game through its camera, and gives it the keys and the mouse. Nothing here can pause it or look back. */
public final class Player extends CanvasPane {
    /** A small view opens at the largest whole multiple of its size that is no wider than this. */
    private static final double USUAL_WIDTH = 1280;

    /** On macOS F11 shows the desktop, and Ctrl+Cmd+F is the usual key. */
    private static final List<KeyCombination> FULL_SCREEN =
            List.of(KeyCombination.keyCombination("F11"), KeyCombination.keyCombination("Ctrl+Meta+F"));

    private static final List<KeyCombination> REPORT =
            List.of(KeyCombination.keyCombination("F8"), KeyCombination.keyCombination("Ctrl+Meta+B"));

    private final PlayMode playMode;
    private final PlayerWindow window;
    private final DrawListBuilder builder;
    private final GameControls controls;
    private final SoundOutput sound;
    private final ScenePainter painter = new ScenePainter(new FxImages());
    private @Nullable Vec2 mouse;
    private boolean reportKeyDown;

    /** Fills the stage with the game, and shows it. */
    public static Player open(Stage stage, PlayMode playMode) {
        Player player = new Player(playMode, new PlayerWindow(stage, playMode));
        Camera camera =
                playMode.activeWorld().editable().transforms().shownView().camera();
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double fits = 0.9 * Math.min(screen.getWidth() / camera.width(), screen.getHeight() / camera.height());
        double scale = fits < 1 ? fits : Math.max(1, Math.floor(Math.min(fits, USUAL_WIDTH / camera.width())));
        Scene scene = new Scene(player, camera.width() * scale, camera.height() * scale);

        scene.setOnKeyPressed(event -> {
            if (FULL_SCREEN.stream().anyMatch(keys -> keys.match(event))) {
                stage.setFullScreen(!stage.isFullScreen());
            }
            player.controls.press(event.getCode().getName());
        });
        scene.setOnKeyReleased(event -> player.controls.release(event.getCode().getName()));
        stage.focusedProperty().subscribe(player.controls::releaseAll);
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> player.sound.close());
        stage.setScene(scene);
        OpeningSize.show(stage);
        return player;
    }

    private Player(PlayMode playMode, PlayerWindow window) {
        this.window = window;
        this.playMode = playMode;
        OpenProject project = playMode.document().project();
        builder = project.assets().newDrawListBuilder();
        controls = new GameControls(playMode);
        sound = new SoundOutput(playMode);
        playMode.limitHistory(0);
        GameControls.unknown(project).forEach(playMode.document().messages()::emit);
        addEventHandler(MouseEvent.ANY, event -> mouse = new Vec2(event.getX(), event.getY()));
        setOnMousePressed(event -> controls.press(GameControls.nameOf(event.getButton())));
        setOnMouseReleased(event -> controls.release(GameControls.nameOf(event.getButton())));
    }

    /** Lets the player ask for a bug report, and shows where each report has gone. */
    public void offer(BugReports reports) {
        PlayerNotice notice = new PlayerNotice(this);
        getChildren().add(notice);
        reports.notices().connect(notice::show);
        // A key that is held repeats its press, but not its release.
        getScene().addEventHandler(KeyEvent.KEY_RELEASED, event -> reportKeyDown = false);
        getScene().addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (!reportKeyDown && REPORT.stream().anyMatch(keys -> keys.match(event))) {
                reportKeyDown = true;
                reports.write();
            }
        });
    }

    /** Call this before each pulse. SDL begins to load once the game runs, so that it doesn't delay the first picture. */
    public void follow(Gamepads gamepads) {
        if (getScene().getWindow().isFocused() && playMode.loop().state().frame() > 1) {
            controls.follow(gamepads.state());
        }
    }

    /** Call this once for each redraw, with the wall time in nanoseconds. */
    public void pulse(long now) {
        // The game resumes even after Debug.pause() or a failed script, since this window has no play controls.
        if (playMode.loop().state().mode() != LoopState.Mode.PLAYING
                && playMode.loop().isSettled()) {
            playMode.signals().play.emit();
        }
        if (mouse != null) {
            playMode.input().point(view().toWorld(mouse));
        }
        playMode.pulse(now);
        playMode.activeWorld().editable().transforms().setBlend(playMode.loop().blend());
        sound.pulse(false);
        window.update();
        invalidate();
        paintIfStale();
    }

    /** Whether a script has ended the game, so that the window should close. */
    public boolean hasQuit() {
        return Quit.isDone(playMode.activeWorld().editable().world());
    }

    @Override
    protected void paint(GraphicsContext graphics) {
        EditableWorld editable = playMode.activeWorld().editable();
        Rect region = editable.transforms().shownView().region();
        painter.paint(
                graphics,
                editable.world().global(Components.SETTINGS).background(),
                builder.drawList(editable.world(), editable.transforms(), region, view().zoom() * pixelScale()),
                view().toScreen());
        graphics.setFill(javafx.scene.paint.Color.BLACK);
        OutlinePainter.fillOutside(graphics, view().toScreen().apply(region));
    }

    private ViewTransform view() {
        GameView shown = playMode.activeWorld().editable().transforms().shownView();
        ViewTransform fitting = ViewTransform.of(shown.region(), new Vec2(getWidth(), getHeight()));
        return window.settings().wholeScaling()
                ? fitting.withWholeScale(pixelScale() / shown.camera().zoom())
                : fitting;
    }
}
