package dev.fermata.runtime.audio;

import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.report.Message;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Mixes the cued sounds. The game's thread sets the cues, and the device's thread pulls the samples. They share no lock,
 * so a frame never waits for decoding.
 */
public final class Mixer {
    static final int RATE = 44_100;
    static final int CHANNELS = 2;

    private final FileCache<AudioData> files;
    private final Consumer<Message> out;
    private final Set<String> reported = new HashSet<>();

    /** The cues that the device's thread hasn't taken yet. */
    private final AtomicReference<@Nullable Map<SoundCue, AudioData>> waiting = new AtomicReference<>();

    private boolean silent = true;
    private Map<String, Voice> voices = Map.of();

    public Mixer(FileCache<AudioData> files, Consumer<Message> out) {
        this.files = files;
        this.out = out;
    }

    /** Replaces the playing sounds with these, at the editor's speed. An empty list silences the mixer at once. */
    public void cue(List<SoundCue> cues, double speed) {
        Map<SoundCue, AudioData> audible = new LinkedHashMap<>();
        silent = true;
        for (SoundCue cue : cues) {
            files.get(cue.file()).ifPresent(data -> {
                audible.put(cue.atSpeed(speed), data);
                silent &= !cue.loop() && cue.seconds() >= data.seconds();
            });
            // The play has reported an effect's file already, at the script's line.
            files.problem(cue.file())
                    .filter(why -> !cue.isEffect() && reported.add(cue.file()))
                    .ifPresent(why -> out.accept(Message.warning("the sound \"" + cue.file() + "\" " + why)));
        }
        waiting.set(audible);
    }

    boolean isSilent() {
        return silent;
    }

    /** Fills the buffer with the next stereo samples. */
    void render(short[] buffer) {
        takeCues();
        double[] mix = new double[buffer.length];
        voices.values().forEach(voice -> voice.addTo(mix));
        for (int i = 0; i < buffer.length; i++) {
            buffer[i] = (short) Math.round(Math.max(-1, Math.min(mix[i], 1)) * Short.MAX_VALUE);
        }
    }

    private void takeCues() {
        Map<SoundCue, AudioData> cues = waiting.getAndSet(null);
        if (cues != null) {
            Map<String, Voice> next = new LinkedHashMap<>();
            cues.forEach((cue, data) -> {
                Voice old = voices.get(cue.key());
                next.put(cue.key(), old == null ? new Voice(cue, data) : old.follow(cue, data));
            });
            voices = next;
        }
    }
}
