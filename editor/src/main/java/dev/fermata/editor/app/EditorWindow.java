package dev.fermata.editor.app;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.file.SampleProjects;
import dev.fermata.editor.ui.ControlClick;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.dock.DockArea;
import dev.fermata.editor.ui.dock.Layout;
import dev.fermata.runtime.document.Recovery;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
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
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** The window. It holds the tabs of one project at a time, with the panels docked around them. */
final class EditorWindow {
    private final Stage stage;
    private final Environment environment;
    private final Dialogs dialogs = new Dialogs();
    private final ErrorLog errors;
    private final WindowFrame frame = new WindowFrame();
    private final DockArea docks = new DockArea();
    private final Layouts layouts;
    private DocumentTabs tabs;
    private TabStore tabStore;

    EditorWindow(Stage stage, Environment environment, ParsedScene parsed) {
        this.stage = stage;
        this.environment = environment;

        errors = new ErrorLog(environment.folders());
        environment
                .settings()
                .lightTheme()
                .subscribe(light -> environment.settings().theme().apply());
        // A scene without a size would first be laid out and painted at its content's preferred one.
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(
                dialogs,
                Math.min(storedWidth().get(), screen.getWidth()),
                Math.min(storedHeight().get(), screen.getHeight()));
        scene.getStylesheets().add(Theme.styleSheet());
        stage.setScene(scene);
        frame.setDocks(docks.node());
        Focus.onUnusedEscape(docks.node(), () -> workspace().requestFocus());
        layouts = new Layouts(docks, environment.settings(), () -> workspace().requestFocus());
        openProject(parsed);
        layouts.apply(new Layout(layouts.last().docked(), List.of()));
        // In a scene, each step of the arranging would style the panels again.
        dialogs.setContent(frame);
        frame.clearAccelerators();
        workspace().requestFocus();
        if (environment.desktop().system() == OperatingSystem.MAC) {
            scene.addEventFilter(
                    MouseEvent.ANY, new ControlClick(() -> !workspace().isHeldForGame(KeyCode.CONTROL)));
        }
        takeKeysOf(stage);
        docks.windowCreated().connect(this::takeKeysOf);
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
    }

    /** The views of the active document. */
    Workspace workspace() {
        return tabs.active().workspace();
    }

    DocumentTabs tabs() {
        return tabs;
    }

    void show() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        DoubleProperty width = storedWidth();
        DoubleProperty height = storedHeight();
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
        // Floating panels can open only once their owner shows.
        Optional.of(layouts.last()).filter(last -> !last.floating().isEmpty()).ifPresent(layouts::apply);
        environment.settings().problem().ifPresent(workspace().document().messages()::emit);
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            maximized.set(stage.isMaximized());
            if (!stage.isMaximized()) {
                width.set(stage.getWidth());
                height.set(stage.getHeight());
            }
            tabs.closeProject();
        });
    }

    /** Call this once for each redraw, with the wall time in nanoseconds. Nothing that goes wrong in it ends the editor. */
    void pulse(long now) {
        try {
            if (Window.getWindows().stream().anyMatch(Window::isFocused)) {
                workspace().follow(environment.gamepads());
            }
            tabs.pulse(now);
            tabStore.store();
            layouts.store();
            stage.setTitle(workspace().title());
        } catch (RuntimeException | StackOverflowError failure) {
            report(failure);
        }
    }

    /** Whether anything goes on that the next pulse may show. */
    boolean isBusy() {
        return tabs.isBusy();
    }

    /** Tells the user of an uncaught exception. */
    void report(Throwable failure) {
        errors.describe(failure).ifPresent(workspace().document().messages()::emit);
    }

    /** Opens a document, a project or a recording in the background. If it can't be read, the tabs stay as they are. */
    void open(Path given) {
        if (Folders.name(given).endsWith(Recording.ENDING)) {
            List<Project> known = environment.settings().recentProjects();
            inBackground(
                    given,
                    () -> RecordingFile.read(given, known),
                    recording -> open(recording.scene(), () -> workspace().replay(recording)));
        } else {
            open(given, () -> {});
        }
    }

    void takeTour() {
        open(
                new SampleProjects(environment.samples(), environment.folders()).first(),
                () -> workspace().beginTour());
    }

    void quit() {
        tabs.confirmClose(tabs.all(), stage::close);
    }

    private DoubleProperty storedWidth() {
        return environment.settings().number("windowWidth", 1440);
    }

    private DoubleProperty storedHeight() {
        return environment.settings().number("windowHeight", 900);
    }

    private void open(Path given, Runnable then) {
        Optional<DocumentTab> present =
                tabs.find(given).filter(tab -> isOfThisProject(tab.document().file()));
        if (present.isPresent()) {
            tabs.activate(present.get());
            then.run();
            return;
        }
        inBackground(
                given,
                () -> {
                    ParsedScene parsed = ParsedScene.readDocument(Project.sceneFor(given));
                    Project.of(parsed.file()).settings();
                    return parsed;
                },
                parsed -> Platform.runLater(() -> showOpened(parsed, then)));
    }

    private <T> void inBackground(Path file, Callable<T> read, Consumer<T> then) {
        workspace().document().tasks().start("Opening " + Folders.name(file), read, then);
    }

    /** Asks about unsaved work only now, so that edits made while the scene was read are covered too. */
    private void showOpened(ParsedScene parsed, Runnable then) {
        if (isOfThisProject(parsed.file())) {
            tabs.activate(tabs.add(parsed));
            then.run();
            return;
        }
        tabs.confirmClose(tabs.all(), () -> {
            DocumentTabs old = tabs;
            // The question may have ended in a save of this very file.
            openProject(old.find(parsed.file()).isPresent() ? ParsedScene.readDocument(parsed.file()) : parsed);
            old.removeTabs();
            old.closeProject();
            workspace().requestFocus();
            then.run();
        });
    }

    /** Without a settings file a scene's project is its folder, but a prefab in a folder below still belongs to this one. */
    private boolean isOfThisProject(Path file) {
        Project open = tabs.project().folder();
        Project own = Project.of(file);
        return own.equals(open)
                || (open.contains(file)
                        && !FileKind.SCENE.names(file)
                        && !Files.exists(own.settingsFile().file()));
    }

    private void openProject(ParsedScene first) {
        SharedParts shared = SharedParts.open(Project.of(first.file()), environment.services());
        Feature ofWindow = new WindowFeature(this, docks, layouts);
        tabs = new DocumentTabs(
                shared,
                docks.documents(),
                dialogs,
                document -> new Workspace(document, shared, environment, dialogs, ofWindow));
        tabs.activated().connect(this::showViews);
        tabStore = new TabStore(tabs, environment.settings());
        tabStore.restore(first.file(), this::pointOutUnsavedWork);
        tabs.activate(tabs.add(first));
    }

    private void showViews(Workspace workspace) {
        docks.show(workspace.panels());
        workspace.activate(frame);
        workspace.requestFocus();
        Path file = workspace.document().file();
        if (FileKind.SCENE.names(file) && Project.of(file).equals(tabs.project().folder())) {
            environment.settings().addRecent(file);
        }
    }

    /** Each tab offers its own recovery, which nobody would see behind another tab. */
    private void pointOutUnsavedWork() {
        tabs.all().stream()
                .filter(tab -> tab.workspaceIfMade().isEmpty())
                .map(tab -> tab.document().file())
                .filter(file -> !Recovery.filesOf(file, environment.folders().recovery())
                        .isEmpty())
                .forEach(file -> workspace()
                        .notices()
                        .post(
                                "Unsaved work on " + Folders.name(file) + " was found.",
                                () -> tabs.find(file)
                                        .filter(tab -> tab.workspaceIfMade().isEmpty())
                                        .isPresent(),
                                new Dialogs.Choice("Show its tab", () -> open(file))));
    }

    private void takeKeysOf(Stage window) {
        // This filter is on the stage, because the scene gives Alt and a letter to the menus before its own filters see
        // them.
        window.addEventFilter(KeyEvent.ANY, event -> {
            if (!dialogs.isAsking() || event.getEventType() == KeyEvent.KEY_RELEASED) {
                workspace().handle(event);
            }
        });
        window.focusedProperty().subscribe((was, focused) -> workspace().focusChanged(focused));
    }
}
