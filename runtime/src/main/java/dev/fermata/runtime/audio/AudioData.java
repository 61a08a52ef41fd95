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
    /** This holds about 25 minutes of sound at CD quality. */
    private static final int MAX_DECODED_BYTES = 256 << 20;

    /** A file may be twice as large, since a sample in it may take 32 bits. */
    private static final int MAX_FILE_BYTES = 2 * MAX_DECODED_BYTES;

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
        try (AudioInputStream encoded = javax.sound.sampled.AudioSystem.getAudioInputStream(inMemory(file))) {
            AudioFormat format = encoded.getFormat();
            AudioFormat pcm = new AudioFormat(format.getSampleRate(), Short.SIZE, format.getChannels(), true, true);
            byte[] decoded = javax.sound.sampled.AudioSystem.getAudioInputStream(pcm, encoded)
                    .readNBytes(MAX_DECODED_BYTES + 1);
            if (decoded.length > MAX_DECODED_BYTES
                    || decoded.length < pcm.getFrameSize()
                    || !(format.getSampleRate() > 0)) {
                throw new IOException(
                        decoded.length > MAX_DECODED_BYTES
                                ? "it is over the limit of " + (MAX_DECODED_BYTES >> 20) + " MB"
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

    /**
     * The JDK's readers reset the stream after reading the header. With any other stream that works for only 200 bytes.
     */
    private static InputStream inMemory(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            byte[] all = bytes.readNBytes(MAX_FILE_BYTES + 1);
            if (all.length > MAX_FILE_BYTES) {
                throw new IOException("it is over the limit of " + (MAX_FILE_BYTES >> 20) + " MB");
            }
            return new ByteArrayInputStream(all);
        }
    }

    double seconds() {
        int frames = values.limit() / channels;
        return frames / rate;
    }

    /**
     * Returns a value from -1 to 1, interpolated between the two nearest samples. A mono sound is the same in every
     * channel.
     */
    double sampleAt(double seconds, int channel) {
        double position = seconds * rate;
        int last = values.limit() / channels - 1;
        int index = Math.min((int) position, last);
        int sourceChannel = Math.min(channel, channels - 1);
        double first = values.get(index * channels + sourceChannel);
        double second = values.get(Math.min(index + 1, last) * channels + sourceChannel);
        return (first + (second - first) * (position - index)) / -(double) Short.MIN_VALUE;
    }
}
