package dev.fermata.runtime.audio;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.UnsupportedAudioFileException;

/** A decoded sound file. */
public final class AudioData {
    /** Bytes once decoded: about 25 minutes of CD sound. */
    private static final int LARGEST = 256 << 20;

    /** Bytes on disk, where a sample may take 32 bits. */
    private static final int LARGEST_FILE = 2 * LARGEST;

    private final ShortBuffer values;
    private final int channels;
    private final double rate;

    private AudioData(ShortBuffer values, int channels, double rate) {
        this.values = values;
        this.channels = channels;
        this.rate = rate;
    }

    public static boolean isSound(Path file) {
        return Folders.name(file).toLowerCase(Locale.ROOT).matches(".*\\.(wav|aiff?|au)");
    }

    public static AudioData read(Path file) {
        try (AudioInputStream coded = javax.sound.sampled.AudioSystem.getAudioInputStream(inMemory(file))) {
            AudioFormat format = coded.getFormat();
            AudioFormat plain = new AudioFormat(format.getSampleRate(), Short.SIZE, format.getChannels(), true, true);
            byte[] decoded = javax.sound.sampled.AudioSystem.getAudioInputStream(plain, coded)
                    .readNBytes(LARGEST + 1);
            if (decoded.length > LARGEST || decoded.length < plain.getFrameSize() || !(format.getSampleRate() > 0)) {
                throw new IOException(
                        decoded.length > LARGEST
                                ? "it is over the limit of " + (LARGEST >> 20) + " MB"
                                : "it holds no sound");
            }
            return new AudioData(
                    ByteBuffer.wrap(decoded).asShortBuffer(), format.getChannels(), format.getSampleRate());
        } catch (UnsupportedAudioFileException | RuntimeException unknown) {
            throw new BadInput(file, 0, "can't be read: it is not an uncompressed WAV, AIFF or AU file");
        } catch (IOException failure) {
            throw BadInput.of(file, "can't be read", failure);
        }
    }

    /** The JDK's readers go back to the start after the header. In any other stream they can do so for 200 bytes only. */
    private static InputStream inMemory(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            byte[] all = bytes.readNBytes(LARGEST_FILE + 1);
            if (all.length > LARGEST_FILE) {
                throw new IOException("it is over the limit of " + (LARGEST_FILE >> 20) + " MB");
            }
            return new ByteArrayInputStream(all);
        }
    }

    double seconds() {
        int frames = values.limit() / channels;
        return frames / rate;
    }

    /** From -1 to 1, between the two nearest samples. A mono sound is the same in every channel. */
    double at(double seconds, int channel) {
        double position = seconds * rate;
        int last = values.limit() / channels - 1;
        int index = Math.min((int) position, last);
        int own = Math.min(channel, channels - 1);
        double first = values.get(index * channels + own);
        double second = values.get(Math.min(index + 1, last) * channels + own);
        return (first + (second - first) * (position - index)) / -(double) Short.MIN_VALUE;
    }
}
