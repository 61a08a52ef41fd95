package dev.fermata.runtime.audio;

import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.report.Message;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Mixes the cued sounds. The game's thread sets the cues, and the device's thread pulls the samples. */
public final class Mixer {
    static final int RATE = 44_100;
    static final int CHANNELS = 2;

    /** A sound may drift this many seconds from the game before it is resynchronised. A smaller limit would stutter. */
    private static final double MAX_DRIFT = 0.2;

    /** A sound that began fewer seconds ago than this plays from its start, since one pulse may run several frames. */
    private static final double START_TOLERANCE = 0.07;

    private final FileCache<AudioData> files;
    private final Consumer<Message> out;
    private final Set<String> reported = new HashSet<>();
    private Map<String, Voice> voices = Map.of();

    public Mixer(FileCache<AudioData> files, Consumer<Message> out) {
        this.files = files;
        this.out = out;
    }

    /** Replaces the playing sounds with these, at the editor's speed. An empty list silences the mixer at once. */
    public void cue(List<SoundCue> cues, double speed) {
        Map<SoundCue, AudioData> audible = new LinkedHashMap<>();
        for (SoundCue cue : cues) {
            files.get(cue.file()).ifPresent(samples -> audible.put(cue, samples));
            // The play has reported an effect's file already, at the script's line.
            files.problem(cue.file())
                    .filter(why -> !cue.isEffect() && reported.add(cue.file()))
                    .ifPresent(why -> out.accept(Message.warning("the sound \"" + cue.file() + "\" " + why)));
        }
        updateVoices(audible, speed);
    }

    synchronized boolean isSilent() {
        return voices.isEmpty();
    }

    /** Fills the buffer with the next stereo samples. */
    synchronized void render(short[] buffer) {
        for (int i = 0; i < buffer.length; i += CHANNELS) {
            double left = 0;
            double right = 0;
            for (Voice voice : voices.values()) {
                left += voice.sample(0);
                right += voice.sample(1);
                voice.seconds += voice.rate / RATE;
            }
            buffer[i] = clipped(left);
            buffer[i + 1] = clipped(right);
        }
    }

    private synchronized void updateVoices(Map<SoundCue, AudioData> audible, double speed) {
        Map<String, Voice> next = new LinkedHashMap<>();
        audible.forEach((cue, samples) -> {
            Voice old = voices.get(cue.key());
            double rate = cue.rate() * speed;
            boolean continues = old != null
                    && old.samples == samples
                    && Math.abs(old.seconds - cue.seconds()) <= MAX_DRIFT * Math.max(1, rate);
            double seconds =
                    old != null && continues ? old.seconds : cue.seconds() < START_TOLERANCE ? 0 : cue.seconds();
            if (cue.loop() || seconds < samples.seconds() || (continues && cue.seconds() < samples.seconds())) {
                next.put(cue.key(), new Voice(cue, samples, rate, seconds));
            }
        });
        voices = next;
    }

    private static short clipped(double sample) {
        return (short) Math.round(Math.max(-1, Math.min(sample, 1)) * Short.MAX_VALUE);
    }

    private static final class Voice {
        final SoundCue cue;
        final AudioData samples;
        final double rate;
        final double length;
        double seconds;

        Voice(SoundCue cue, AudioData samples, double rate, double seconds) {
            this.cue = cue;
            this.samples = samples;
            this.rate = rate;
            this.seconds = seconds;
            length = samples.seconds();
        }

        double sample(int channel) {
            return cue.loop() || seconds < length ? cue.volume() * samples.sampleAt(seconds % length, channel) : 0;
        }
    }
}
