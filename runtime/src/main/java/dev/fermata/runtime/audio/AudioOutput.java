package dev.fermata.runtime.audio;

import dev.fermata.runtime.report.Message;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Plays a mixer on the system's sound device, on a thread of its own. If the device is missing or fails, it says so once
 * and keeps trying.
 */
public final class AudioOutput implements AutoCloseable {
    /** Nanoseconds between two tries to open the device. */
    static final long RETRY = TimeUnit.SECONDS.toNanos(2);

    private final Mixer mixer;
    private final Consumer<Message> out;
    private final Function<Predicate<short[]>, CompletableFuture<Void>> device;
    private final LongSupplier clock;
    private @Nullable CompletableFuture<Void> playing;
    private long lastTry;
    private boolean reported;
    private volatile boolean closed;

    public AudioOutput(Mixer mixer, Consumer<Message> out) {
        this(mixer, out, AudioOutput::playInBackground, System::nanoTime);
    }

    /** The device function starts pulling samples from a source, and completes its future when it stops. */
    AudioOutput(
            Mixer mixer,
            Consumer<Message> out,
            Function<Predicate<short[]>, CompletableFuture<Void>> device,
            LongSupplier clock) {
        this.mixer = mixer;
        this.out = out;
        this.device = device;
        this.clock = clock;
    }

    /** Call this after each {@link Mixer#cue}. The device is opened only when there is something to play. */
    public void pulse() {
        if (closed || (playing != null && !playing.isDone())) {
            return;
        }
        if (playing != null && !reported) {
            reported = true;
            out.accept(Message.info("there is no sound device, so the game runs silently until there is one"));
        }
        if (!mixer.isSilent() && (playing == null || clock.getAsLong() - lastTry >= RETRY)) {
            lastTry = clock.getAsLong();
            playing = device.apply(samples -> {
                mixer.render(samples);
                return !closed;
            });
        }
    }

    @Override
    public void close() {
        closed = true;
    }

    private static CompletableFuture<Void> playInBackground(Predicate<short[]> source) {
        return CompletableFuture.runAsync(() -> Device.play(source), work -> {
            Thread thread = new Thread(work, "fermata-sound");
            thread.setDaemon(true);
            thread.start();
        });
    }
}
