package dev.fermata.editor.app;

import com.sun.javafx.scene.NodeHelper;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.gamepad.Gamepads;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.UserFolders;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.viewport.Viewport;
import dev.fermata.runtime.project.HostServices;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.scene.NewProject;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;

/** The real editor on the real clock, for a benchmark to drive from another thread. */
final class BenchWindow implements AutoCloseable {

    final EditorWindow window;

    private final javafx.stage.Stage stage;

    private volatile Optional<LongConsumer> eachPulse = Optional.empty();
    private volatile long pulses;

    private BenchWindow(Path home, ParsedScene document) {
        UserFolders folders = new UserFolders(home, home);
        HostServices services =
                new HostServices(Executors.newCachedThreadPool(), System::nanoTime, new SplittableRandom(1));
        stage = new javafx.stage.Stage();
        window = new EditorWindow(
                stage,
                new Environment(
                        folders,
                        new Settings(folders),
                        new NativeDesktop(stage),
                        Gamepads.throughSdl(),
                        services,
                        NewProject.installedSamples()),
                document);
        window.show();
        PulseTimer.start(
                stage,
                now -> {
                    eachPulse.ifPresent(work -> work.accept(pulses));
                    window.pulse(now);
                    countPulse();
                },
                () -> eachPulse.isPresent() || window.isBusy());
    }

    static BenchWindow open(Path home, Path scene) {
        ParsedScene document = ParsedScene.read(scene);
        BenchWindow opened = onFx(() -> new BenchWindow(home, document));
        opened.until(() ->
                opened.pulses > 30 && !opened.context().project().scripts().isCompiling());
        return opened;
    }

    static <T> T onFx(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }

    static AnimationTimer everyPulse(LongConsumer work) {
        AnimationTimer started = new AnimationTimer() {
            @Override
            public void handle(long now) {
                work.accept(now);
            }
        };
        started.start();
        return started;
    }

    /** How fast a counter goes up in five seconds, after some in which the code is compiled. */
    static double perSecond(LongSupplier counter) {
        rest(8);
        long count = counter.getAsLong();
        long began = System.nanoTime();
        rest(5);
        return (double) (counter.getAsLong() - count) * 1e9 / (double) (System.nanoTime() - began);
    }

    static void rest(double seconds) {
        CompletableFuture.runAsync(
                        () -> {}, CompletableFuture.delayedExecutor((long) (1000 * seconds), TimeUnit.MILLISECONDS))
                .join();
    }

    FeatureContext context() {
        return window.workspace().context();
    }

    Viewport viewport() {
        return window.workspace().viewport();
    }

    double pulsesPerSecond(LongConsumer work) {
        eachPulse = Optional.of(work);
        double rate = perSecond(() -> pulses);
        eachPulse = Optional.empty();
        return rate;
    }

    /** Milliseconds for the work and the pulse that shows it. */
    double timed(Runnable work) {
        rest(0.2);
        return onFx(() -> {
            long began = System.nanoTime();
            work.run();
            window.pulse(began);
            // A pulse styles only what has changed. The public applyCss would style the whole window.
            NodeHelper.processCSS(stage.getScene().getRoot());
            stage.getScene().getRoot().layout();
            return (double) (System.nanoTime() - began) / 1e6;
        });
    }

    void until(BooleanSupplier condition) {
        CompletableFuture<Boolean> met = new CompletableFuture<>();
        eachPulse = Optional.of(count -> {
            if (condition.getAsBoolean()) {
                met.complete(true);
            }
        });
        met.join();
        eachPulse = Optional.empty();
    }

    void run(ActionId act) {
        context().actions().get(act).run();
    }

    /** At a point of the viewport. */
    void mouse(EventType<MouseEvent> type, MouseButton button, double x, double y) {
        Point2D at = viewport().localToScene(x, y);
        boolean down = type != MouseEvent.MOUSE_RELEASED;
        viewport()
                .fireEvent(new MouseEvent(
                        type,
                        at.getX(),
                        at.getY(),
                        0,
                        0,
                        button,
                        1,
                        false,
                        false,
                        false,
                        false,
                        down && button == MouseButton.PRIMARY,
                        down && button == MouseButton.MIDDLE,
                        false,
                        false,
                        false,
                        false,
                        null));
    }

    /** Turns the wheel over the middle of the viewport. */
    void zoomTo(double zoom) {
        Point2D at =
                viewport().localToScene(viewport().getWidth() / 2, viewport().getHeight() / 2);
        double pixels = Math.log(zoom / context().view().transform().zoom()) / Math.log(ViewTransform.ZOOM_PER_PIXEL);
        viewport()
                .fireEvent(new ScrollEvent(
                        ScrollEvent.SCROLL,
                        at.getX(),
                        at.getY(),
                        0,
                        0,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        0,
                        pixels,
                        0,
                        pixels,
                        ScrollEvent.HorizontalTextScrollUnits.NONE,
                        0,
                        ScrollEvent.VerticalTextScrollUnits.NONE,
                        0,
                        0,
                        null));
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only JavaFX's thread writes it.
    private void countPulse() {
        pulses++;
    }

    @Override
    public void close() {
        onFx(() -> {
            stage.close();
            return true;
        });
    }
}
