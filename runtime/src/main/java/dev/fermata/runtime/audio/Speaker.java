package dev.fermata.runtime.audio;

import dev.fermata.runtime.report.Message;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;

/** Plays a mixer on the system's sound device, on a thread of its own. Without a device it says so once, and no more. */
public final class Speaker implements AutoCloseable {
    private static final AudioFormat FORMAT = new AudioFormat(Mixer.RATE, Short.SIZE, Mixer.CHANNELS, true, true);

    /** A hundredth of a second. */
    private static final int CHUNK = Mixer.RATE / 100 * Mixer.CHANNELS;

    /** Chunks that the device holds: enough against a busy machine, and too few to hear as a delay. */
    private static final int CHUNKS_BUFFERED = 6;

    private final Mixer mixer;
    private final Consumer<Message> out;
    private @Nullable CompletableFuture<Boolean> playing;
    private boolean noDevice;
    private volatile boolean closed;

    public Speaker(Mixer mixer, Consumer<Message> out) {
        this.mixer = mixer;
        this.out = out;
    }

    /** Call this after each cue. The device is opened only once there is something to hear. */
    public void pulse() {
        if (playing == null && !mixer.isSilent()) {
            playing = CompletableFuture.supplyAsync(this::play, work -> {
                Thread thread = new Thread(work, "fermata-sound");
                thread.setDaemon(true);
                thread.start();
            });
        }
        if (playing != null && !noDevice && !playing.getNow(true)) {
            noDevice = true;
            out.accept(Message.info("there is no sound device, so the game runs silently"));
        }
    }

    @Override
    public void close() {
        closed = true;
    }

    /** False if there is no device. */
    private boolean play() {
        try (SourceDataLine line = javax.sound.sampled.AudioSystem.getSourceDataLine(FORMAT)) {
            line.open(FORMAT, CHUNKS_BUFFERED * CHUNK * Short.BYTES);
            line.start();
            short[] samples = new short[CHUNK];
            ByteBuffer bytes = ByteBuffer.allocate(CHUNK * Short.BYTES);
            while (!closed) {
                mixer.render(samples);
                bytes.asShortBuffer().put(samples);
                // A write waits for room, which paces the loop. One that takes nothing means that the device is gone.
                if (line.write(bytes.array(), 0, bytes.capacity()) == 0) {
                    return false;
                }
            }
            return true;
        } catch (LineUnavailableException | RuntimeException | UnsatisfiedLinkError unavailable) {
            return false;
        }
    }
}
