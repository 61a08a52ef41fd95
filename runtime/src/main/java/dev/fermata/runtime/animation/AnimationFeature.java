package dev.fermata.runtime.animation;

import dev.fermata.api.Animation;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.PlaybackPosition;
import dev.fermata.runtime.systems.SystemContext;
import dev.fermata.runtime.systems.SystemProvider;
import dev.fermata.runtime.world.ComponentType;
import java.util.List;

/** Sprite animation. */
public final class AnimationFeature implements SystemProvider {
    public static final ComponentType<Animation> ANIMATION =
            ComponentType.addable("animation", Animation.class, Animation.of(List.of()));

    static final ComponentType<PlaybackPosition> PLAYHEAD =
            ComponentType.state("animationTime", PlaybackPosition.class, PlaybackPosition.START);

    /** The position whose events were last told. Only an entity whose clip has events has it. */
    static final ComponentType<PlaybackPosition> TOLD =
            ComponentType.state("animationEvents", PlaybackPosition.class, PlaybackPosition.START);

    @Override
    public List<ComponentType<?>> components() {
        return List.of(ANIMATION, PLAYHEAD, TOLD);
    }

    @Override
    public List<EngineSystem> systems(SystemContext context) {
        return List.of(new AnimationSystem(context.world(), context.pauseModes()));
    }
}
