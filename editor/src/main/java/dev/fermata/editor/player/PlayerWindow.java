package dev.fermata.editor.player;

import dev.fermata.editor.ui.FxImages;
import dev.fermata.runtime.engine.EngineCommand;
import dev.fermata.runtime.engine.WindowState;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.WindowSettings;
import dev.fermata.runtime.world.World;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;

/** Keeps a stage's title, icon and full screen as the project and the running game ask. */
final class PlayerWindow {
    private final Stage stage;
    private final PlayMode playMode;
    private final OpenProject project;

    /** What the stage was last told, or has itself reported. */
    private boolean fullScreen;

    PlayerWindow(Stage stage, PlayMode playMode) {
        this.stage = stage;
        this.playMode = playMode;
        project = playMode.document().project();
        showIcon(project.settings().window().icon());
        showTitle();
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    }

    WindowSettings settings() {
        return project.settings().window().with(world().global(WindowState.TYPE));
    }

    /** Call this after each pulse of the game. */
    void update() {
        if (playMode.current().isEmpty()) {
            return;
        }
        showTitle();
        if (stage.isFullScreen() != fullScreen) {
            // The player has pressed F11 or used the window's frame, and the game's options should show that.
            fullScreen = stage.isFullScreen();
            playMode.input().send(new EngineCommand.FullScreen(fullScreen));
        } else if (settings().fullScreen() != fullScreen
                && playMode.input().waiting().isEmpty()) {
            fullScreen = !fullScreen;
            stage.setFullScreen(fullScreen);
        }
    }

    private World world() {
        return playMode.activeWorld().editable().world();
    }

    private void showTitle() {
        String title = settings().title();
        stage.setTitle(title.isEmpty() ? Folders.name(project.folder().root()) : title);
    }

    private void showIcon(String icon) {
        if (icon.isEmpty()) {
            return;
        }
        try {
            stage.getIcons()
                    .setAll(FxImages.convert(ImageFile.read(project.folder().resolve(icon))));
        } catch (BadInput unreadable) {
            playMode.document().messages().emit(unreadable.problem().asWarning());
        }
    }
}
