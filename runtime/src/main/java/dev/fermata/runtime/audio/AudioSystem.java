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

/** Advances the playback positions of entities' sounds, and records when the latest effects began. */
public final class AudioSystem implements EngineSystem {
    /** An effect that began when its clock read {@code start} seconds. */
    public record Effect(long number, String file, double volume, boolean unscaled, double start) {}

    /** The latest effects in a ring buffer, so that a new one is a small change in the history. */
    public record Effects(long started, List<Effect> ring) {
        public Effects {
            ring = List.copyOf(ring);
        }
    }

    /** The number of effects that can play at once. Beyond it, each new one replaces the oldest. */
    private static final int MAX_EFFECTS = 32;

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

    public void playEffect(String file, double volume, boolean unscaled) {
        Effects effects = world.global(AudioFeature.EFFECTS);
        List<Effect> ring = new ArrayList<>(effects.ring());
        Effect effect = new Effect(
                effects.started(), file, Sound.of(file).withVolume(volume).volume(), unscaled, now(unscaled));
        if (ring.size() < MAX_EFFECTS) {
            ring.add(effect);
        } else {
            ring.set((int) (effects.started() % MAX_EFFECTS), effect);
        }
        world.setGlobal(AudioFeature.EFFECTS, new Effects(effects.started() + 1, ring));
        effectBegan.emit(file);
    }

    /** Lists the sounds that should be audible in this frame. Paused ones are left out. */
    public List<SoundCue> cues() {
        if (world.global(DisabledSystems.TYPE).disabled().contains(name())) {
            return List.of();
        }
        GamePause pause = world.global(GamePause.NOW);
        List<SoundCue> cues = new ArrayList<>();
        for (Effect effect : world.global(AudioFeature.EFFECTS).ring()) {
            if (effect.unscaled() || !pause.isPaused()) {
                cues.add(new SoundCue(
                        SoundCue.EFFECT + effect.number(),
                        effect.file(),
                        now(effect.unscaled()) - effect.start(),
                        effect.unscaled() ? 1 : pause.scale(),
                        effect.volume(),
                        false));
            }
        }
        for (EntityNode entity : world.with(AudioFeature.SOUND)) {
            Sound sound = entity.getOrInitial(AudioFeature.SOUND);
            PauseMode mode = pauseModes.of(entity);
            if (sound.playing() && !sound.file().isEmpty() && mode.runs(pause.isPaused())) {
                double seconds = entity.getOrInitial(AudioFeature.PLAYHEAD)
                        .on(sound.file())
                        .seconds();
                cues.add(new SoundCue(
                        "@" + entity.id(),
                        sound.file(),
                        seconds,
                        mode == PauseMode.PAUSABLE ? pause.scale() : 1,
                        sound.volume(),
                        sound.loop()));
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
                                .plus(delta));
            }
        }
    }

    private double now(boolean unscaled) {
        Clock clock = world.global(Clock.TYPE);
        return unscaled ? clock.unscaledTime() : clock.time();
    }
}
