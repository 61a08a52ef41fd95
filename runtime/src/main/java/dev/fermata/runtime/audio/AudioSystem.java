package dev.fermata.runtime.audio;

import dev.fermata.api.Phase;
import dev.fermata.api.Sound;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.DisabledSystems;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.engine.GamePause;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;

/** Advances the playback positions of entities' sounds and the fades of groups, and records when the latest effects began. */
public final class AudioSystem implements EngineSystem {
    private final World world;
    private final PauseModes pauseModes;
    private final Signal<String> effectBegan = new Signal<>();

    public AudioSystem(World world, PauseModes pauseModes) {
        this.world = world;
        this.pauseModes = pauseModes;
    }

    /** Emits the file of each effect. */
    public Signal<String> effectBegan() {
        return effectBegan;
    }

    public void playEffect(Sound sound, boolean unscaled) {
        if (sound.loop() || !sound.playing()) {
            throw new IllegalArgumentException(
                    "an effect plays once and at once; give a sound that loops or waits to an entity");
        }
        world.setGlobal(AudioFeature.EFFECTS, world.global(AudioFeature.EFFECTS).with(sound, unscaled, now(unscaled)));
        effectBegan.emit(sound.file());
    }

    public VolumeGroups groups() {
        return world.global(AudioFeature.GROUPS);
    }

    public void fadeGroup(String group, Fade fade) {
        world.setGlobal(AudioFeature.GROUPS, groups().with(group, fade));
    }

    /** Lists the sounds that should be audible in this frame. Paused ones are left out. */
    public List<SoundCue> cues() {
        if (world.global(DisabledSystems.TYPE).disabled().contains(name())) {
            return List.of();
        }
        GamePause pause = world.global(GamePause.NOW);
        List<SoundCue> cues = new ArrayList<>();
        Effects effects = world.global(AudioFeature.EFFECTS);
        for (Effects.Effect effect : effects.ring()) {
            if (effect.unscaled() || !pause.isPaused()) {
                Sound sound = effects.soundOf(effect);
                cues.add(cue(
                        SoundCue.EFFECT + effect.number(),
                        sound,
                        (now(effect.unscaled()) - effect.start()) * sound.pitch(),
                        effect.unscaled() ? 1 : pause.scale()));
            }
        }
        for (EntityNode entity : world.with(AudioFeature.SOUND)) {
            Sound sound = entity.getOrInitial(AudioFeature.SOUND);
            PauseMode mode = pauseModes.of(entity);
            if (sound.playing() && !sound.file().isEmpty() && mode.runs(pause.isPaused())) {
                double seconds = entity.getOrInitial(AudioFeature.PLAYHEAD)
                        .on(sound.file())
                        .seconds();
                cues.add(cue("@" + entity.id(), sound, seconds, mode == PauseMode.PAUSABLE ? pause.scale() : 1));
            }
        }
        return cues;
    }

    @Override
    public String name() {
        return "audio";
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
        for (EntityNode entity : world.with(AudioFeature.SOUND)) {
            Sound sound = entity.getOrInitial(AudioFeature.SOUND);
            double delta = pauseModes.deltaFor(entity, frame);
            if (sound.playing() && delta > 0) {
                world.set(
                        entity,
                        AudioFeature.PLAYHEAD,
                        entity.getOrInitial(AudioFeature.PLAYHEAD)
                                .on(sound.file())
                                .plus(delta * sound.pitch()));
            }
        }
        if (groups().isFading()) {
            world.setGlobal(AudioFeature.GROUPS, groups().after(frame.unscaledDeltaTime()));
        }
    }

    private SoundCue cue(String key, Sound sound, double seconds, double timeScale) {
        double risen = seconds < sound.fadeIn() ? seconds / sound.fadeIn() : 1;
        return new SoundCue(
                key,
                sound.file(),
                seconds,
                timeScale * sound.pitch(),
                sound.volume() * risen * groups().gain(sound.group()),
                sound.pan(),
                sound.loop());
    }

    private double now(boolean unscaled) {
        Clock clock = world.global(Clock.TYPE);
        return unscaled ? clock.unscaledTime() : clock.time();
    }
}
