package dev.fermata.runtime.audio;

import java.nio.ByteBuffer;
import java.util.function.Predicate;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** The system's sound device. */
final class Device {
    private static final AudioFormat FORMAT = new AudioFormat(Mixer.RATE, Short.SIZE, Mixer.CHANNELS, true, true);

    /** The samples of a hundredth of a second. */
    private static final int CHUNK = Mixer.RATE / 100 * Mixer.CHANNELS;

    /** The device buffers enough chunks for a busy machine, but too few to hear as a delay. */
    private static final int CHUNKS_BUFFERED = 6;

    private Device() {}

    /**
     * Plays until the source ends or the device fails. Without a device it returns at once.
     *
     * @param source fills a buffer with the next samples, or gives false to end
     */
    static void play(Predicate<short[]> source) {
        try (SourceDataLine line = javax.sound.sampled.AudioSystem.getSourceDataLine(FORMAT)) {
            line.open(FORMAT, CHUNKS_BUFFERED * CHUNK * Short.BYTES);
            line.start();
            short[] samples = new short[CHUNK];
            ByteBuffer bytes = ByteBuffer.allocate(CHUNK * Short.BYTES);
            while (source.test(samples)) {
                bytes.asShortBuffer().put(samples);
                // A write waits for room, which paces the loop. One that takes nothing means that the device is gone.
                if (line.write(bytes.array(), 0, bytes.capacity()) == 0) {
                    return;
                }
            }
        } catch (LineUnavailableException | RuntimeException | UnsatisfiedLinkError unavailable) {
            // The caller detects the failure, because playback ends before its source does.
        }
    }
}
