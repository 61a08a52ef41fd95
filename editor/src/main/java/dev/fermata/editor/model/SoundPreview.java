package dev.fermata.editor.model;

import dev.fermata.runtime.audio.AudioData;
import dev.fermata.runtime.audio.AudioOutput;
import dev.fermata.runtime.audio.Mixer;
import dev.fermata.runtime.audio.SoundCue;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.workbench.Workbench;
import java.util.List;

/** Plays one of the project's sounds once, whatever the game does. */
public final class SoundPreview implements AutoCloseable {
    private final FileCache<AudioData> files;
    private final Mixer mixer;
    private final AudioOutput speaker;
    private long playings;

    SoundPreview(Workbench bench) {
        files = new FileCache<>(bench.project()::resolve, AudioData::read);
        mixer = new Mixer(files, bench.messages()::emit);
        speaker = new AudioOutput(mixer, bench.messages()::emit);
    }

    /** It ends the one before. */
    public void play(String file) {
        files.refresh();
        mixer.cue(List.of(new SoundCue(String.valueOf(playings++), file, 0, 1, 1, false)), 1);
    }

    void pulse() {
        speaker.pulse();
    }

    @Override
    public void close() {
        speaker.close();
    }
}
