package dev.fermata.editor.overlay;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.ViewLayer;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.runtime.particles.ParticleFeature;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Shows the particles of the selected emitters while the scene is edited. */
public final class ParticlePreviewFeature implements Feature {
    static final ActionId SHOW = ActionId.named("show-particle-preview", "Particle preview")
            .in(MenuGroup.OVERLAYS, 22)
            .build();

    /** The particles are in the draw list, so this only keeps the window pulsing, and learns where it is drawn. */
    private static final class Layer implements ViewLayer {
        private final ParticlePreviewModel model;
        private @Nullable Canvas canvas;

        Layer(ParticlePreviewModel model) {
            this.model = model;
        }

        @Override
        public void paint(GraphicsContext graphics, ViewTransform view) {
            canvas = graphics.getCanvas();
        }

        @Override
        public boolean isAnimating() {
            return model.isRunning();
        }

        /** False behind another tab, and in a minimised window. */
        boolean isOnScreen() {
            Scene scene = canvas == null ? null : canvas.getScene();
            return scene != null && !(scene.getWindow() instanceof Stage stage && stage.isIconified());
        }
    }

    @Override
    public void install(FeatureContext context) {
        DocumentView view = context.view();
        BooleanProperty shows = context.settings().flag("showParticlePreview", true);
        context.actions().bindSwitch(SHOW, shows);
        ParticlePreviewModel model = new ParticlePreviewModel(
                context.playMode(),
                context.selection(),
                () -> view.transform().region(),
                context.project().assets().images(),
                context.updates());
        Layer layer = new Layer(model);
        view.layers().add(layer);
        context.drawings().builder().addSource(ParticleFeature.EMITTER, model);
        context.updates().listen(model.changed(), view.layers().changed::emit);
        context.updates().eachPulse(now -> model.pulse(now, shows.get() && layer.isOnScreen()));
    }
}
