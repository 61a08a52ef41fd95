package dev.fermata.runtime.audio;

import dev.fermata.runtime.file.BinaryFile;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.vorbis.VorbisFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.UnsupportedAudioFileException;

/** A sound file. An uncompressed one is decoded whole, and an Ogg Vorbis one piece by piece while it plays. */
public final class AudioData {
    /** This holds about 25 minutes of sound at CD quality. */
    private static final int MAX_DECODED_BYTES = 256 << 20;

    /** A file may be twice as large, since a sample in it may take 32 bits. */
    private static final int MAX_FILE_BYTES = 2 * MAX_DECODED_BYTES;

    /** Java's streams never deliver a frame that is larger than their buffer, so reading one would not end. */
    private static final int MAX_CHANNELS = 64;

    /** Room for all that comes before the samples, such as a cover picture. */
    private static final int MAX_HEADER_BYTES = 8 << 20;

    /** Gives a channel's sample, from -1 to 1. */
    private interface Samples {
        double get(long index, int channel);
    }

    private final Supplier<Samples> opener;
    private final long length;
    private final int channels;
    private final double rate;

    private AudioData(Supplier<Samples> opener, long length, int channels, double rate) {
        this.opener = opener;
        this.length = length;
        this.channels = channels;
        this.rate = rate;
    }

    public static boolean isSound(Path file) {
        return isOgg(file) || Folders.name(file).toLowerCase(Locale.ROOT).matches(".*\\.(wav|aiff?|au)");
    }

    public static AudioData read(Path file) {
        return isOgg(file) ? readOgg(file) : readUncompressed(file);
    }

    private static boolean isOgg(Path file) {
        return Folders.name(file).toLowerCase(Locale.ROOT).matches(".*\\.og[ga]");
    }

    private static AudioData readOgg(Path file) {
        try {
            VorbisFile ogg = new VorbisFile(BinaryFile.read(file, VorbisFile.MAX_BYTES));
            return new AudioData(() -> ogg.open()::sample, ogg.length(), ogg.channels(), ogg.rate());
        } catch (BadValue refused) {
            throw new BadInput(file, 0, "can't be read: " + refused.reason());
        }
    }

    private static AudioData readUncompressed(Path file) {
        try (AudioInputStream encoded = openInMemory(file)) {
            AudioFormat format = encoded.getFormat();
            int channels = format.getChannels();
            if (channels > MAX_CHANNELS) {
                throw new IOException("it has " + channels + " channels, over the limit of " + MAX_CHANNELS);
            }
            AudioFormat pcm = new AudioFormat(format.getSampleRate(), Short.SIZE, channels, true, true);
            // It asks for whole frames, since the stream would wait for ever with a part of one.
            byte[] decoded = javax.sound.sampled.AudioSystem.getAudioInputStream(pcm, encoded)
                    .readNBytes((MAX_DECODED_BYTES / pcm.getFrameSize() + 1) * pcm.getFrameSize());
            checkSize(decoded.length);
            if (decoded.length < pcm.getFrameSize() || !(format.getSampleRate() > 0)) {
                throw new IOException("it holds no sound");
            }
            ShortBuffer values = ByteBuffer.wrap(decoded).asShortBuffer();
            Samples samples =
                    (index, channel) -> values.get((int) index * channels + channel) / -(double) Short.MIN_VALUE;
            return new AudioData(() -> samples, values.limit() / channels, channels, format.getSampleRate());
        } catch (BadInput refused) {
            throw refused;
        } catch (UnsupportedAudioFileException | RuntimeException unknown) {
            throw new BadInput(file, 0, "can't be read: it is not an uncompressed WAV, AIFF or AU file");
        } catch (IOException failure) {
            throw BadInput.of(file, "can't be read", failure);
        }
    }

    /** The JDK's readers reset the stream after reading the header. Streams that aren't in memory allow that for only 200 bytes. */
    private static AudioInputStream openInMemory(Path file) throws IOException, UnsupportedAudioFileException {
        // Decoding at most doubles a file, so only a large one can be over the limit. Its header says so before it
        // fills the memory.
        if (Files.size(file) > MAX_DECODED_BYTES / 2) {
            try (InputStream input = Files.newInputStream(file);
                    AudioInputStream start = open(input.readNBytes(MAX_HEADER_BYTES))) {
                AudioFormat format = start.getFormat();
                long room = Files.size(file) / format.getFrameSize();
                // An AU file need not give its length.
                long frames = start.getFrameLength() < 0 ? room : Math.min(start.getFrameLength(), room);
                checkSize(frames * format.getChannels() * Short.BYTES);
            }
        }
        return open(BinaryFile.read(file, MAX_FILE_BYTES));
    }

    private static AudioInputStream open(byte[] bytes) throws IOException, UnsupportedAudioFileException {
        return javax.sound.sampled.AudioSystem.getAudioInputStream(new ByteArrayInputStream(bytes));
    }

    private static void checkSize(long decodedBytes) throws IOException {
        if (decodedBytes > MAX_DECODED_BYTES) {
            throw new IOException("it is over the limit of " + (MAX_DECODED_BYTES >> 20) + " MB");
        }
    }

    double seconds() {
        return length / rate;
    }

    Reader open() {
        return new Reader();
    }

    /** Reads the sound for one playback, on one thread. */
    final class Reader {
        private final Samples samples = opener.get();

        /**
         * Returns a value from -1 to 1, interpolated between the two nearest samples. A mono sound is the same in every
         * channel.
         */
        double sampleAt(double seconds, int channel) {
            double position = seconds * rate;
            long index = Math.min((long) position, length - 1);
            int sourceChannel = Math.min(channel, channels - 1);
            double first = samples.get(index, sourceChannel);
            double second = samples.get(Math.min(index + 1, length - 1), sourceChannel);
            return first + (second - first) * (position - index);
        }
    }
}
