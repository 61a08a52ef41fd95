package dev.fermata.editor.app;

import dev.fermata.editor.ui.ControlClick;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.editor.ui.Theme;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The window. It holds one {@link Workspace} at a time, and replaces it when another scene opens. */
final class EditorWindow {
    private final Stage stage;
    private final Environment environment;
    private final Dialogs dialogs = new Dialogs();
    private final ErrorLog errors;
    private final Scene scene = new Scene(dialogs);
    private Workspace workspace;

    EditorWindow(Stage stage, Environment environment, ParsedScene parsed) {
        this.stage = stage;
        this.environment = environment;

        errors = new ErrorLog(environment.folders());
        environment
                .settings()
                .lightTheme()
                .subscribe(light -> environment.settings().theme().apply());
        scene.getStylesheets().add(Theme.styleSheet());
        stage.setScene(scene);
        workspace = install(parsed);
        if (environment.desktop().system() == OperatingSystem.MAC) {
            scene.addEventFilter(MouseEvent.ANY, new ControlClick(() -> !workspace.isHeldForGame(KeyCode.CONTROL)));
        }
        // This filter is on the stage, because the scene gives Alt and a letter to the menus before its own filters see
        // them.
        stage.addEventFilter(KeyEvent.ANY, event -> {
            if (!dialogs.isAsking() || event.getEventType() == KeyEvent.KEY_RELEASED) {
                workspace.handle(event);
            }
        });
        stage.focusedProperty().subscribe((was, focused) -> workspace.focusChanged(focused));
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
    }

    Workspace workspace() {
        return workspace;
    }

    void show() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        DoubleProperty width = environment.settings().number("windowWidth", 1440);
        DoubleProperty height = environment.settings().number("windowHeight", 900);
        BooleanProperty maximized = environment
                .settings()
                .flag("windowMaximized", width.get() >= screen.getWidth() || height.get() >= screen.getHeight());
        Runnable size = () -> {
            stage.setWidth(Math.min(width.get(), screen.getWidth()));
            stage.setHeight(Math.min(height.get(), screen.getHeight()));
        };
        size.run();
        stage.setMinWidth(Math.min(800, screen.getWidth()));
        stage.setMinHeight(Math.min(500, screen.getHeight()));
        stage.show();
        // Some window managers, Openbox among them, ignore the size that is set before the window shows.
        size.run();
        stage.setMaximized(maximized.get());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            maximized.set(stage.isMaximized());
            if (!stage.isMaximized()) {
                width.set(stage.getWidth());
                height.set(stage.getHeight());
            }
            workspace.close();
        });
    }

    /** Call this once for each redraw, with the wall time in nanoseconds. Nothing that goes wrong in it ends the editor. */
    void pulse(long now) {
        try {
            workspace.pulse(now);
            stage.setTitle(workspace.title());
        } catch (RuntimeException | StackOverflowError failure) {
            report(failure);
        }
    }

    /** Whether anything goes on that the next pulse may show. */
    boolean isBusy() {
        return workspace.isBusy();
    }

    /** Tells the user of an uncaught exception. */
    void report(Throwable failure) {
        errors.describe(failure).ifPresent(workspace.document().messages()::emit);
    }

    /** Opens a scene, a project or a recording in the background. If it can't be read, the open scene stays as it is. */
    void open(Path sceneOrProject) {
        if (Folders.name(sceneOrProject).endsWith(Recording.ENDING)) {
            workspace.document().tasks().start("Opening", () -> RecordingFile.read(sceneOrProject), this::replay);
        } else {
            open(sceneOrProject, () -> {});
        }
    }

    private void replay(Recording recording) {
        if (recording.scene().equals(workspace.document().file())) {
            workspace.replay(recording);
        } else {
            open(recording.scene(), () -> workspace.replay(recording));
        }
    }

    private void open(Path sceneOrProject, Runnable then) {
        workspace
                .document()
                .tasks()
                .start(
                        "Opening",
                        () -> {
                            ParsedScene parsed = ParsedScene.read(Project.sceneFor(sceneOrProject));
                            Project.of(parsed.file()).settings();
                            return parsed;
                        },
                        parsed -> switchTo(parsed, then));
    }

    void quit() {
        workspace.confirmClose(stage::close);
    }

    /** Asks about unsaved work only now, so that edits made while the scene was read are covered too. */
    private void switchTo(ParsedScene parsed, Runnable then) {
        Platform.runLater(() -> workspace.confirmClose(() -> {
            Workspace old = workspace;

            // The question may have ended in a save of this very file.
            workspace = install(parsed.file().equals(old.document().file()) ? ParsedScene.read(parsed.file()) : parsed);

            old.close();
            then.run();
        }));
    }

    private Workspace install(ParsedScene parsed) {
        Workspace next = new Workspace(parsed, environment, dialogs, this::open, this::quit);
        dialogs.setContent(next.root());
        // Menus register their accelerators, and the menu bar takes F10. They are cleared because Shortcuts handles all
        // keys.
        next.root().applyCss();
        scene.getAccelerators().clear();
        next.viewport().requestFocus();
        environment.settings().addRecent(parsed.file());
        return next;
    }
}
