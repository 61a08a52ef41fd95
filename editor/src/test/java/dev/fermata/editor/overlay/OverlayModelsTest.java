package dev.fermata.editor.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.api.particles.Emitter;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.marks.MarkRecorder;
import dev.fermata.runtime.particles.ParticleFeature;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.render.DrawingSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class OverlayModelsTest extends ViewModelTest {
    private static final long TENTH = 100_000_000;

    private Rect region = new Rect(-400, -400, 800, 800);
    private long now;

    @Test
    void theSelectedEmitterPreviewsOnlyWhileItShowsAndChangesNothing() {
        world.editable()
                .edits()
                .perform("Add", gesture -> gesture.write(entity("moon"), ParticleFeature.EMITTER, Emitter.of(100)));
        ParticlePreviewModel model = new ParticlePreviewModel(
                playMode, selection, () -> region, project.assets().images(), updates);
        AtomicInteger redraws = count(model.changed());
        select("hero");
        assertThat(advance(model, true)).isEmpty();
        assertThat(redraws).hasValue(0);

        select("sun");
        long changes = world.editable().world().journal().changeCount();
        advance(model, true);
        assertThat(advance(model, true)).hasSizeBetween(10, 12);
        assertThat(world.editable().world().journal().changeCount()).isEqualTo(changes);
        assertThat(advance(model, false)).isEmpty();

        run("set Moon.emitter.emitting false");
        assertThat(advance(model, true)).as("a sample burst").hasSize(24);
        region = new Rect(1000, 0, 100, 100);
        advance(model, true);
        assertThat(model.isRunning()).isFalse();

        region = new Rect(0, 0, 200, 100);
        run("play");
        redraws.set(0);
        advance(model, true);
        assertThat(redraws).hasValue(0);
        run("stop");
        select("moon");
        assertThat(advance(model, true)).isNotEmpty();
    }

    @Test
    void aPathFadesUnlessItsSeekerIsSelected() {
        run("play");
        run("step");
        MarkRecorder recorder = new MarkRecorder(world.editable().world());
        recorder.beginFrame();
        recorder.addPath(entity("hero"), List.of(Vec2.ZERO, new Vec2(5, 5)));
        recorder.endFrame();
        MarksModel model = new MarksModel(world, selection);
        assertThat(model.paths()).extracting(MarksModel.Search::opacity).containsExactly(1.0);
        run("step " + MarksModel.PATH_FRAMES);
        assertThat(model.paths()).isEmpty();
        select("hero");
        assertThat(model.paths()).hasSize(1);
    }

    private List<Drawing> advance(ParticlePreviewModel model, boolean wanted) {
        now += TENTH;
        model.pulse(now, wanted);
        List<Drawing> drawn = new ArrayList<>();
        model.collect(
                entity("moon"),
                new DrawingSource.View(
                        world.editable().world(), world.editable().transforms(), region, 1),
                drawn::add);
        return drawn;
    }
}
