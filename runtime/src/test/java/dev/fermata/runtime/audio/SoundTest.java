package dev.fermata.runtime.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.play.SoundOutput;
import dev.fermata.runtime.report.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoundTest {
    private static final String MUSIC = Rig.entity("Music", "'sound': {'file': 'ramp.wav'}");

    @TempDir
    Path project;

    private Rig rig;
    private Mixer mixer;

    /** Two seconds that rise evenly from 0, so that a sample's height tells the position. */
    @BeforeEach
    void writeRamp() throws IOException {
        int length = 16_000;
        ByteBuffer bytes = ByteBuffer.allocate(2 * length);
        IntStream.range(0, length).forEach(i -> bytes.putShort((short) i));
        AudioInputStream ramp = new AudioInputStream(
                new ByteArrayInputStream(bytes.array()), new AudioFormat(8000, 16, 1, true, true), length);
        javax.sound.sampled.AudioSystem.write(
                ramp, AudioFileFormat.Type.WAVE, project.resolve("ramp.wav").toFile());
    }

    private void open(String... entities) {
        rig = Rig.of(project, entities);
        mixer = new Mixer(new FileCache<>(project::resolve, AudioData::read), rig.messages::add);
    }

    /** The second of the ramp that the device would get next; 0 for silence. */
    private double heard() {
        mixer.cue(SoundOutput.cues(rig.bench.playMode()), 1);
        short[] buffer = new short[2];
        mixer.render(buffer);
        return buffer[0] / 8000.0;
    }

    @Test
    void pausesStepsAndScrubbingAreSilentAndResumingGoesOnAtTheMatchingPosition() {
        open(MUSIC);
        rig.run("step 30; resume");
        assertThat(heard()).isCloseTo(0.5, within(0.002));
        for (String command : List.of("pause", "step 30", "back 15")) {
            rig.run(command);
            assertThat(heard()).as(command).isZero();
        }
        rig.run("resume");
        assertThat(heard()).isCloseTo(0.75, within(0.002));
    }

    @Test
    void aGamePauseHoldsPausableSoundsWithExactlyWhatWasLeft() {
        Rig.script(project, "Beep", "public void start() { game().playSound(\"ramp.wav\", 1); }");
        open(Rig.entity("A", "", "Beep"));
        rig.run("step 31; timescale 0; step 100; resume");
        assertThat(heard()).isZero();
        rig.run("pause; timescale 1; step 6; resume");
        assertThat(heard()).isCloseTo(0.6, within(0.002));
    }

    @Test
    void aMenusSoundGoesOnInAGamePauseAndLoops() {
        open(Rig.entity("Menu", "'pauseMode': 'always', 'sound': {'file': 'ramp.wav', 'loop': true, 'volume': 0.5}"));
        rig.run("play; timescale 0; step 180; resume");
        assertThat(heard()).isCloseTo(0.5, within(0.002));
    }

    @Test
    void aBrokenFileIsNamedAndTheGameGoesOn() {
        SafeFile.write(project.resolve("ramp.wav"), "RIFF, and then nothing of use");
        open(MUSIC);
        assertThat(rig.bench.sceneProblems())
                .singleElement()
                .extracting(Message::text)
                .asString()
                .contains("Music.sound.file", "ramp.wav", "can't be read");
        rig.run("step 30; resume");
        assertThat(heard() + heard()).isZero();
        assertThat(rig.said(Message.Level.WARNING)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {603, 100_000})
    void aWavMayHaveALargeChunkBeforeItsFormat(int size) throws IOException {
        Path file = project.resolve("ramp.wav");
        byte[] plain = Files.readAllBytes(file);
        int padded = size + size % 2;
        ByteBuffer wav = ByteBuffer.allocate(plain.length + 8 + padded).order(ByteOrder.LITTLE_ENDIAN);
        wav.put(plain, 0, 12).putInt(4, wav.capacity() - 8);
        wav.put("bext".getBytes(StandardCharsets.US_ASCII)).putInt(size).put(new byte[padded]);
        Files.write(file, wav.put(plain, 12, plain.length - 12).array());

        AudioData samples = AudioData.read(file);

        assertThat(samples.seconds()).isEqualTo(2);
        assertThat(samples.open().sampleAt(1, 0)).isEqualTo(8000 / 32768.0);
    }

    @Test
    void soundReturnsAfterTheDeviceHasFailed() {
        open(MUSIC);
        mixer.cue(SoundOutput.cues(rig.run("step 30; resume").bench.playMode()), 1);
        List<Predicate<short[]>> opened = new ArrayList<>();
        AtomicLong now = new AtomicLong();
        AudioOutput speaker = new AudioOutput(
                mixer,
                rig.messages::add,
                source -> {
                    opened.add(source);
                    return opened.size() < 3 ? CompletableFuture.completedFuture(null) : new CompletableFuture<>();
                },
                now::get);

        for (int tries : List.of(1, 2, 3, 3)) {
            speaker.pulse();
            speaker.pulse();
            assertThat(opened).hasSize(tries);
            now.addAndGet(AudioOutput.RETRY);
        }

        short[] samples = new short[2];
        assertThat(opened.get(2).test(samples)).isTrue();
        assertThat(samples[0] / 8000.0).isCloseTo(0.5, within(0.002));
        assertThat(rig.said(Message.Level.INFO))
                .filteredOn(said -> said.contains("no sound device"))
                .hasSize(1);
        speaker.close();
        assertThat(opened.get(2).test(samples)).isFalse();
    }

    @Test
    void theOutputDoesNoHarmWithOrWithoutADevice() {
        open(Rig.entity("Music", "'sound': {'file': 'ramp.wav', 'volume': 0}"));
        try (SoundOutput output = new SoundOutput(rig.run("play; resume").bench.playMode())) {
            for (int i = 0; i < 30; i++) {
                rig.pulse(Rig.PULSE);
                output.pulse(false);
            }
        }
        assertThat(rig.frame()).isEqualTo(30);
        assertThat(rig.messages).noneMatch(message -> message.level().isProblem());
    }
}
