package dev.fermata.editor.overlay;

import dev.fermata.api.Rect;
import dev.fermata.api.particles.Emitter;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.particles.Emission;
import dev.fermata.runtime.particles.ParticleDrawings;
import dev.fermata.runtime.particles.ParticleFeature;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.render.DrawingSource;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.EntityNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs the selected entities' emitters while the scene is edited. It changes nothing in the world. */
final class ParticlePreviewModel implements DrawingSource {
    /** The size of the bursts of an emitter that leaves them to scripts. */
    private static final int SAMPLE_BURST = 24;

    /** After a stall, no more than this many seconds pass. */
    private static final double LONGEST_STEP = 0.1;

    private final PlayMode playMode;
    private final Selection selection;
    private final Supplier<Rect> region;
    private final ParticleDrawings drawings;
    private final Trigger changed = new Trigger();
    private final Map<EntityNode, Emission> emissions = new HashMap<>();
    private List<EntityNode> chosen = List.of();
    private long lastPulse;

    /** The supplier gives the part of the world that the viewport shows. */
    ParticlePreviewModel(
            PlayMode playMode, Selection selection, Supplier<Rect> region, Images images, Updates updates) {
        this.playMode = playMode;
        this.selection = selection;
        this.region = region;
        drawings = new ParticleDrawings(images);
        updates.add(this::choose).on(selection.changed(), playMode.activeWorld().outlineChanged());
    }

    /** Emitted when there is something else to draw. */
    Trigger changed() {
        return changed;
    }

    boolean isRunning() {
        return !emissions.isEmpty();
    }

    /** Advances the emitters that are in view, or ends them all if previews aren't wanted. The time is in nanoseconds. */
    void pulse(long now, boolean wanted) {
        boolean wasRunning = isRunning();
        double delta = wasRunning ? Math.min((now - lastPulse) / 1e9, LONGEST_STEP) : 1.0 / Clock.FRAMES_PER_SECOND;
        lastPulse = now;
        Map<EntityNode, Emission> before = Map.copyOf(emissions);
        emissions.clear();
        for (EntityNode entity : wanted && playMode.current().isEmpty() ? chosen : List.<EntityNode>of()) {
            Emitter emitter = entity.alive() ? entity.get(ParticleFeature.EMITTER) : null;
            if (emitter != null) {
                advance(entity, emitter, before.getOrDefault(entity, Emission.NONE), delta);
            }
        }
        if (wasRunning || isRunning()) {
            changed.emit();
        }
    }

    @Override
    public void collect(EntityNode entity, View view, Consumer<Drawing> out) {
        Emission emission = emissions.get(entity);
        if (emission != null) {
            drawings.collect(entity, emission, emission.time(1), view, out);
        }
    }

    private void choose() {
        chosen = playMode.current().isPresent()
                ? List.of()
                : playMode.activeWorld().editable().world().with(ParticleFeature.EMITTER).stream()
                        .filter(entity -> entity.selfOrAncestor(selection::contains)
                                && !entity.selfOrAncestor(node -> !node.info().visible()))
                        .toList();
    }

    /** An emitter that isn't steady repeats its burst. */
    private void advance(EntityNode entity, Emitter emitter, Emission emission, double delta) {
        Matrix space = playMode.activeWorld().editable().transforms().toWorld(entity);
        if (!ParticleDrawings.reach(emitter, space).intersects(region.get())) {
            return;
        }
        boolean attached = ParticleFeature.isAttached(entity, emitter);
        Emission next = emission.advanced(emitter, space, attached, delta);
        if (!Emission.isSteady(emitter) && !next.hasParticles()) {
            next = next.withBurst(emitter.burst() > 0 ? emitter.burst() : SAMPLE_BURST, space, attached);
        }
        emissions.put(entity, next);
    }
}
