package dev.fermata.editor.app;

import dev.fermata.editor.player.Player;
import dev.fermata.editor.session.Environment;
import dev.fermata.editor.session.Settings;
import dev.fermata.editor.session.UserFolders;
import dev.fermata.editor.ui.AppIcon;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.NewProject;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.workbench.Document;
import dev.fermata.runtime.workbench.Services;
import dev.fermata.runtime.workbench.Workbench;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** Starts JavaFX with the editor or a game in it, and returns when the window has closed. */
final class Launcher {
    /** Held, because a logger that is collected forgets its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    static void edit(Optional<Path> scene, Runnable whenShown) {
        UserFolders folders = UserFolders.ofThisSystem();
        Settings settings = new Settings(folders);
        Path samples = NewProject.installedSamples();
        // Before there is a window, so that a bad file is one line and an exit status.
        Document document =
                scene.map(Document::new).orElseGet(() -> lastOrSample(settings, new Samples(samples, folders)));
        Project.of(document.file()).settings();

        run(stage -> {
            Services services = new Services(
                    Executors.newCachedThreadPool(Launcher::daemon), System::nanoTime, new SplittableRandom());
            EditorWindow window = new EditorWindow(
                    stage, new Environment(folders, settings, new NativeDesktop(stage), services, samples), document);
            Thread.setDefaultUncaughtExceptionHandler(
                    (thread, failure) -> Platform.runLater(() -> window.report(failure)));
            window.show();
            whenShown.run();
            return window::pulse;
        });
    }

    static void play(Workbench bench) {
        run(stage -> Player.open(stage, bench)::pulse);
    }

    /** The function fills and shows the window, and gives what to call on each redraw. */
    private static void run(Function<Stage, LongConsumer> open) {
        CompletableFuture<@Nullable Void> closed = new CompletableFuture<>();
        startToolkit(() -> {
            try {
                Stage stage = new Stage();
                AppIcon.putOn(stage);
                LongConsumer pulse = open.apply(stage);
                AnimationTimer timer = new AnimationTimer() {
                    @Override
                    public void handle(long now) {
                        pulse.accept(now);
                    }
                };
                stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> {
                    timer.stop();
                    closed.complete(null);
                });
                timer.start();
            } catch (RuntimeException | LinkageError failure) {
                closed.completeExceptionally(failure);
            }
        });
        closed.join();
    }

    /** After a crash this is the scene with work to recover. */
    private static Document lastOrSample(Settings settings, Samples samples) {
        try {
            return new Document(settings.recent().stream().findFirst().orElseGet(samples::first));
        } catch (BadInput goneOrBroken) {
            return new Document(samples.first());
        }
    }

    private static void startToolkit(Runnable then) {
        // JavaFX warns that it is on the class path, which is how Fermata is meant to run.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        try {
            Platform.startup(then);
        } catch (RuntimeException | UnsatisfiedLinkError noToolkit) {
            throw new BadInput("fermata: can't open a window (" + noToolkit.getMessage()
                    + "). On Linux that needs a display and GTK 3. run, check, render and new work without.");
        }
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "fermata-background");
        thread.setDaemon(true);
        return thread;
    }
}
