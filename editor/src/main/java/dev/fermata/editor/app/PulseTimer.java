package dev.fermata.editor.app;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.input.InputEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;

/** Pulses a window on each redraw while anything goes on in it, and only a few times a second while nothing does. */
final class PulseTimer extends AnimationTimer {
    /** Nanoseconds after the last sign of life until it dozes. */
    private static final long LINGER = 500_000_000;

    /** Milliseconds. Often enough that a saved script runs within a second. */
    private static final long DOZE_INTERVAL = 300;

    private final LongConsumer pulse;
    private final BooleanSupplier isBusy;
    private boolean awake;
    private boolean closed;
    private long lastActive;

    private PulseTimer(LongConsumer pulse, BooleanSupplier isBusy) {
        this.pulse = pulse;
        this.isBusy = isBusy;
    }

    /** It goes on until the stage closes. The pulse is given the wall time in nanoseconds. */
    static void start(Stage stage, LongConsumer pulse, BooleanSupplier isBusy) {
        PulseTimer pulser = new PulseTimer(pulse, isBusy);
        stage.addEventFilter(InputEvent.ANY, event -> pulser.wake());
        // Menus are windows of their own, whose events don't come by here.
        Subscription menus = Window.getWindows().subscribe(pulser::wake);
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> {
            pulser.closed = true;
            pulser.stop();
            menus.unsubscribe();
        });
        pulser.wake();
        pulser.scheduleDoze();
    }

    @Override
    public void handle(long now) {
        pulse.accept(now);
        if (isBusy.getAsBoolean()) {
            wake();
        } else if (System.nanoTime() - lastActive > LINGER) {
            awake = false;
            stop();
        }
    }

    private void wake() {
        lastActive = System.nanoTime();
        if (!awake && !closed) {
            awake = true;
            start();
        }
    }

    private void scheduleDoze() {
        CompletableFuture.delayedExecutor(DOZE_INTERVAL, TimeUnit.MILLISECONDS, Platform::runLater)
                .execute(() -> {
                    if (!closed) {
                        scheduleDoze();
                    }
                    if (!closed && !awake) {
                        handle(System.nanoTime());
                    }
                });
    }
}
