package dev.fermata.runtime.animation;

import dev.fermata.api.Animation;
import dev.fermata.api.Clip;
import dev.fermata.api.Phase;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.engine.PlaybackPosition;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;

/** Steps sprites through their clips. */
public final class AnimationSystem implements EngineSystem {
    /** Keeps a frame that ends exactly on a picture's edge from showing the one before, by rounding. */
    private static final double EPSILON = 1e-9;

    private final World world;
    private final PauseModes pauseModes;

    public AnimationSystem(World world, PauseModes pauseModes) {
        this.world = world;
        this.pauseModes = pauseModes;
    }

    /** Whether a clip that doesn't loop has shown its last picture for its whole time. */
    public static boolean isDone(EntityNode entity) {
        return entity.getOrInitial(AnimationFeature.ANIMATION)
                .clip()
                .filter(clip -> !clip.loop()
                        && index(
                                        clip,
                                        entity.getOrInitial(AnimationFeature.PLAYHEAD)
                                                .on(clip.name()))
                                >= clip.frames().size())
                .isPresent();
    }

    /** Restarts the entity's clip from its first picture. */
    public static void restart(World world, EntityNode entity) {
        world.put(entity, AnimationFeature.PLAYHEAD, null);
    }

    @Override
    public String name() {
        return "animation";
    }

    @Override
    public Phase phase() {
        return Phase.ANIMATION;
    }

    @Override
    public boolean runsInGamePause() {
        return true;
    }

    @Override
    public void update(Frame frame) {
        for (EntityNode entity : world.with(AnimationFeature.ANIMATION)) {
            Animation animation = entity.getOrInitial(AnimationFeature.ANIMATION);
            Clip clip = animation.clip().orElse(null);
            Sprite sprite = entity.get(Components.SPRITE);
            double delta = pauseModes.deltaFor(entity, frame);
            if (clip != null
                    && !clip.frames().isEmpty()
                    && sprite != null
                    && delta > 0
                    && (clip.loop() || !isDone(entity))) {
                // The picture is the one at the frame's start, so that the first gets its whole time.
                PlaybackPosition playhead =
                        entity.getOrInitial(AnimationFeature.PLAYHEAD).on(clip.name());
                Rect region = clip.frames()
                        .get((int) (index(clip, playhead) % clip.frames().size()));
                if (!region.equals(sprite.region())) {
                    world.set(entity, Components.SPRITE, sprite.withRegion(region));
                }
                world.set(entity, AnimationFeature.PLAYHEAD, playhead.plus(delta * animation.speed()));
            }
        }
    }

    private static long index(Clip clip, PlaybackPosition playhead) {
        return (long) (playhead.seconds() * clip.rate() + EPSILON);
    }
}
