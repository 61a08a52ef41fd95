package dev.fermata.runtime.game;

import dev.fermata.api.Animation;
import dev.fermata.api.Clip;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.animation.ClipLookup;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Optional;

/** The clips of a running game's Aseprite files: as first read, unless a hand edit has changed them by the present frame. */
public final class GameClips implements ClipLookup {
    private final GameContents<Optional<List<Clip>>> clips;

    GameClips(World world, GameFiles files) {
        clips = GameContents.optional(
                world,
                files::clips,
                content -> AnimationFeature.ANIMATION.fromValue(content).clips());
    }

    /** The form in which a file's changed clips are kept in the world. */
    public static Value toValue(List<Clip> clips) {
        return AnimationFeature.ANIMATION.toSparseValue(Animation.of(clips));
    }

    @Override
    public Optional<List<Clip>> inFile(String file) {
        return clips.get(file);
    }
}
