package dev.fermata.editor.app;

import dev.fermata.editor.file.SampleProjects;
import dev.fermata.editor.gamepad.Gamepads;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.UserFolders;
import dev.fermata.editor.player.Player;
import dev.fermata.editor.preferences.InterfaceScale;
import dev.fermata.editor.ui.AppIcon;
import dev.fermata.editor.ui.Theme;
import dev.fermata.runtime.file.CacheFolder;
import dev.fermata.runtime.play.BugReports;
import dev.fermata.runtime.play.PlayerSave;
import dev.fermata.runtime.project.HostServices;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.NewProject;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.workbench.Workbench;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Starts JavaFX with the editor or a game in it, and returns when the window has closed. */
final class Launcher {
    /** The logger is held here because it would lose its level if it were collected. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    static void edit(Optional<Path> scene, Runnable whenShown) {
        ExecutorService background = Executors.newCachedThreadPool(Launcher::daemon);
        UserFolders folders = UserFolders.ofThisSystem();
        Settings settings = new Settings(folders);
        new InterfaceScale(settings).applyTo(System.getProperties());
        Theme theme = settings.theme();
        boolean nothingToReopen = scene.isEmpty()
                && settings.recent().stream().findFirst().filter(Files::exists).isEmpty();
        Path samples = NewProject.installedSamples();
        Optional<Path> recording = scene.filter(FileKind.RECORDING::names);
        CompletableFuture<ParsedScene> reading = CompletableFuture.supplyAsync(
                () -> {
                    ParsedScene read = scene.map(file -> recording.isPresent()
                                    ? RecordingFile.read(file, settings.recentProjects())
                                            .scene()
                                    : file)
                            .map(ParsedScene::read)
                            .orElseGet(() -> lastOrSample(settings, new SampleProjects(samples, folders)));
                    Project.of(read.file()).settings();
                    return read;
                },
                background);
        // The toolkit and the style sheet take as long as the scene, so they load meanwhile.
        Optional<BadInput> toolkitFailure = startToolkit(theme::apply);
        // This comes before the window, so that a bad file gives one line of error and an exit status.
        ParsedScene document = resultOf(reading);

        run(toolkitFailure, stage -> {
            HostServices services = new HostServices(background, System::nanoTime, new SplittableRandom());
            EditorWindow window = new EditorWindow(
                    stage,
                    new Environment(
                            folders, settings, new NativeDesktop(stage), Gamepads.throughSdl(), services, samples),
                    document);
            Thread.setDefaultUncaughtExceptionHandler(
                    (thread, failure) -> Platform.runLater(() -> window.report(failure)));
            window.show();
            recording.ifPresent(window::open);
            if (nothingToReopen) {
                window.workspace().showStartScreen();
            }
            whenShown.run();
            PulseTimer.start(stage, window::pulse, window::isBusy);
        });
    }

    static void play(Optional<BadInput> toolkitFailure, Workbench workbench) {
        PlayerSave save = new PlayerSave(
                workbench.playMode(),
                UserFolders.savedGames(),
                new SplittableRandom().nextLong(),
                Executors.newSingleThreadExecutor(Launcher::daemon));
        // Ctrl+C and logging out end the process without closing the window.
        Runtime.getRuntime().addShutdownHook(new Thread(save::write));
        run(toolkitFailure, stage -> {
            Player player = Player.open(stage, workbench.playMode());
            BugReports reports = new BugReports(
                    workbench.playMode(), UserFolders.bugReports(), () -> LocalDateTime.now(ZoneId.systemDefault()));
            player.offer(reports);
            reportFirstCrash(reports);
            Gamepads gamepads = Gamepads.throughSdl();
            stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> save.finish());
            PulseTimer.start(
                    stage,
                    now -> {
                        try {
                            player.follow(gamepads);
                            player.pulse(now);
                        } catch (RuntimeException | LinkageError | VirtualMachineError failure) {
                            // Thrown on, it would end JavaFX's pulse before that shows the report's notice.
                            Thread thread = Thread.currentThread();
                            thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
                        }
                        save.pulse(now);
                        if (player.hasQuit()) {
                            stage.close();
                        }
                    },
                    () -> true);
        });
    }

    /** A fault in drawing recurs in every pulse, so only the first is reported. Call this on the JavaFX thread. */
    private static void reportFirstCrash(BugReports reports) {
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            thread.setUncaughtExceptionHandler((same, later) -> {});
            failure.printStackTrace(System.err);
            reports.writeCrash(failure);
        });
    }

    /** The function fills the window, shows it and keeps it going. */
    private static void run(Optional<BadInput> toolkitFailure, Consumer<Stage> open) {
        if (toolkitFailure.isPresent()) {
            throw toolkitFailure.get();
        }
        CompletableFuture<Stage> closed = new CompletableFuture<>();
        Platform.runLater(() -> {
            try {
                Stage stage = new Stage();
                stage.setTitle("Fermata");
                AppIcon.putOn(stage);
                open.accept(stage);
                stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.complete(stage));
            } catch (RuntimeException | LinkageError failure) {
                closed.completeExceptionally(failure);
            }
        });
        resultOf(closed);
    }

    private static <T> T resultOf(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof BadInput refused ? refused : failed;
        }
    }

    /** Reads the last scene, which after a crash is the one with work to recover, or else a sample. */
    private static ParsedScene lastOrSample(Settings settings, SampleProjects samples) {
        try {
            return ParsedScene.read(settings.recent().stream().findFirst().orElseGet(samples::first));
        } catch (BadInput goneOrBroken) {
            return ParsedScene.read(samples.first());
        }
    }

    /** Starts JavaFX, or returns why it can't. Call it before any use of AWT: on macOS the first of the two owns the application. */
    static Optional<BadInput> startToolkit(Runnable then) {
        // JavaFX warns that it is on the class path, which is how Fermata is meant to run.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        // JavaFX unpacks its native libraries, and would make a folder of its own in the user's home for them.
        CacheFolder.installed()
                .ifPresent(cache -> System.getProperties()
                        .putIfAbsent(
                                "javafx.cachedir",
                                cache.root().resolve("javafx").toString()));
        if (lacksGraphicsDevice()) {
            // JavaFX would load Mesa's software OpenGL, which takes 60 MB, only to reject it.
            System.getProperties().putIfAbsent("prism.order", "sw");
        }
        // Once the process is told to end, JavaFX prints a trace for each pulse that still comes.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> System.setErr(
                        new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8))));
        try {
            Platform.startup(then);
            return Optional.empty();
        } catch (RuntimeException | UnsatisfiedLinkError failure) {
            return Optional.of(
                    new BadInput(
                            "fermata: can't open a window: " + whatIsMissing(failure)
                                    + ". Every command but play works without one: run, check, render and the rest; see fermata --help"));
        }
    }

    /** Whether this is Linux without any of the devices through which OpenGL reaches a GPU. */
    private static boolean lacksGraphicsDevice() {
        return System.getProperty("os.name").equals("Linux")
                && Stream.of("/dev/dri", "/dev/nvidiactl", "/dev/dxg")
                        .map(Path::of)
                        .noneMatch(Files::exists);
    }

    private static String whatIsMissing(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        if (message.contains("DISPLAY")) {
            return "there is no display (DISPLAY must name an X or XWayland screen)";
        }
        return message.contains("GTK")
                ? "GTK 3 is missing (on Debian and Ubuntu, install libgtk-3-0)"
                : "JavaFX doesn't start, and may be that of another system (" + message + ")";
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "fermata-background");
        thread.setDaemon(true);
        return thread;
    }
}
