package dev.fermata.runtime.audio;

import java.util.Arrays;

/** One playback of a sound. It belongs to the device's thread. */
final class Voice {
    /** A sound may drift this many seconds from the game before it is resynchronised. A smaller limit would stutter. */
    private static final double MAX_DRIFT = 0.2;

    /** A sound that began fewer seconds ago than this plays from its start, since one pulse may run several frames. */
    private static final double START_TOLERANCE = 0.07;

    /** The most that a gain changes from one sample to the next. A jump would click, so it takes 10 ms at most. */
    private static final double MAX_GAIN_STEP = 100.0 / Mixer.RATE;

    private final AudioData data;
    private final AudioData.Reader reader;
    private final double length;
    private final double[] gains = new double[Mixer.CHANNELS];
    private SoundCue cue;
    private double seconds;

    Voice(SoundCue cue, AudioData data) {
        this.cue = cue;
        this.data = data;
        reader = data.open();
        length = data.seconds();
        seconds = cue.seconds() < START_TOLERANCE ? 0 : cue.seconds();
        Arrays.setAll(gains, cue::gain);
    }

    /** Returns this voice with the next cue of its playback, or a new voice if the game is elsewhere in the sound. */
    Voice follow(SoundCue next, AudioData nextData) {
        if (nextData != data || Math.abs(seconds - next.seconds()) > MAX_DRIFT * Math.max(1, next.rate())) {
            return new Voice(next, nextData);
        }
        cue = next;
        return this;
    }

    /** Adds its next stereo samples to the mix. */
    void addTo(double[] mix) {
        for (int i = 0; i < mix.length; i += Mixer.CHANNELS) {
            for (int channel = 0; channel < Mixer.CHANNELS && (cue.loop() || seconds < length); channel++) {
                gains[channel] += Math.max(-MAX_GAIN_STEP, Math.min(cue.gain(channel) - gains[channel], MAX_GAIN_STEP));
                if (gains[channel] > 0) {
                    mix[i + channel] += gains[channel] * reader.sampleAt(seconds % length, channel);
                }
            }
            seconds += cue.rate() / Mixer.RATE;
        }
    }
}
