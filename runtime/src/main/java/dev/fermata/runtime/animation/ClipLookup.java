package dev.fermata.runtime.animation;

import dev.fermata.api.Animation;
import dev.fermata.api.Clip;
import dev.fermata.runtime.aseprite.AsepriteFile;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the clips that an entity can play: its own, and the tags of its sprite's Aseprite file. */
public interface ClipLookup {
    /** The clips of an Aseprite file. Empty if it can't be read. */
    Optional<List<Clip>> inFile(String file);

    /** The clips that the entity's image brings. */
    default List<Clip> inImageOf(EntityView entity) {
        String image = entity.getOrInitial(Components.SPRITE).image();
        return AsepriteFile.isNamed(image) ? inFile(image).orElse(List.of()) : List.of();
    }

    /** The entity's own clips, and then those of its image that have other names. */
    default List<Clip> of(EntityView entity) {
        List<Clip> clips =
                new ArrayList<>(entity.getOrInitial(AnimationFeature.ANIMATION).clips());
        Set<String> names = clips.stream().map(Clip::name).collect(Collectors.toCollection(HashSet::new));
        inImageOf(entity).stream().filter(clip -> names.add(clip.name())).forEach(clips::add);
        return clips;
    }

    /** The clip that the entity's animation names. */
    default Optional<Clip> playing(EntityView entity) {
        Animation animation = entity.get(AnimationFeature.ANIMATION);
        if (animation == null) {
            return Optional.empty();
        }
        Optional<Clip> own = animation.clip();
        return own.isPresent() ? own : animation.withClips(inImageOf(entity)).clip();
    }
}
