package dev.fermata.runtime.game;

import dev.fermata.api.Animation;
import dev.fermata.api.Clip;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.animation.ClipLookup;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The clips of a running game's Aseprite files: as first read, unless a hand edit has changed them by the present frame. */
public final class GameClips implements ClipLookup {
    private record Parsed(Value content, Optional<List<Clip>> clips) {}

    private final World world;
    private final GameFiles files;
    private final Map<String, Parsed> parsed = new HashMap<>();

    GameClips(World world, GameFiles files) {
        this.world = world;
        this.files = files;
    }

    /** The form in which a file's changed clips are kept in the world. */
    public static Value toValue(List<Clip> clips) {
        return AnimationFeature.ANIMATION.toSparseValue(Animation.of(clips));
    }

    @Override
    public Optional<List<Clip>> inFile(String file) {
        Value content = world.global(Components.CHANGED_FILES).byFile().get(file);
        if (content == null) {
            return files.clips(file);
        }
        Parsed known = parsed.get(file);
        if (known == null || known.content() != content) {
            known = new Parsed(content, parse(content));
            parsed.put(file, known);
        }
        return known.clips();
    }

    /** A recording's edits come from a file, so they may hold anything. */
    private static Optional<List<Clip>> parse(Value content) {
        try {
            return Optional.of(AnimationFeature.ANIMATION.fromValue(content).clips());
        } catch (BadValue invalid) {
            return Optional.empty();
        }
    }
}
