package dev.fermata.runtime.audio;

import dev.fermata.api.Sound;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.PlaybackPosition;
import dev.fermata.runtime.systems.SystemContext;
import dev.fermata.runtime.systems.SystemProvider;
import dev.fermata.runtime.world.ComponentType;
import java.util.List;

/** The sounds of entities, and the effects that scripts play. */
public final class AudioFeature implements SystemProvider {
    public static final ComponentType<Sound> SOUND = ComponentType.addable("sound", Sound.class, Sound.of(""));

    static final ComponentType<PlaybackPosition> PLAYHEAD =
            ComponentType.state("soundTime", PlaybackPosition.class, PlaybackPosition.START);
    static final ComponentType<Effects> EFFECTS = ComponentType.state("effects", Effects.class, Effects.NONE);
    static final ComponentType<VolumeGroups> GROUPS =
            ComponentType.state("volumeGroups", VolumeGroups.class, VolumeGroups.NONE);

    @Override
    public List<ComponentType<?>> components() {
        return List.of(SOUND, PLAYHEAD, EFFECTS, GROUPS);
    }

    @Override
    public List<EngineSystem> systems(SystemContext context) {
        return List.of(new AudioSystem(context.world(), context.pauseModes()));
    }
}
