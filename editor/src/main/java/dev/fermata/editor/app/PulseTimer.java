package dev.fermata.editor.app;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.scene.input.InputEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;

/** Pulses a window on each redraw while anything goes on in it, and only a few times a second while nothing does. */
final class PulseTimer extends AnimationTimer {
    /** Nanoseconds after the last input or work until the timer slows to its idle rate. */
    private static final long IDLE_DELAY = 500_000_000;

    /** Milliseconds between idle pulses. That is often enough for a saved script to run within a second. */
    private static final long IDLE_INTERVAL = 300;

    private final LongConsumer pulse;
    private final BooleanSupplier isBusy;
    private boolean running;
    private boolean closed;
    private long lastActive;

    private PulseTimer(LongConsumer pulse, BooleanSupplier isBusy) {
        this.pulse = pulse;
        this.isBusy = isBusy;
    }

    /** Pulses until the stage closes. The pulse is given the wall time in nanoseconds. */
    static void start(Stage stage, LongConsumer pulse, BooleanSupplier isBusy) {
        PulseTimer timer = new PulseTimer(pulse, isBusy);
        // Menus and floating panels are windows of their own, whose events don't pass this stage's filter.
        EventHandler<InputEvent> onInput = event -> timer.resume();
        Runnable followWindows = () -> {
            for (Window window : Window.getWindows()) {
                window.removeEventFilter(InputEvent.ANY, onInput);
                window.addEventFilter(InputEvent.ANY, onInput);
            }
            timer.resume();
        };
        followWindows.run();
        Subscription menus = Window.getWindows().subscribe(followWindows);
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> {
            timer.closed = true;
            timer.stop();
            menus.unsubscribe();
        });
        timer.scheduleIdlePulse();
    }

    @Override
    public void handle(long now) {
        pulse.accept(now);
        if (isBusy.getAsBoolean()) {
            resume();
        } else if (System.nanoTime() - lastActive > IDLE_DELAY) {
            running = false;
            stop();
        }
    }

    private void resume() {
        lastActive = System.nanoTime();
        if (!running && !closed) {
            running = true;
            start();
        }
    }

    private void scheduleIdlePulse() {
        CompletableFuture.delayedExecutor(IDLE_INTERVAL, TimeUnit.MILLISECONDS, Platform::runLater)
                .execute(() -> {
                    if (!closed) {
                        scheduleIdlePulse();
                    }
                    if (!closed && !running) {
                        handle(System.nanoTime());
                    }
                });
    }
}
