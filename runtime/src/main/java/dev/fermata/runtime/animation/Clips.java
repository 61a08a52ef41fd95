package dev.fermata.runtime.animation;

import dev.fermata.api.Clip;
import dev.fermata.api.animation.ClipEvent;
import dev.fermata.runtime.aseprite.AsepriteFile;
import dev.fermata.runtime.aseprite.Tag;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.FileCache;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The tags of a project's Aseprite files as clips, read when first needed and again when they change. */
public final class Clips implements ClipLookup {
    /** The name of the one clip of a file that has several frames and no tags. */
    private static final String UNTAGGED = "all";

    private final FileCache<List<Clip>> files;
    private final Trigger changed = new Trigger();

    public Clips(Function<String, Path> locate) {
        files = new FileCache<>(locate, Clips::read);
    }

    @Override
    public Optional<List<Clip>> inFile(String file) {
        return files.get(file);
    }

    /** Forgets the clips whose files have changed. */
    public void refresh() {
        if (files.refresh()) {
            changed.emit();
        }
    }

    /** Emitted when a file whose clips are in use has changed. */
    public Trigger changed() {
        return changed;
    }

    private static List<Clip> read(Path file) {
        AsepriteFile sprite = AsepriteFile.read(file);
        List<Tag> tags = sprite.tags().isEmpty() && sprite.frameCount() > 1
                ? List.of(new Tag(UNTAGGED, 0, sprite.frameCount() - 1, false, false, 0))
                : sprite.tags();
        List<Clip> clips = new ArrayList<>();
        for (Tag tag : tags) {
            List<Integer> frames = tag.frames();
            List<ClipEvent> events = new ArrayList<>();
            for (int i = 0; i < frames.size(); i++) {
                for (String note : sprite.notes(frames.get(i))) {
                    events.add(ClipEvent.at(i, note));
                }
            }
            clips.add(Clip.of(tag.name(), frames.stream().map(sprite::region).toList())
                    .withDurations(frames.stream().map(sprite::seconds).toList())
                    .withEvents(events)
                    .withLoop(tag.loops()));
        }
        return List.copyOf(clips);
    }
}
