package dev.fermata.runtime.particles;

import dev.fermata.api.Phase;
import dev.fermata.api.particles.Emitter;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;

/** Advances each emitter's clock and notes the births. It never visits a particle. */
public record ParticleSystem(World world, TransformSystem transforms, PauseModes pauseModes) implements EngineSystem {
    static final String NAME = "particles";

    public void burst(EntityNode entity, Emitter emitter, int count) {
        if (count < 0 || count > Emitter.MAX_PARTICLES) {
            throw new IllegalArgumentException(
                    "a burst has from 0 to " + Emitter.MAX_PARTICLES + " particles, not " + count);
        }
        Emission before = entity.getOrInitial(ParticleFeature.EMISSION);
        world.set(
                entity,
                ParticleFeature.EMISSION,
                before.withBurst(count, transforms.toWorld(entity), ParticleFeature.isAttached(entity, emitter)));
    }

    @Override
    public String name() {
        return NAME;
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
        for (EntityNode entity : world.with(ParticleFeature.EMITTER)) {
            Emitter emitter = entity.getOrInitial(ParticleFeature.EMITTER);
            Emission next = entity.getOrInitial(ParticleFeature.EMISSION)
                    .advanced(
                            emitter,
                            transforms.toWorld(entity),
                            ParticleFeature.isAttached(entity, emitter),
                            pauseModes.deltaFor(entity, frame));
            world.set(entity, ParticleFeature.EMISSION, next);
        }
        for (EntityNode entity : world.with(ParticleFeature.EMISSION)) {
            if (!entity.has(ParticleFeature.EMITTER)) {
                world.put(entity, ParticleFeature.EMISSION, null);
            }
        }
    }
}
