package dev.fermata.runtime.workbench;

import dev.fermata.runtime.audio.AudioOutput;
import dev.fermata.runtime.audio.Mixer;
import dev.fermata.runtime.audio.SoundCue;
import dev.fermata.runtime.engine.LoopState;
import java.util.List;

/** Makes a workbench heard. It is silent unless the game is playing, so also in steps and while scrubbing. */
public final class SoundOutput implements AutoCloseable {
    private final Workbench bench;
    private final Mixer mixer;
    private final AudioOutput speaker;

    public SoundOutput(Workbench bench) {
        this.bench = bench;
        mixer = new Mixer(bench.sounds(), bench.messages()::emit);
        speaker = new AudioOutput(mixer, bench.messages()::emit);
    }

    /** What should be heard now. */
    public static List<SoundCue> cues(Workbench bench) {
        return bench.playMode()
                .current()
                .filter(play -> bench.loop().state().mode() == LoopState.Mode.PLAYING)
                .map(Play::cues)
                .orElse(List.of());
    }

    /** Call this after each pulse. */
    public void pulse(boolean muted) {
        mixer.cue(muted ? List.of() : cues(bench), bench.loop().state().speed());
        speaker.pulse();
    }

    @Override
    public void close() {
        speaker.close();
    }
}
