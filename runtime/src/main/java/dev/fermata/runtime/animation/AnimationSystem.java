package dev.fermata.runtime.animation;

import dev.fermata.api.Clip;
import dev.fermata.api.Phase;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.animation.ClipEvent;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.engine.PlaybackPosition;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Steps sprites through their clips, and tells of the events that they come to. */
public final class AnimationSystem implements EngineSystem {
    /** Hears the events of clips. */
    public interface Listener {
        void reached(EntityNode entity, String clip, String event);
    }

    private record Reached(EntityNode entity, String clip, String event) {}

    private final World world;
    private final PauseModes pauseModes;
    private final List<Reached> reached = new ArrayList<>();
    private ClipLookup clips = file -> Optional.empty();
    private Listener listener = (entity, clip, event) -> {};

    public AnimationSystem(World world, PauseModes pauseModes) {
        this.world = world;
        this.pauseModes = pauseModes;
    }

    /** Gives it the clips of the project's files, and what hears the events. */
    public void connect(ClipLookup clips, Listener listener) {
        this.clips = clips;
        this.listener = listener;
    }

    /** Whether a clip that doesn't loop has shown its last picture for its whole time. */
    public boolean isDone(EntityNode entity) {
        return clips.playing(entity)
                .filter(clip -> hasEnded(clip, playhead(entity, clip)))
                .isPresent();
    }

    /** Restarts the entity's clip from its first picture. */
    public void restart(EntityNode entity) {
        world.put(entity, AnimationFeature.PLAYHEAD, null);
        forgetTold(entity);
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
        reached.clear();
        for (EntityNode entity : world.with(AnimationFeature.ANIMATION)) {
            Clip clip = clips.playing(entity).orElse(null);
            Sprite sprite = entity.get(Components.SPRITE);
            double delta = pauseModes.deltaFor(entity, frame);
            if (clip != null && !clip.frames().isEmpty() && sprite != null && delta > 0) {
                advance(entity, sprite, clip, delta);
            }
        }
        // Listeners run last, since they may change any entity's animation.
        reached.forEach(each -> listener.reached(each.entity(), each.clip(), each.event()));
    }

    private void advance(EntityNode entity, Sprite sprite, Clip clip, double delta) {
        PlaybackPosition playhead = playhead(entity, clip);
        if (hasEnded(clip, playhead)) {
            return;
        }
        // The picture is the one at the frame's start, so that the first gets its whole time.
        long step = ClipTiming.step(clip, playhead.seconds());
        Rect region = clip.frames().get((int) (step % clip.frames().size()));
        if (region != sprite.region() && !region.equals(sprite.region())) {
            world.set(entity, Components.SPRITE, sprite.withRegion(region));
        }
        PlaybackPosition next = playhead.plus(
                delta * entity.getOrInitial(AnimationFeature.ANIMATION).speed());
        world.set(entity, AnimationFeature.PLAYHEAD, next);
        if (clip.events().isEmpty()) {
            forgetTold(entity);
        } else {
            // A clip that ends here gets no further frame in which to tell of its last pictures.
            collectEvents(
                    entity, clip, playhead, hasEnded(clip, next) ? clip.frames().size() - 1 : step);
        }
    }

    /** Notes the events since the last that were told, up to a step. Of several rounds in one frame, only one counts. */
    private void collectEvents(EntityNode entity, Clip clip, PlaybackPosition playhead, long last) {
        PlaybackPosition told = entity.get(AnimationFeature.TOLD);
        long before = playhead.ticks() == 0 ? -1 : ClipTiming.step(clip, playhead.seconds());
        if (told != null && told.piece() == playhead.piece()) {
            before = ClipTiming.step(clip, told.seconds());
        }
        world.set(entity, AnimationFeature.TOLD, playhead);
        int count = clip.frames().size();
        for (long back = Math.min(last - before, count) - 1; back >= 0; back--) {
            for (ClipEvent event : clip.events()) {
                if (event.frame() == (last - back) % count) {
                    reached.add(new Reached(entity, clip.name(), event.name()));
                }
            }
        }
    }

    private void forgetTold(EntityNode entity) {
        if (entity.has(AnimationFeature.TOLD)) {
            world.put(entity, AnimationFeature.TOLD, null);
        }
    }

    private static PlaybackPosition playhead(EntityNode entity, Clip clip) {
        return entity.getOrInitial(AnimationFeature.PLAYHEAD).on(clip.name());
    }

    private static boolean hasEnded(Clip clip, PlaybackPosition playhead) {
        return !clip.loop()
                && ClipTiming.step(clip, playhead.seconds()) >= clip.frames().size();
    }
}
