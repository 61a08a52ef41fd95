package dev.fermata.editor.model;

import dev.fermata.runtime.audio.AudioData;
import dev.fermata.runtime.audio.AudioOutput;
import dev.fermata.runtime.audio.Mixer;
import dev.fermata.runtime.audio.SoundCue;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.scene.Project;
import java.util.List;

/** Plays one of the project's sounds once, whatever the game does. */
public final class SoundPreview implements AutoCloseable {
    private final FileCache<AudioData> files;
    private final Mixer mixer;
    private final AudioOutput speaker;
    private long playCount;

    public SoundPreview(Project project, Reporter reporter) {
        files = new FileCache<>(project::resolve, AudioData::read);
        mixer = new Mixer(files, reporter::report);
        speaker = new AudioOutput(mixer, reporter::report);
    }

    /** Plays the file, and stops the previous one. */
    public void play(String file) {
        files.refresh();
        mixer.cue(List.of(new SoundCue(String.valueOf(playCount++), file, 0, 1, 1, 0, false)), 1);
    }

    public void pulse() {
        speaker.pulse();
    }

    @Override
    public void close() {
        speaker.close();
    }
}
