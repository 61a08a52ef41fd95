package dev.fermata.runtime.play;

import dev.fermata.runtime.audio.AudioData;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.report.Message;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Warns once per play of each sound file that a script plays but that can't be read, even without sound output. */
final class SoundFileCheck implements Consumer<String> {
    private final FileCache<AudioData> sounds;
    private final Consumer<Message> out;
    private final Set<String> checked = new HashSet<>();

    SoundFileCheck(FileCache<AudioData> sounds, Consumer<Message> out) {
        this.sounds = sounds;
        this.out = out;
    }

    @Override
    public void accept(String file) {
        if (!file.isEmpty() && checked.add(file)) {
            sounds.problem(file).ifPresent(why -> out.accept(Message.warning("the sound \"" + file + "\" " + why)));
        }
    }
}
