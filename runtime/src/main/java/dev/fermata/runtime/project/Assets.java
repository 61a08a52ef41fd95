package dev.fermata.runtime.project;

import dev.fermata.runtime.animation.Clips;
import dev.fermata.runtime.audio.AudioData;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.text.Fonts;
import dev.fermata.runtime.tiles.SavedStamps;
import dev.fermata.runtime.tiles.Tilesets;

/** The files that a project's scenes and tools use. Each is read when it is first needed. */
public record Assets(
        Images images, Fonts fonts, Tilesets tilesets, SavedStamps stamps, Clips clips, FileCache<AudioData> sounds) {
    static Assets of(Project folder) {
        return new Assets(
                new Images(folder),
                new Fonts(folder::resolve),
                new Tilesets(folder::resolve),
                new SavedStamps(folder::resolve),
                new Clips(folder::resolve),
                new FileCache<>(folder::resolve, AudioData::read));
    }

    public DrawListBuilder newDrawListBuilder() {
        return new DrawListBuilder(images, fonts, tilesets);
    }

    /** Forgets the assets whose files have changed. */
    void refresh() {
        images.refresh();
        sounds.refresh();
        fonts.refresh();
        stamps.refresh();
        tilesets.refresh();
        clips.refresh();
    }
}
