package dev.fermata.runtime.particles;

import dev.fermata.api.particles.Emitter;
import dev.fermata.runtime.engine.DisabledSystems;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.render.DrawingProvider;
import dev.fermata.runtime.render.DrawingSource;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.systems.SystemContext;
import dev.fermata.runtime.systems.SystemProvider;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;

/** Emitters, and the particles that they have given off. */
public final class ParticleFeature implements SystemProvider, DrawingProvider {
    public static final ComponentType<Emitter> EMITTER =
            ComponentType.addable("emitter", Emitter.class, Emitter.of(30));

    static final ComponentType<Emission> EMISSION = ComponentType.state("emission", Emission.class, Emission.NONE);

    /** Whether flying particles move with the entity. Those of one that moves with the view always do. */
    public static boolean isAttached(EntityNode entity, Emitter emitter) {
        return emitter.attached() || entity.selfOrAncestor(GameView::movesWithView);
    }

    @Override
    public List<ComponentType<?>> components() {
        return List.of(EMITTER, EMISSION);
    }

    @Override
    public List<EngineSystem> systems(SystemContext context) {
        return List.of(new ParticleSystem(context.world(), context.transforms(), context.pauseModes()));
    }

    @Override
    public ComponentType<?> drawnComponent() {
        return EMISSION;
    }

    @Override
    public DrawingSource drawingSource(Images images) {
        ParticleDrawings drawings = new ParticleDrawings(images);
        return (entity, view, out) -> {
            Emission emission = entity.getOrInitial(EMISSION);
            boolean runs = !view.world().global(DisabledSystems.TYPE).disabled().contains(ParticleSystem.NAME);
            drawings.collect(
                    entity, emission, emission.time(runs ? view.transforms().blend() : 1), view, out);
        };
    }
}
