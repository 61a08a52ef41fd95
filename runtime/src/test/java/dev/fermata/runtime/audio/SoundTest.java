package dev.fermata.runtime.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Sound;
import dev.fermata.api.audio.Audio;
import dev.fermata.api.motion.Tween;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.play.SoundOutput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.survival.Fixtures;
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
        return mixed(1)[0] / 8000.0;
    }

    /** This many pairs of samples, left and right by turns. */
    private short[] mixed(int pairs) {
        mixer.cue(SoundOutput.cues(rig.bench.playMode()), 1);
        short[] buffer = new short[2 * pairs];
        mixer.render(buffer);
        return buffer;
    }

    /** What is heard on resuming after a pause with these commands. */
    private short[] mixedAfter(String commands, int pairs) {
        rig.run("pause; " + commands);
        assertThat(heard()).isZero();
        rig.run("resume");
        return mixed(pairs);
    }

    private void assertHeardAfter(String commands, double left, double right) {
        short[] pair = mixedAfter(commands, 1);
        assertThat(new double[] {pair[0] / 8000.0, pair[1] / 8000.0})
                .as(commands)
                .containsExactly(new double[] {left, right}, within(0.002));
    }

    @Test
    void pitchPanAndFadingInShapeASound() {
        open(Rig.entity("Music", "'sound': {'file': 'ramp.wav', 'pitch': 2, 'pan': -0.75, 'fadeIn': 1}"));
        assertHeardAfter("step 15", 0.25, 0.0625);
        assertHeardAfter("step 30", 1.5, 0.375);
        assertThat(mixed(4411)[8820] / 8000.0).as("a tenth of a second later").isCloseTo(1.7, within(0.002));
        assertHeardAfter("set Music.sound.pitch 0.5; set Music.sound.pan 1; step 12", 0, 1.6);
    }

    @Test
    void fadesGroupsAndEffectsRewind() {
        open(Rig.entity("Band", "'sound': {'file': 'ramp.wav', 'group': 'music'}", "Jockey"));
        assertHeardAfter("step 30; press down; step 15; release down", 0.375, 0.375);
        assertHeardAfter("step 15", 0, 0);
        // The music is out, and the effect is in another group.
        assertHeardAfter("press fire; press jump; press right 0.5; step; release fire; step 30", 0.25, 0.5);
        assertHeardAfter("release jump; goto 45", 0.375, 0.375);
        assertHeardAfter("goto 29; resume; pause; press up; step 31", 0.5, 0.5);
    }

    @Test
    void aGroupsFadeIsATween() {
        open(MUSIC);
        Audio audio = rig.run("step").game().audio();
        Tween replaced = audio.fade("the music", 0.5, 1);
        Tween fade = audio.fade("the music", 0, 1);
        Tween brief = audio.fade("wind", 0, 0.5);
        replaced.cancel();
        rig.run("step 29");
        assertThat(List.of(replaced.done(), fade.done(), brief.done())).containsExactly(true, false, false);
        rig.run("step");
        fade.cancel();
        rig.run("step 10");
        assertThat(List.of(fade.done(), brief.done())).containsOnly(true);
        assertThat(audio.volume("the music")).isCloseTo(0.5, within(1e-9));
    }

    @Test
    void aChangeOfVolumeMakesNoClick() {
        open(MUSIC);
        short loud = mixedAfter("step 90", 1)[0];
        rig.run("set Music.sound.volume 0");
        short[] samples = mixed(450);
        assertThat(samples[0]).isCloseTo(loud, within((short) 40));
        assertThat(samples[samples.length - 1]).isZero();
    }

    @Test
    void anEffectThatLoopsIsRefused() {
        open(MUSIC);
        Audio audio = rig.run("play").game().audio();
        assertThatThrownBy(() -> audio.play(Sound.of("ramp.wav").withLoop(true)))
                .hasMessageContaining("an entity");
        assertThatThrownBy(() -> audio.setVolume("music", Double.NaN)).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> Sound.of("ramp.wav").withPitch(0)).hasMessageContaining("pitch must be from");
    }

    @Test
    void streamedMusicLoopsAndSoundsTheSameAfterARewind() {
        Fixtures.copy("sounds", project);
        open(Rig.entity("Music", "'sound': {'file': 'stereo-44100.ogg', 'loop': true}"));
        short[] acrossTheEnd = mixedAfter("step 54", 8000);
        assertThat(IntStream.range(9000, 16_000).map(i -> acrossTheEnd[i]).max().orElseThrow())
                .isGreaterThan(15_000);
        assertThat(mixedAfter("step 200; goto 54", 8000)).isEqualTo(acrossTheEnd);
        assertThat(mixedAfter("goto 0; step 54", 8000)).isEqualTo(acrossTheEnd);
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
