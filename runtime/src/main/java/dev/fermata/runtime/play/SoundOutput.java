package dev.fermata.runtime.play;

import dev.fermata.runtime.audio.AudioOutput;
import dev.fermata.runtime.audio.Mixer;
import dev.fermata.runtime.audio.SoundCue;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.engine.LoopState;
import java.util.List;

/** Sends the sound of a document's plays to the speakers. It is silent while paused, stepping or scrubbing. */
public final class SoundOutput implements AutoCloseable {
    private final PlayMode playMode;
    private final Mixer mixer;
    private final AudioOutput speaker;

    public SoundOutput(PlayMode playMode) {
        this.playMode = playMode;
        Document document = playMode.document();
        mixer = new Mixer(document.project().assets().sounds(), document.messages()::emit);
        speaker = new AudioOutput(mixer, document.messages()::emit);
    }

    /** Returns the sounds that should be playing now. */
    public static List<SoundCue> cues(PlayMode playMode) {
        return playMode.current()
                .filter(play -> playMode.loop().state().mode() == LoopState.Mode.PLAYING)
                .map(Play::cues)
                .orElse(List.of());
    }

    /** Call this after each pulse. */
    public void pulse(boolean muted) {
        mixer.cue(muted ? List.of() : cues(playMode), playMode.loop().state().speed());
        speaker.pulse();
    }

    @Override
    public void close() {
        speaker.close();
    }
}
