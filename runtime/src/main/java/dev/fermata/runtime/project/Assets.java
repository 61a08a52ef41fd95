package dev.fermata.runtime.project;

import dev.fermata.runtime.animation.Clips;
import dev.fermata.runtime.audio.AudioData;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.tiles.Tilesets;

/** A project's images, tilesets, clips and sounds. Each is read when it is first needed. */
public record Assets(Images images, Tilesets tilesets, Clips clips, FileCache<AudioData> sounds) {
    static Assets of(Project folder) {
        return new Assets(
                new Images(folder),
                new Tilesets(folder::resolve),
                new Clips(folder::resolve),
                new FileCache<>(folder::resolve, AudioData::read));
    }

    /** Forgets the assets whose files have changed. */
    void refresh() {
        images.refresh();
        sounds.refresh();
        tilesets.refresh();
        clips.refresh();
    }
}
